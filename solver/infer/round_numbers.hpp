#pragma once

#include <functional>

#include "solver/infer/layout.hpp"

namespace tilesmith::infer {

// Searching for a limit, which is mostly a round number.

/// The next of 1, 2, 5, 10, 20 and so on. From below, -1 comes first, since a lower end is probed by its negative.
Number next_round_number(Number number);

/// The roundest number in the lower half of the gap.
Number round_number_between(Number low, Number high);

/// The last number that passes, from one that is known to. Limits are mostly round, so those are tried first.
Number last_passing(Number passing, Number ceiling, const std::function<bool(Number)>& passes);

}  // namespace tilesmith::infer
