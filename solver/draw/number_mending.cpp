#include "solver/draw/number_mending.hpp"

#include <algorithm>
#include <numeric>

namespace tilesmith::schema {

void make_distinct(const Grid& grid, const Domain& domain, Random& random) {
    if (std::cmp_less(domain.top(), grid.area() - 1)) return;
    std::vector<std::pair<Level, int>> order;
    order.reserve(grid.area());
    for (int index = 0; index < grid.area(); ++index) order.emplace_back(domain.level_of(grid[index]), index);
    random.shuffle(order);
    std::ranges::stable_sort(order, {}, &std::pair<Level, int>::first);
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        Level& level = order[rank].first;
        if (rank > 0) level = std::max(level, order[rank - 1].first + 1);
        level = std::min(level, domain.top() - (order.size() - 1 - rank));
        grid.set(order[rank].second, domain.at(level));
    }
}

void sort_items(const Grid& grid) {
    std::vector<Number> items(grid.area());
    for (int index = 0; index < grid.area(); ++index) items[index] = grid[index];
    std::ranges::sort(items);
    for (int index = 0; index < grid.area(); ++index) grid.set(index, items[index]);
}

void make_sum(const Grid& grid, Interval range, Number sum, Random& random) {
    Wide excess = -Wide{sum};
    for (int index = 0; index < grid.area(); ++index) excess += grid[index];
    // Each item goes the same part of the way to this end.
    const Number end = excess > 0 ? range.lo : range.hi;
    Wide room = excess + sum - Wide{end} * grid.area();
    const int start = random.below(grid.area());
    for (int turn = 0; turn < grid.area() && room != 0; ++turn) {
        const int index = (start + turn) % grid.area();
        const Wide way = Wide{grid[index]} - end;
        // The product could overflow, so sums beyond 64 bits lose all that they can first.
        const bool is_huge = excess > INT64_MAX || excess < -INT64_MAX;
        const Wide step = is_huge ? way : excess * way / room;
        const Wide taken = way < 0 ? std::max(step, way) : std::min(step, way);
        grid.set(index, static_cast<Number>(grid[index] - taken));
        excess -= taken;
        room -= way;
    }
}

}  // namespace tilesmith::schema
