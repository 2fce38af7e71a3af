#pragma once

#include <string>

#include "solver/games/paths/joining.hpp"
#include "solver/games/sichuan/sichuan.hpp"
#include "solver/model/printed.hpp"

namespace tilesmith::games::sichuan {

/// How a solution does each step of the game. The first choice of each is the right one.
struct Variation {
    enum class Order { smallest, largest, scan_goes_on, whole_waves, one_pass, board_order, first_freed_first };
    enum class Clear { both_tiles, nothing, first_tile_only, second_tile_only };
    enum class Report {
        order_or_impossible,
        letters_so_far,
        sorted_letters,
        impossible_if_none_removed,
        last_pair_free
    };

    Joining joining{};
    Order order{};
    Clear clear{};
    Report report{};
    int most_removals = 26;
    /// A letter that the solution does not see as a pair to remove, or that it takes for an empty cell.
    char forgotten = 0;
    char taken_for_empty = 0;
};

/// The answer of a solution that plays this way; `not_tried` if that would take too long to find out.
Printed play_variation(const Variation& variation, const Board& board, PathRule rule);

}  // namespace tilesmith::games::sichuan
