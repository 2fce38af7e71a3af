#pragma once

#include "solver/run/workshop.hpp"

namespace tilesmith::run {

Launch build_c(Workshop& shop);
Launch build_cpp(Workshop& shop);

/// The compiler's first objection to a C++ program under one standard; empty if it has none. The program is only read.
std::string find_cpp_error(const ProgramSource& source, const std::string& standard, StopToken stop);

}  // namespace tilesmith::run
