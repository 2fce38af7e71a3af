#include "generator/games/paths/route_slips.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "generator/search/designer.hpp"
#include "solver/games/common.hpp"

namespace tilesmith::games {
namespace {

constexpr int thin_side = 2;
/// A whole route may be twice as long as a side, and a slip's parts are below 1024.
constexpr int distances_per_band = 2;
constexpr int stretches_per_edge = 4;

int distance_between(Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.col - b.col);
}

/// The headings of its legs, as one number.
int turns_of(const Route& route) {
    int code = 1;
    for (int leg = 0; leg < route.legs; ++leg)
        code = code * static_cast<int>(directions.size()) + route.heading_of(leg);
    return code;
}

/// Which of its legs have no cell between their ends, as one number. Loops over such a leg do not run at all.
int short_legs_of(const Route& route) {
    int code = 0;
    for (int leg = 0; leg < route.legs; ++leg) code = 2 * code + (route.length_of(leg) == 1 ? 1 : 0);
    return code;
}

/// The leg, and whether the cell is its corner, its only cell, its first, its last or another, as one number.
int position_of(const Route& route, int leg, int steps) {
    enum Position { corner, only, first, last, between, count };
    const int left = route.length_of(leg) - steps;
    return leg * count + (left == 0 ? corner : steps == 1 ? (left == 1 ? only : first) : left == 1 ? last : between);
}

bool is_upright(const Route& route, int leg) {
    return route.heading_of(leg) % 2 == 0;
}

int magnitude_of(int length) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(length)));
}

}  // namespace

RouteSlips::RouteSlips(const Board& board, PathRule rule, SlipReport& report)
    : board_(board),
      rule_(rule),
      report_(report),
      shape_(shape_of_board(board.size(), thin_side)),
      map_(board),
      sight_(board, rule.outside) {
    constexpr int passes = 3;
    report_.spend(1 + passes * board.area() / Designer::cells_per_step);
}

/// For each axis: outside, on the edge or inside, at either end; and inside, whether it is beyond the shorter side.
int RouteSlips::region_of(Cell cell) const {
    enum Band { before, first, within, beyond_other_side, last, after, count };
    const auto band = [](int place, int length, int other_length) {
        if (place <= 0) return place < 0 ? before : first;
        if (place >= length - 1) return place == length ? after : last;
        return place < other_length ? within : beyond_other_side;
    };
    return band(cell.row, board_.rows(), board_.cols()) * count + band(cell.col, board_.cols(), board_.rows());
}

bool RouteSlips::is_allowed(const Route& route) const {
    return route.legs <= rule_.turns + 1 && (rule_.outside || board_.contains(route.points[1]));
}

RouteSlips::Stop RouteSlips::blocker_of(const Route& route) const {
    for (int leg = 0;; ++leg) {
        const Cell end = route.points[leg + 1];
        if (map_.blockers_between(route.points[leg], end) == 0) {
            if (map_.is_blocked(end)) return {leg, route.length_of(leg)};
            continue;
        }
        for (int steps = 1;; ++steps)
            if (map_.is_blocked(route.cell_on(leg, steps))) return {leg, steps};
    }
}

void RouteSlips::must_wait(Cell a, Cell b, When when) {
    // Routes that differ only in where their middle leg runs show much the same slips.
    constexpr int most_routes_per_shape = 2;
    const std::vector<Route> routes = map_.nearly_open_routes(a, b, rule_.turns + 1);
    report_.spend(1 + std::ssize(routes) / 32);
    int last_shape = 0;
    int alike = 0;
    for (const Route& route : routes) {
        if (is_allowed(route)) {
            add_let_through(route, when);
            continue;
        }
        if (map_.blockers_on(route) > 0) continue;
        alike = std::exchange(last_shape, turns_of(route)) == turns_of(route) ? alike + 1 : 0;
        const Family family = board_.contains(route.points[1]) ? allows_another_turn : allows_outside;
        if (alike < most_routes_per_shape) report_.add(slip_id(family, turns_of(route), short_legs_of(route)));
    }
}

void RouteSlips::add_let_through(const Route& route, When when) {
    const auto [leg, steps] = blocker_of(route);
    const Cell cell = route.cell_on(leg, steps);
    const char blocker = board_[cell];
    enum Blocker { obstacle, other_tile, own_kind };
    const Blocker sort = !is_tile(blocker) ? obstacle : blocker == board_[route.points[0]] ? own_kind : other_tile;
    const int position = position_of(route, leg, steps);
    report_.add(slip_id(lets_through_on_route, turns_of(route), position, sort, short_legs_of(route)));
    report_.add(slip_id(lets_through_on_route, turns_of(route), position, shape_));
    report_.add(slip_id(lets_through_at_place, region_of(cell), is_upright(route, leg), shape_, when));
    report_.add(slip_id(lets_through_at_distance, is_upright(route, leg), steps));
    report_.add(slip_id(lets_through_at_distance, route.heading_of(leg), leg, magnitude_of(steps)));
    for (const int end : {0, route.legs})
        if (const int distance = distance_between(route.points[end], cell); !are_in_line(route.points[end], cell))
            report_.add(slip_id(lets_through_past_turn, end == 0, distance / distances_per_band));
    report_.add(slip_id(lets_through_at_step, turns_of(route), sort, when));
    report_.add(slip_id(lets_through_kind, blocker));
    report_.add(slip_id(lets_through_kind, blocker, turns_of(route)));
    report_.spend(1);
}

