#pragma once

#include <span>
#include <string>

#include "solver/base/random.hpp"
#include "solver/draw/grid.hpp"

namespace tilesmith::schema {

/// Paints one of the families that setters draw by hand, and returns what it looks like, such as "a spiral". The first
/// two symbols of the palette are the ground and the wall. The family and its proportions come from `style`, so one
/// style gives like grids on any size.
std::string paint_symbols(const Grid& grid, std::span<const Number> palette, Random& style, Random& random);

}  // namespace tilesmith::schema
