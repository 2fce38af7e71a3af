#include "solver/draw/patch.hpp"

#include <algorithm>

namespace tilesmith::schema {

Patch draw_patch(int cells, Random& random) {
    Patch patch;
    if (random.one_in(2)) {
        const int rows = random.one_in(3) ? std::min(cells, 2) : random.between(1, cells);
        for (int row = 0; row < rows; ++row)
            for (int col = 0; col < cells / rows; ++col) patch.push_back({row, col});
        return patch;
    }
    patch.emplace_back();
    while (std::ssize(patch) < cells) {
        const Cell from = random.pick(patch);
        if (const Cell next = from + random.pick(directions); std::ranges::count(patch, next) == 0)
            patch.push_back(next);
    }
    const Cell shift{-std::ranges::min(patch, {}, &Cell::row).row, -std::ranges::min(patch, {}, &Cell::col).col};
    for (Cell& cell : patch) cell = cell + shift;
    std::ranges::sort(patch);
    return patch;
}

Cell far_corner(const Patch& patch) {
    return {patch.back().row, std::ranges::max(patch, {}, &Cell::col).col};
}

void paint(const Grid& grid, const Patch& patch, Cell corner, Number symbol) {
    for (const Cell cell : patch)
        if (grid.contains(corner + cell)) grid.set(corner + cell, symbol);
}

void insert(const Grid& grid, const Patch& patch, Cell corner, Number symbol) {
    // From the bottom up, since an insertion moves everything above it.
    for (auto cell = patch.rbegin(); cell != patch.rend(); ++cell) {
        const Cell place = corner + *cell;
        if (!grid.contains(place)) continue;
        for (int row = 0; row < place.row; ++row) grid.set(Cell{row, place.col}, grid[Cell{row + 1, place.col}]);
        grid.set(place, symbol);
    }
}

}  // namespace tilesmith::schema
