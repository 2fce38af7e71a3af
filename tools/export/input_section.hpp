#pragma once

#include <string>

#include "solver/model/constraints.hpp"
#include "tools/export/input_wording.hpp"

namespace tilesmith {

/// What the passages about a board of tiles need to know of the format.
Json cell_values(const InputFormat& format, const InputWording& wording);

/// The layout of the file and a list of its constraints, as Markdown. It is empty if nothing describes the input.
/// The passages must have been given the cell_values, `m` and `n`.
std::string describe_input(const InputFormat& format, const InputWording& wording);

/// That list alone.
std::string describe_constraints(const InputFormat& format, const InputWording& wording);

/// For a condition that is a promise: what it asks, with no full stop.
std::string describe_promises(const Condition& condition, const InputFormat& format, const Passages& passages);

}  // namespace tilesmith
