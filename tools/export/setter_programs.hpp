#pragma once

#include <string>

#include "solver/custom/problem_files.hpp"
#include "tools/export/programs.hpp"

namespace tilesmith {

/// The usual extension of a program's language, such as ".cpp" for a.cc; empty for an executable.
std::string standard_extension(const std::string& file);

/// The checker that a problem folder names. Its file is empty if it names none, or if the problem is built in.
custom::Checker setter_checker(const Problem& problem);

/// That checker, behind the adapter that makes it keep to the judge's protocol, if its language has one.
std::string setter_checker_source(const Problem& problem, Protocol protocol);

/// Adds each of a problem folder's own validators that this judge can run, as `folder` + "setter_validator", then
/// "setter_validator_2" and so on. Returns their paths.
std::vector<std::string> add_setter_validators(Package& package, const std::string& folder, Protocol protocol);

}  // namespace tilesmith
