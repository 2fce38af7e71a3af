#pragma once

#include <optional>
#include <string>

#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"
#include "tools/import/contest_package.hpp"

namespace tilesmith {

// Options for somebody's package, or a plain folder of programs and cases.

ReadOptions read_package_options(const Arguments& arguments, Console& console);

/// With the programs that lie in a plain folder, and those that --solution names.
ContestPackage read_package(const std::string& path, const Arguments& arguments, Console& console);

/// What --time-limit gives.
std::optional<int> read_time_ms(const Arguments& arguments);

}  // namespace tilesmith
