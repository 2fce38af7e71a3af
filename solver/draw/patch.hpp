#pragma once

#include <vector>

#include "solver/base/random.hpp"
#include "solver/draw/grid.hpp"

namespace tilesmith::schema {

/// A connected shape. Its top row and its left column are number 0, and its cells are sorted.
using Patch = std::vector<Cell>;

/// A line, a rectangle or a blob, of about `cells` cells.
Patch draw_patch(int cells, Random& random);

/// Its last row and its last column.
Cell far_corner(const Patch& patch);

/// Cells that would lie off the grid are left out.
void paint(const Grid& grid, const Patch& patch, Cell corner, Number symbol);

/// Makes room by pushing up what is above, so that the grid is as it was once the patch has gone and tiles have
/// fallen. What is pushed over the top is lost.
void insert(const Grid& grid, const Patch& patch, Cell corner, Number symbol);

}  // namespace tilesmith::schema
