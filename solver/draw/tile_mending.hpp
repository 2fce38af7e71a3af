#pragma once

#include "solver/base/random.hpp"
#include "solver/draw/domain.hpp"
#include "solver/draw/grid.hpp"

// For the promises `copies` and `settled` of tile puzzles, which are given as `rule`.
namespace tilesmith::schema {

/// Gives every tile a random kind, keeping to the rule as far as their number allows.
void deal_tiles(const Grid& grid, const Expression& rule, const Domain& domain, Random& random);

/// Tiles without partners go. Where no cell may be empty, they form kinds among themselves.
void mend_copies(const Grid& grid, const Expression& rule, const Domain& domain);

void let_tiles_fall(const Grid& grid, const Expression& rule);

}  // namespace tilesmith::schema
