#pragma once

#include <filesystem>
#include <vector>

#include "generator/suite/plan.hpp"
#include "solver/base/json_node.hpp"

namespace tilesmith {

/// The cases that one item of "boards" or "samples" stands for: a list of rows, the name of a file, a pattern of names,
/// or an object with "board" or "run". Throws an InputError that names its place.
std::vector<Case> read_own_boards(const JsonNode& item, const TestSet& head, const LoadBoards& load,
                                  const std::filesystem::path& folder);

}  // namespace tilesmith
