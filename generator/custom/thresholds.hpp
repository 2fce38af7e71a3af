#pragma once

#include <optional>

#include "generator/custom/prober.hpp"

namespace tilesmith {

/// The board with one of its values, such as a budget, right beside a point at which the answer changes. A value that
/// is drawn at random is mostly too small or too large to matter. Nothing if both its ends give the same answer.
/// The instance must have a value besides its sides.
std::optional<Find> at_threshold(Prober& prober, const Instance& instance);

}  // namespace tilesmith
