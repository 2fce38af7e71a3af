#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// The start, and then the cells that can be reached from it over `ground`, the nearest first.
inline std::vector<std::uint32_t> walk_from(const Items& grid, std::size_t start, Number ground) {
    std::vector<std::uint32_t> order{static_cast<std::uint32_t>(start)};
    std::vector<bool> seen(grid.size());
    seen[start] = true;
    for (std::size_t done = 0; done < order.size(); ++done)
        grid.for_each_neighbour(order[done], [&](std::size_t next) {
            if (seen[next] || grid[next] != ground) return;
            seen[next] = true;
            order.push_back(static_cast<std::uint32_t>(next));
        });
    return order;
}

}  // namespace tilesmith::schema
