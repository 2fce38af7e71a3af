#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "solver/base/random.hpp"
#include "solver/draw/grid.hpp"

namespace tilesmith::schema {

/// The symbols for the `directions`, in their order.
using Arrows = std::array<Number, 4>;

/// If a variable may hold all four of one of the usual sets, such as "^>v<".
std::optional<Arrows> find_arrows(const Variable& variable);

/// Paints arrows that lead a long way, and returns what they look like. A single row is taken for a list of moves.
std::string_view paint_arrows(const Grid& grid, const Arrows& arrows, Random& style, Random& random);

}  // namespace tilesmith::schema
