#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "solver/base/range.hpp"
#include "solver/games/common.hpp"
#include "solver/games/paths/joining.hpp"
#include "solver/model/printed.hpp"

namespace tilesmith::games::shisen {

/// How a solution does each step of the usual backtracking search. The first choice of each is a right one.
struct Variation {
    enum class Scan { round_and_round, from_the_top, kind_by_kind };
    /// The moves that are played without trying others, besides a kind's last pair.
    enum class Safe { nothing_else, neighbours, only_move_of_kind, two_moves_of_four };
    enum class Branch { every_move, first_move, first_tile, first_kind, first_partner, fixed_partners };
    /// What the table of dead positions knows a position by.
    enum class Key { tiles, counts_of_kinds, moves_made };
    enum class Undo { everything, not_safe_moves, not_the_list };
    enum class Report { moves, from_zero, column_first, backwards, count_first, one_digit, dead_end, last_pair_free };

    Joining joining{};
    Scan scan{};
    Safe safe{};
    Branch branch{};
    Key key{};
    Undo undo{};
    Report report{};
    /// Cells that the solution takes for something else: each of `misread` for the same place of `read_as`.
    std::string_view misread;
    std::string_view read_as;
    /// If not 0, the seed of a random order in which to scan the tiles.
    std::uint64_t shuffle = 0;
};

/// When a search gives up.
struct SearchLimits {
    int dead_ends = Range::unbounded;
    int path_tests = Range::unbounded;
};

/// The answer of a solution that plays this way, or `not_tried` if it reaches a limit.
Printed play_variation(const Variation& variation, const Board& board, SearchLimits limits);

}  // namespace tilesmith::games::shisen
