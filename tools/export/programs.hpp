#pragma once

#include <string>
#include <vector>

#include "tools/export/package.hpp"

// The stand-alone programs that packages carry. Each joins a main function from tools/export/assets/ and the
// problem's own parts into one file that follows the set's rules. docs/development/packages.md lists the parts.

namespace tilesmith {

/// How a judge calls validators and checkers, and reads their verdicts. `polygon` is for importers that supply a
/// testlib.h of their own, which decides that. Without the header it is the same as `testlib`.
enum class Protocol { testlib, polygon, kattis, cms, qduoj, hustoj };

/// Whether a built-in game supplies this part. The files of a problem folder mean something else, whatever their names.
bool supplies(const Problem& problem, const std::string& part);

/// Whether its packages need a checker. That is known even of a problem whose code may not be run.
bool has_checker(const Problem& problem);
/// `stem` with the extension of that checker's language.
std::string checker_name(const Problem& problem, const std::string& stem);

/// solution.cpp and solution.py, as far as the problem supplies them.
std::vector<Submission> accepted_solutions(const Problem& problem);

/// Accepts exactly the files that read_strictly accepts.
/// Warns, in the package, of each group constraint that the validator cannot check.
std::string validator_source(Package& package, Protocol protocol);

/// For a problem with one right answer, the checker compares words. Throws an InputError if the problem needs a
/// checker of its own and supplies none.
std::string checker_source(const Problem& problem, Protocol protocol);

}  // namespace tilesmith
