#pragma once

#include <vector>

#include "tools/cli/arguments.hpp"
#include "tools/views/row_printer.hpp"

namespace tilesmith {

/// --format, with the first of `formats` as the default.
Option print_format_option(const std::vector<PrintFormat>& formats);
/// --format table|jsonl|csv.
Option row_format_option();
/// --format table|text|jsonl|csv.
Option record_format_option(PrintFormat standard);
PrintFormat read_print_format(const Arguments& arguments, PrintFormat standard);

}  // namespace tilesmith
