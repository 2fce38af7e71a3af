#pragma once

#include <optional>
#include <span>
#include <vector>

#include "generator/corpus/entry.hpp"
#include "generator/search/target.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// A simpler board that catches the model too, as far as a moment of shrinking gets.
Record shrink_catcher(const Target& scope, const Entry& catcher, int model);

/// For each of some fault models of a setter's problem, the smallest board found that catches it, if any does.
/// `seeds` and `effort` are those of a SearchRequest. The result is the same on every call.
std::vector<std::optional<Record>> smallest_catchers(const Target& scope, std::vector<Instance> seeds,
                                                     std::span<const int> models, int effort, const Task& task);

}  // namespace tilesmith
