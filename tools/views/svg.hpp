#pragma once

#include <string>
#include <string_view>

#include "solver/model/problem.hpp"
#include "tools/views/input_parts.hpp"

namespace tilesmith {

/// A picture holds no more cells than this, over all its frames.
inline constexpr int max_svg_cells = 100'000;
inline constexpr int max_svg_frames = 40;

/// A whole SVG file: the board of a game, or each grid of an input that is described by lines, and the rest as numbered
/// text. A huge grid is a picture.
std::string board_svg(const Record& record);

/// The address of an image of one grid, for a page.
std::string grid_address(const InputPart& grid);

/// A strip of the play: a frame for each step, as far as the limits allow, and one for the end.
std::string play_svg(const Record& record, const Play& play);

/// An element for an HTML page that is printed. The numbers of the rows and columns take one more cell each way.
/// `id_prefix` keeps its shapes apart from those of the page's other boards.
std::string printed_board_svg(const InputPart& grid, std::string_view id_prefix, double cell_mm);

/// The font size of the board's longest label, as a part of a cell's side.
double smallest_letter_in_cells(const InputPart& grid);

}  // namespace tilesmith
