#pragma once

#include <vector>

#include "generator/search/target.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// The suite of the built-in game that the scope's problem is `like`, relabelled and fitted to its input format.
std::vector<Instance> borrow_boards(const Target& scope, std::uint64_t seed, const Task& task);

}  // namespace tilesmith
