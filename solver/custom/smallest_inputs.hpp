#pragma once

#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith::custom {

/// Some different files at and near the smallest that the input format allows, the smallest first. They are the same
/// every time. A format whose rules are hard to meet by chance may get few, or none.
std::vector<std::vector<Instance>> smallest_inputs(const Problem& problem);

}  // namespace tilesmith::custom
