#pragma once

#include <string>
#include <vector>

#include "tools/export/package.hpp"

// The stand-alone programs that packages carry. Each joins a main function from tools/export/assets/ and the
// problem's own parts into one file that follows the set's rules. docs/development/packages.md lists the parts.

namespace tilesmith {

/// How a judge calls validators and checkers, and reads their verdicts. assets/judge.hpp describes each.
enum class Protocol { testlib, polygon, kattis, cms, hustoj };

/// As assets/judge.hpp names it.
std::string protocol_code(Protocol protocol);
/// The values of exit_valid and exit_invalid in a validator's template.
Json validator_statuses(Protocol protocol);

/// Whether a built-in game supplies this part. The files of a problem folder mean something else, whatever their names.
bool supplies(const Problem& problem, const std::string& part);

/// Whether the problem has a checker of its own. That is known even of a problem whose code may not be run.
bool has_checker(const Problem& problem);

/// solution.cpp and solution.py, as far as the problem supplies them.
std::vector<Submission> accepted_solutions(const Problem& problem);

/// Accepts exactly the files that read_strictly accepts.
/// Warns, in the package, of each group constraint that the validator cannot check.
/// Returns false, with a warning, if nothing describes the input.
bool add_validator(Package& package, const std::string& path, Protocol protocol);

}  // namespace tilesmith
