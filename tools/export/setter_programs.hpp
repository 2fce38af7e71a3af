#pragma once

#include <string>

#include "solver/custom/problem_files.hpp"
#include "tools/export/programs.hpp"

namespace tilesmith {

/// The usual extension of a program's language, such as ".cpp" for a.cc; empty for an executable.
std::string standard_extension(const std::string& file);

/// The file that a problem folder names as its checker; empty if it names none, or if the problem is built in.
std::string setter_checker_file(const Problem& problem);
/// That checker, behind an adapter if the judge does not call it as testlib does.
std::string setter_checker_source(const Problem& problem, Protocol protocol);

/// Adds a problem folder's own validator as `stem` and its extension, if it has one that this judge can run.
void add_setter_validator(Package& package, const std::string& stem, Protocol protocol);

}  // namespace tilesmith
