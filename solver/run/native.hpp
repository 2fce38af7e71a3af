#pragma once

#include "solver/run/workshop.hpp"

namespace tilesmith::run {

Launch build_c(Workshop& shop);
Launch build_cpp(Workshop& shop);

}  // namespace tilesmith::run
