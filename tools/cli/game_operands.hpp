#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/command.hpp"

namespace tilesmith {

/// Whether a GAME operand has a '/', or is ".".
bool is_written_as_path(std::string_view operand);

/// A built-in game by its name, or a problem folder by a path. Null if the operand is neither.
/// Naming a folder is consent to run its code.
const Problem* resolve_game(std::string_view operand);

/// A folder's problem as the version of it that a catalog has, if no edit since then can have changed an answer.
const Problem& in_stored_version(const Problem& folder, const Games& stored);

/// The problems in the catalog that a command line names, as Catalog::problems() gives them. They can run if it has
/// --trust. This goes by the bare words, since the problems' flags must be known before those can be parsed.
Games problems_in_catalog(const std::vector<std::string>& words, Console& console);

/// Whether --trust is among the bare words.
bool gives_trust(const std::vector<std::string>& words);

/// The catalog that is meant where there is no --db.
std::string default_catalog();

}  // namespace tilesmith
