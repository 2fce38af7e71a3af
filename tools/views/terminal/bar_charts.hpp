#pragma once

#include <string>
#include <vector>

#include "tools/views/row_printer.hpp"
#include "tools/views/tally.hpp"

namespace tilesmith {

/// The number of boards, then a bar chart of their bands and one of each histogram.
std::string draw_tally(const Tally& tally, bool colour);

/// The same bars as rows, for programs.
void print_bars(const std::vector<const Tally*>& tallies, PrintFormat format, const Output& output);

}  // namespace tilesmith
