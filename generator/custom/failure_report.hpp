#pragma once

#include <string>

#include "solver/custom/failure.hpp"

namespace tilesmith {

/// The smallest input found on which the failure recurs, within a few seconds. It must have a test for that.
std::string smallest_failing_input(const custom::ProgramFailure& failure);

/// The cause of a failure and the smallest input found that shows it, on several lines.
std::string explain(const custom::ProgramFailure& failure);

}  // namespace tilesmith
