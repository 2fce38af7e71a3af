#include <fmt/format.h>

#include <algorithm>

#include "solver/games/paths/sight.hpp"
#include "solver/games/sichuan/fast.hpp"
#include "solver/games/sichuan/sichuan.hpp"
#include "solver/games/sichuan/variation.hpp"

namespace tilesmith::games::sichuan {
namespace {

struct WrongWay {
    std::string name;
    std::string summary;
    Variation variation;
    Range turns;  ///< The rules under which it is a fault.
    FaultModel::Needs needs;
};

using V = Variation;
using J = Joining;
constexpr Range with_turns = Range::at_least(1);

std::vector<WrongWay> wrong_searches(PathRule rule) {
    std::vector<WrongWay> ways{
        {"one-turn-more", "a path may take one turn too many", {J::one_turn_more}},
        {"one-turn-less", "a path may take one turn too few", {J::one_turn_less}, with_turns},
        {"any-turns", "a path may take any number of turns", {J::any_turns}},
        {"through-obstacles", "obstacles do not block a path", {J::through_obstacles}},
        {"through-tiles", "other tiles do not block a path", {J::through_tiles}},
        {"visited-without-direction",
         "a search marks a cell visited whatever the direction",
         {J::visits_once_down_first},
         with_turns},
        {"first-step-turns",
         "tiles in different rows are allowed one turn too few",
         {J::first_step_is_a_turn},
         with_turns},
        {"straight-forgotten", "tiles in one line are never joined", {J::turns_must_be_used}},
        {"diagonal-neighbours", "tiles that touch at a corner are always joined", {J::diagonal_neighbours}},
    };
    if (!rule.outside)
        ways.push_back({"around-the-outside",
                        rule.turns >= 2 ? "a path may run around the outside"
                                        : "a path may take two turns and run around the outside",
                        {J::around_the_outside}});
    else if (rule.turns >= 2)
        ways.push_back({"inside-only", "a path may not run around the outside", {J::inside_only}});
    return ways;
}

std::vector<WrongWay> wrong_routes() {
    return {
        {"corner-unchecked", "the corner cell is not checked", {J::corner_unchecked}, with_turns},
        {"corner-tile-ignored", "a tile on the corner does not block", {J::corner_tile_unchecked}, with_turns},
        {"first-cell-unchecked", "the first cell of a leg is not checked", {J::first_cell_unchecked}},
        {"last-cell-unchecked", "the last cell of a leg is not checked", {J::last_cell_unchecked}},
        {"row-leg-unchecked", "a bent path's horizontal leg is not checked", {J::row_leg_unchecked}, with_turns},
        {"col-leg-unchecked", "a bent path's vertical leg is not checked", {J::col_leg_unchecked}, with_turns},
        {"down-left-as-down-right",
         "a down-left pair is handled as down-right, so a leg goes unchecked",
         {J::leftward_leg_unchecked},
         with_turns},
        {"leg-on-other-row", "a leg is checked on the other tile's row", {J::leg_on_other_row}, with_turns},
        {"leg-on-other-col", "a leg is checked on the other tile's column", {J::leg_on_other_col}, with_turns},
        {"row-first-only", "only the route that starts along the row is tried", {J::row_first_only}, with_turns},
        {"col-first-only", "only the route that starts along the column is tried", {J::col_first_only}, with_turns},
        {"both-routes-needed", "both routes must be open", {J::both_routes_needed}, with_turns},
        {"else-if-route",
         "the second route is tried only if the first one's corner is blocked",
         {J::second_route_if_corner_blocked},
         with_turns},
        {"rectangle-checked",
         "the inside of the tiles' rectangle must be empty too",
         {J::rectangle_must_be_empty},
         with_turns},
        {"same-row-unchecked", "tiles in one row are always joined", {J::straight_row_unchecked}},
        {"same-col-unchecked", "tiles in one column are always joined", {J::straight_col_unchecked}},
        {"straight-needs-touch", "tiles in one line are joined only if they touch", {J::neighbours_only_if_straight}},
    };
}

std::vector<WrongWay> wrong_play() {
    return {
        {"largest-first", "the largest removable letter is taken", {.order = V::Order::largest}},
        {"scan-goes-on",
         "after a removal the scan goes on instead of starting again",
         {.order = V::Order::scan_goes_on}},
        {"whole-waves", "every removable pair is taken at once, wave by wave", {.order = V::Order::whole_waves}},
        {"one-pass", "a blocked pair is never tried again", {.order = V::Order::one_pass}},
        {"board-order", "pairs are taken in the order in which they stand", {.order = V::Order::board_order}},
        {"queue-not-heap",
         "pairs are taken in the order in which they come free",
         {.order = V::Order::first_freed_first}},
        {"tiles-not-cleared", "removed tiles go on blocking", {.clear = V::Clear::nothing}},
        {"first-tile-cleared", "only a pair's first tile is cleared", {.clear = V::Clear::first_tile_only}},
        {"second-tile-cleared", "only a pair's second tile is cleared", {.clear = V::Clear::second_tile_only}},
        {"letters-so-far", "when stuck, the letters so far are returned", {.report = V::Report::letters_so_far}},
        {"letters-sorted", "the removed letters are returned sorted", {.report = V::Report::sorted_letters}},
        {"impossible-only-at-start",
         "IMPOSSIBLE is returned only if nothing at all comes off",
         {.report = V::Report::impossible_if_none_removed}},
        {"last-pair-free", "the last pair is taken without a check", {.report = V::Report::last_pair_free}},
        {"at-most-25", "there are at most 25 removals", {.most_removals = 25}, {}, {{"pairs", "26"}, {"stuck", "0"}}},
        {"z-forgotten", "the loop over letters ends before Z", {.forgotten = 'Z'}},
        {"a-forgotten", "A is numbered 0, which also means no pair, so it stays", {.forgotten = 'A'}},
        {"x-means-empty", "X marks an empty cell, so real X tiles are lost", {.taken_for_empty = 'X'}},
    };
}

/// A solution that is right, except that it ends in `failure` on the boards that `fails_on` picks out.
FaultModel failing(std::string name, std::string summary, const Printed& failure,
                   std::function<bool(const Board&)> fails_on, FaultModel::Needs needs = {}) {
    const auto answer = [failure, fails_on = std::move(fails_on)](const Record& record) {
        return fails_on(record.board) ? failure : record.outcome.answer;
    };
    return {std::move(name), std::move(summary), board_by_board(answer), std::move(needs)};
}

/// Trying every order takes at least the factorial of the pairs that are free at the start.
bool has_too_many_orders(const Board& board, PathRule rule) {
    constexpr int too_many_free = 13;  // 13! is over six billion.
    if (solve_fast(board, rule).metrics[stuck] == 0) return false;
    int free = 0;
    const Sight sight(board, rule.outside);
    for (const Pair& pair : find_pairs(board)) free += sight.joins(pair.first, pair.second, rule.turns) ? 1 : 0;
    return free >= too_many_free;
}

std::vector<FaultModel> crashes_and_time_outs(PathRule rule) {
    const std::vector<FaultModel> short_arrays = short_array_models();
    return {
        failing("row-as-list-index", "a row number is used as an index into the row, and crashes", crashes,
                [](const Board& board) {
                    return std::ranges::any_of(find_pairs(board),
                                               [&](const Pair& pair) { return pair.second.row >= board.cols(); });
                }),
        failing("col-as-list-index", "a column number is used as an index into the rows, and crashes", crashes,
                [](const Board& board) {
                    return std::ranges::any_of(find_pairs(board), [&](const Pair& pair) {
                        return std::max(pair.first.col, pair.second.col) >= board.rows();
                    });
                }),
        short_arrays[0],
        short_arrays[1],
        failing("backtracks-over-orders", "too slow: every order is tried before giving up", times_out,
                [rule](const Board& board) { return has_too_many_orders(board, rule); },
                {{"pairs", "14.."}, {"stuck", "1..13"}}),
    };
}

}  // namespace

std::vector<FaultModel> fault_models_for(PathRule rule) {
    std::vector<FaultModel> models;
    for (const auto& ways : {wrong_searches(rule), wrong_routes(), wrong_play()}) {
        for (const WrongWay& way : ways) {
            const auto answer = [how = way.variation, rule](const Record& record) {
                return play_variation(how, record.board, rule);
            };
            if (!way.turns.contains(rule.turns)) continue;
            models.push_back({way.name, way.summary, board_by_board(answer), way.needs});
            for (const char letter : {way.variation.forgotten, way.variation.taken_for_empty})
                if (letter != 0) models.back().tiles += letter;
        }
    }
    for (FaultModel& model : crashes_and_time_outs(rule)) models.push_back(std::move(model));
    return models;
}

}  // namespace tilesmith::games::sichuan
