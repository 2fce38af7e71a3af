#pragma once

#include <string>

#include "tools/export/programs.hpp"

namespace tilesmith {

/// Whether a right output may have other tokens than the answer.
bool allows_other_tokens(const Problem& problem);
/// Whether a judge that compares lines or bytes could give another verdict than tilesmith does.
bool needs_checker_for_lines(const Package& package);

/// `stem` with the extension of the checker's language.
std::string checker_name(const Problem& problem, const std::string& stem);

/// The problem's own checker, or else one that compares tokens within the tolerance. Throws an InputError if the
/// problem needs a checker of its own and supplies none.
std::string checker_source(const Package& package, Protocol protocol);

}  // namespace tilesmith
