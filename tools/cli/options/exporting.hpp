#pragma once

#include <vector>

#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"
#include "tools/export/export.hpp"

// For every command that has --out and --to.
namespace tilesmith {

Option language_option();
std::string read_language(const Arguments& arguments);

/// --out, --to, and the options that shape the package.
std::vector<OptionGroup> export_options();
/// Requires --out.
ExportOptions read_export_options(const Arguments& arguments, Console& console);
/// Changes the set by whichever of --title, --statement and the limits are given, and refuses a statement that is
/// too large to convert.
void read_title_and_limits(const Arguments& arguments, TestSet& set);

/// Writes the set, and ends with its warnings and one line on where it goes.
void export_and_tell(TestSet set, const ExportOptions& options, const Task& task, Console& console,
                     std::vector<CatchNames> catches = {});

}  // namespace tilesmith