bool RouteSlips::is_needed(Cell cell, const Route& route) {
    sight_.block(cell);
    const bool has_other_way = joins(route.points[0], route.points[route.legs]);
    sight_.clear(cell);
    report_.spend(rule_.turns < 2 ? 0 : 1 + (rule_.turns - 2) * board_.area() / Designer::cells_per_step);
    return !has_other_way;
}

/// For a route of one turn: which of the other such route's legs and corner are blocked, as one number.
int RouteSlips::state_of_other_route(const Route& route) const {
    const Cell a = route.points[0];
    const Cell b = route.points[2];
    const Cell corner = route.points[1].row == a.row ? Cell{b.row, a.col} : Cell{a.row, b.col};
    const int at_corner = !map_.is_blocked(corner) ? 0 : is_tile(board_[corner]) ? 1 : 2;
    return 4 * at_corner + (map_.blockers_between(a, corner) > 0 ? 2 : 0) +
           (map_.blockers_between(corner, b) > 0 ? 1 : 0);
}

void RouteSlips::must_go(Cell a, Cell b, When when) {
    std::vector<Route> routes = map_.nearly_open_routes(a, b, rule_.turns);
    std::erase_if(routes, [&](const Route& route) { return !is_allowed(route) || map_.blockers_on(route) > 0; });
    report_.spend(2);
    if (routes.empty()) return;  // It takes three turns.
    const Route& route = routes.front();
    if (routes.size() > 1) report_.add(slip_id(misses_second_route, turns_of(route), short_legs_of(route)));
    if (route.legs == 1 && route.length_of(0) == 1) report_.add(slip_id(blocks_at_step, turns_of(route), when));
    for (int leg = 0; leg < route.legs; ++leg) {
        const int length = route.length_of(leg);
        for (const int steps : {1, length / 2, length - 1, length})
            if (steps >= 1 && route.cell_on(leg, steps) != b && is_needed(route.cell_on(leg, steps), route))
                add_blocked(route, {leg, steps}, when);
    }
    for (const Removal& removal : removals_) add_not_cleared(route, removal);
}

void RouteSlips::add_blocked(const Route& route, Stop stop, When when) {
    const auto [leg, steps] = stop;
    const Cell cell = route.cell_on(leg, steps);
    const int position = position_of(route, leg, steps);
    const int length = route.length_of(leg);
    report_.add(slip_id(blocks_on_route, turns_of(route), position, short_legs_of(route)));
    report_.add(slip_id(blocks_at_place, region_of(cell), is_upright(route, leg), shape_, when));
    report_.add(slip_id(blocks_at_length, is_upright(route, leg), length));
    report_.add(slip_id(blocks_at_length, route.heading_of(leg), leg, magnitude_of(length)));
    if (length + 1 >= (is_upright(route, leg) ? board_.rows() : board_.cols()))
        report_.add(slip_id(blocks_at_length, route.heading_of(leg), leg, magnitude_of(length), route.legs));
    report_.add(slip_id(blocks_at_step, turns_of(route), when, shape_));
    if (route.legs == 2)
        report_.add(
            slip_id(blocks_beside_other_route, turns_of(route), state_of_other_route(route), short_legs_of(route)));
    // A search that enters each cell once loses this route if it first comes to the cell from the side.
    for (const int end : {0, route.legs}) {
        const Cell from = route.points[end];
        if (are_in_line(from, cell) || steps == length) continue;
        const Cell corner = is_upright(route, leg) ? Cell{cell.row, from.col} : Cell{from.row, cell.col};
        if (map_.blockers_on({{from, corner, cell}, 2}) == 0)
            report_.add(slip_id(blocks_where_crossed, turns_of(route), position, end, short_legs_of(route)));
    }
}

void RouteSlips::add_not_cleared(const Route& route, const Removal& removal) {
    const Cell cell = removal.cell;
    for (int leg = 0; leg < route.legs; ++leg) {
        const int steps = distance_between(cell, route.points[leg]);
        if (steps == 0 || steps > route.length_of(leg) || route.cell_on(leg, steps) != cell || !is_needed(cell, route))
            continue;
        const bool is_latest = removal.step == removals_.back().step;
        report_.add(slip_id(not_cleared_on_route, turns_of(route), position_of(route, leg, steps),
                            removal.is_second_tile, is_latest));
        report_.add(slip_id(not_cleared_at_place, region_of(cell), removal.is_second_tile, shape_));
        report_.add(slip_id(not_cleared_kind, board_[cell]));
        report_.add(slip_id(not_cleared_kind, board_[cell], removal.is_second_tile, is_upright(route, leg)));
    }
}

void RouteSlips::must_be_seen(Cell a, Cell b) {
    report_.add(slip_id(loses_kind, board_[a]));
    for (const Cell cell : {a, b}) {
        report_.add(slip_id(loses_tile_at_place, region_of(cell), cell == b, shape_));
        report_.add(slip_id(loses_tile_on_line, 0, cell.row));
        report_.add(slip_id(loses_tile_on_line, 1, cell.col));
        // An array that is too small loses the last line of boards of one size, and of no others.
        if (cell.row == board_.rows() - 1)
            report_.add(slip_id(loses_last_line, 0, cell.row, cell.col * stretches_per_edge / board_.cols()));
        if (cell.col == board_.cols() - 1)
            report_.add(slip_id(loses_last_line, 1, cell.col, cell.row * stretches_per_edge / board_.rows()));
    }
}

void RouteSlips::remove(Cell a, Cell b) {
    const int step = static_cast<int>(removals_.size()) / 2;
    for (const Cell cell : {a, b}) {
        map_.clear(cell);
        sight_.clear(cell);
        removals_.push_back({cell, cell == b, step});
    }
}

}  // namespace tilesmith::games
