#pragma once

#include <string>

#include "generator/suite/plan.hpp"

namespace tilesmith {

/// A problem.json is its own plan. This is the file with the keys of a plan filled in, one key per line.
std::string folder_plan_text(const Plan& plan);

}  // namespace tilesmith
