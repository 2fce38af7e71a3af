#pragma once

#include <vector>

#include "generator/search/target.hpp"
#include "solver/model/limit_goals.hpp"

namespace tilesmith {

/// The ends of the limits that inputs within a scope can reach.
std::vector<LimitGoal> goals_within(const Target& scope);

}  // namespace tilesmith
