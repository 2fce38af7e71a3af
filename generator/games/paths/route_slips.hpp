#pragma once

#include <vector>

#include "generator/games/paths/routes.hpp"
#include "generator/search/slips.hpp"
#include "solver/games/paths/path.hpp"
#include "solver/games/paths/sight.hpp"

namespace tilesmith::games {

/// Follows the right play of a game that removes pairs, and lists the slips that would change one decision about a
/// path. The game says which decisions its answer depends on. Each pair of cells is given in reading order.
class RouteSlips {
public:
    /// The kinds of slip. A game may number further ones from `of_game`.
    enum Family {
        lets_through_on_route,
        lets_through_at_place,
        lets_through_at_distance,
        lets_through_past_turn,
        lets_through_at_step,
        lets_through_kind,
        allows_another_turn,
        allows_outside,
        blocks_on_route,
        blocks_beside_other_route,
        blocks_at_place,
        blocks_at_length,
        blocks_at_step,
        blocks_where_crossed,
        misses_second_route,
        not_cleared_on_route,
        not_cleared_at_place,
        not_cleared_kind,
        loses_tile_at_place,
        loses_tile_on_line,
        loses_last_line,
        loses_kind,
        of_game
    };

    RouteSlips(const Board& board, PathRule rule, SlipReport& report);

    bool joins(Cell a, Cell b) const { return sight_.joins(a, b, rule_.turns); }

    /// The answer would change if this pair, which is blocked, were taken for free now.
    void must_wait(Cell a, Cell b, When when);
    /// The answer would change if this pair, which is free, were taken for blocked now.
    void must_go(Cell a, Cell b, When when);
    /// The answer would change if a solution did not see these tiles at all.
    void must_be_seen(Cell a, Cell b);

    void remove(Cell a, Cell b);

private:
    /// A cell of a route, so many steps along one of its legs.
    struct Stop {
        int leg = 0;
        int steps = 0;
    };
    struct Removal {
        Cell cell;
        bool is_second_tile = false;
        int step = 0;
    };

    int region_of(Cell cell) const;
    bool is_allowed(const Route& route) const;
    Stop blocker_of(const Route& route) const;
    bool is_needed(Cell cell, const Route& route);
    int state_of_other_route(const Route& route) const;
    void add_let_through(const Route& route, When when);
    void add_blocked(const Route& route, Stop stop, When when);
    void add_not_cleared(const Route& route, const Removal& removal);

    const Board& board_;
    PathRule rule_;
    SlipReport& report_;
    BoardShape shape_;
    RouteMap map_;
    Sight sight_;
    std::vector<Removal> removals_;
};

}  // namespace tilesmith::games
