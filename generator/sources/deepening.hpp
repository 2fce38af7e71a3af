#pragma once

#include <cstdint>
#include <optional>

#include "generator/corpus/executor.hpp"
#include "generator/sources/gauge.hpp"

namespace tilesmith {

/// Whether the problem has a grid in which cascades could be built.
bool may_have_cascades(const Problem& problem);

/// Builds a cascade backwards, within `budget`. It starts from a grid on which nothing happens, inserts a patch of one
/// kind near the last one, and keeps the input if the gauge has risen. It starts again when it is stuck, until the
/// gauge reaches `goal`. Returns the deepest input, which may be outside the scope.
std::optional<Entry> deepen(Executor& executor, const Gauge& gauge, std::int64_t budget, std::int64_t goal);

}  // namespace tilesmith
