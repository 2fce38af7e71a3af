#pragma once

#include <string>
#include <vector>

#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"
#include "tools/import/boards/reader.hpp"
#include "tools/import/contest_package.hpp"

namespace tilesmith {

/// From the rule options and --max-side, as far as the command has them.
ReadOptions read_input_options(const Arguments& arguments, const Problem& game, Console& console);

/// For somebody's package, or a plain folder of programs and cases.
ReadOptions read_package_options(const Arguments& arguments, Console& console);
/// With the programs that lie in a plain folder, and those that --solution names.
ContestPackage read_package(const std::string& path, const Arguments& arguments, Console& console);

/// `options`, with the reader's warnings and notes going to the console.
ReadOptions told_to(Console& console, ReadOptions options);

/// The operands, or "-" if there are none.
std::vector<std::string> files_or_standard_input(const Arguments& arguments);

}  // namespace tilesmith
