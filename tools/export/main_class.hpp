#pragma once

#include <string>

#include "tools/export/package.hpp"

namespace tilesmith {

/// A submission's source for a judge that compiles Java as Main.java and runs the class Main. Other languages are
/// left as they are.
std::string with_main_class(const Submission& submission);

}  // namespace tilesmith
