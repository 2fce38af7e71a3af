#pragma once

#include "solver/base/random.hpp"
#include "solver/draw/domain.hpp"
#include "solver/draw/grid.hpp"

// Each of these keeps the order of the items as far as it can, so that a slope stays a slope.
namespace tilesmith::schema {

/// Does nothing if the domain is too small.
void make_distinct(const Grid& grid, const Domain& domain, Random& random);

void sort_items(const Grid& grid);

/// For a domain that is a whole range.
void make_sum(const Grid& grid, Interval range, Number sum, Random& random);

}  // namespace tilesmith::schema
