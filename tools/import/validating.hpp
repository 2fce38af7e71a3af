#pragma once

#include <optional>
#include <string>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// Where and how a file breaks the problem's input format or its setter's validator, if it does. A file that is not
/// there is invalid too.
std::optional<std::string> why_file_is_invalid(const std::string& path, const Problem& problem, int max_side);

}  // namespace tilesmith
