#pragma once

#include <string>
#include <string_view>

#include "solver/base/range.hpp"
#include "solver/games/common.hpp"
#include "solver/model/printed.hpp"

namespace tilesmith::games::block4 {

/// How a solution does each step of the game. The first choice of each is the right one.
struct Variation {
    enum class Read { as_given, transposed, upside_down };
    enum class Match { whole_square, far_corner_unchecked, rows_only, diagonal_only, also_empty_cells };
    enum class Scan {
        everywhere,
        not_first_row,
        not_last_row,
        not_first_col,
        not_last_col,
        shorter_side_only,
        past_right_edge,
        skips_after_match,
        first_match_only,
        first_match_per_row,
        first_letter_only,
        changed_columns_only,
        stops_at_gap_in_row,
        below_last_squares_only
    };
    enum class Mark {
        together,
        on_sight,
        unless_corner_marked,
        whole_group,
        pruned_twice,
        toggled,
        kept,
        kept_by_corner
    };
    enum class Fall {
        all_the_way,
        never,
        one_cell,
        by_square_side,
        one_pass_from_top,
        one_pass_from_bottom,
        lowest_gap_only,
        highest_gap_only,
        by_total_gap,
        top_row_stays,
        top_row_copied,
        last_col_stays,
        first_col_stays,
        reversed,
        columns_close_up,
        after_each_square
    };
    enum class Count { each_tile, each_square, last_round_only, empty_cells, packed_digits, in_a_byte };
    enum class Stop { when_nothing_vanishes, when_count_repeats, after_rows_rounds, when_column_empty };

    Read read{};
    Match match{};
    Scan scan{};
    Mark mark{};
    Fall fall{};
    Count count{};
    Stop stop{};
    int most_rounds = Range::unbounded;
    /// What stands for an empty cell; the commonest fault is to pick a letter.
    char blank = empty_cell;
    /// Tiles of any other letter never match.
    std::string_view known = capital_letters;
};

/// The answer of a solution that plays this way; `not_tried` if that would take too long to find out.
Printed play_variation(const Variation& variation, const Board& board, int square);

}  // namespace tilesmith::games::block4
