#include "solver/model/play.hpp"

#include <algorithm>

namespace tilesmith {

std::vector<Cell> cells_along(const Path& path) {
    std::vector<Cell> cells{path.front()};
    for (const Cell corner : path) {
        const Cell step{std::clamp(corner.row - cells.back().row, -1, 1),
                        std::clamp(corner.col - cells.back().col, -1, 1)};
        while (cells.back() != corner) cells.push_back(cells.back() + step);
    }
    return cells;
}

}  // namespace tilesmith
