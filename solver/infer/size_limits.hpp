#pragma once

#include <span>
#include <string_view>

#include "solver/base/task.hpp"
#include "solver/infer/draft.hpp"

namespace tilesmith::infer {

/// Adds a limit for the area of each grid, for the items of each list of arrays, and for their sums over a file's
/// boards, at the most that the inputs have. Throws an InputError if the draft does not read an input.
void add_size_limits(Draft& draft, std::span<const std::string_view> inputs, const StopToken& stop);

/// The most that a limit's formula can come to by the ranges alone.
Number implied_most(Draft draft, const Draft::Limit& limit);

/// Drops the limits that are not far below that.
void drop_idle_limits(Draft& draft);

}  // namespace tilesmith::infer
