#pragma once

#include <string>

#include "solver/model/overview.hpp"

namespace tilesmith {

/// The range that each value reaches, the largest case, the answers, and last the `faults` caught, if they are known.
std::string overview_table(const Overview& overview, const std::string& faults, bool colour);

}  // namespace tilesmith
