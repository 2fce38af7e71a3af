#include <fmt/format.h>

#include <algorithm>

#include "solver/games/shisen/game_state.hpp"
#include "solver/games/shisen/shisen.hpp"
#include "solver/games/shisen/variation.hpp"

namespace tilesmith::games::shisen {
namespace {

using V = Variation;
using J = Joining;

/// A model that reaches these counts as not caught. Higher limits would find more catches, and slow every suite.
constexpr SearchLimits model_limits{.dead_ends = 300, .path_tests = 30'000};
/// 13! is over six billion orders, which no solution tries in time.
constexpr int too_many_free_kinds = 13;

FaultModel varied(std::string name, std::string summary, const Variation& how, FaultModel::Needs needs = {}) {
    const auto answer = [how](const Record& record) { return play_variation(how, record.board, model_limits); };
    return {.name = std::move(name),
            .summary = std::move(summary),
            .answers = board_by_board(answer),
            .needs = std::move(needs),
            .tiles = std::string(how.misread)};
}

/// A solution that is right, except that it ends in `failure` on the boards that `fails_on` picks out.
FaultModel failing(std::string name, std::string summary, const Printed& failure,
                   std::function<bool(const Board&)> fails_on, FaultModel::Needs needs) {
    const auto answer = [failure, fails_on = std::move(fails_on)](const Record& record) {
        return fails_on(record.board) ? failure : play_variation({}, record.board, model_limits);
    };
    return {std::move(name), std::move(summary), board_by_board(answer), std::move(needs)};
}

std::vector<FaultModel> path_faults() {
    return {
        varied("one-turn-less", "a path may take only one turn", {J::one_turn_less}),
        varied("one-turn-more", "a path may take three turns", {J::one_turn_more}),
        varied("any-turns", "a path may take any number of turns", {J::any_turns}),
        varied("inside-only", "a path may not run around the outside", {J::inside_only}),
        varied("no-ring-top-left", "a path may not pass above or left of the board", {J::no_ring_above_or_left}),
        varied("no-ring-bottom-right", "a path may not pass below or right of the board", {J::no_ring_below_or_right}),
        varied("edges-all-joined", "tiles on the board's edge are always joined", {J::edges_all_joined}),
        varied("middle-leg-vertical", "only paths whose middle leg is vertical are tried", {J::across_rows_only}),
        varied("middle-leg-horizontal", "only paths whose middle leg is horizontal are tried", {J::across_cols_only}),
        varied("no-u-turns", "a path stays within the rectangle of its tiles", {J::no_detours}),
        varied("u-turns-outside-only", "a U-shaped path is tried only around the outside", {J::detours_outside_only}),
        varied("needs-a-gap", "a path must pass an empty cell, even between tiles that touch", {J::needs_a_gap}),
        varied("visited-without-direction", "a search marks a cell visited whatever the direction",
               {J::visits_once_up_first}),
        varied("diagonal-neighbours", "tiles that touch at a corner are always joined", {J::diagonal_neighbours}),
        varied("through-obstacles", "obstacles do not block a path", {J::through_obstacles}),
        varied("through-own-kind", "tiles of the pair's own kind do not block a path", {J::through_own_kind}),
        varied("corners-unchecked", "the cells where a path turns are not checked", {J::both_corners_unchecked}),
        varied("middle-leg-unchecked", "the middle leg of a path is not checked", {J::middle_leg_unchecked}),
        varied("last-leg-unchecked", "the last leg of a path is not checked", {J::last_leg_unchecked}),
        varied("gaps-block", "cells that are empty from the start block a path", {J::gaps_block}),
        varied("tiles-not-cleared", "removed tiles go on blocking", {J::removed_tiles_block}),
    };
}

std::vector<FaultModel> search_faults() {
    const FaultModel::Needs trap{{"stuck", "0"}, {"jams", "1.."}};
    const FaultModel::Needs many_traps{{"stuck", "0"}, {"jams", "20.."}};
    return {
        varied("greedy", "the first move in reading order is played and never taken back",
               {.scan = V::Scan::from_the_top, .branch = V::Branch::first_move}, trap),
        varied("greedy-by-kind", "the first move of the smallest kind is played and never taken back",
               {.scan = V::Scan::kind_by_kind, .branch = V::Branch::first_move}, trap),
        varied("first-tile-only", "only the moves of the first tile that has any are tried",
               {.scan = V::Scan::from_the_top, .branch = V::Branch::first_tile}, trap),
        varied("first-kind-only", "only the moves of the smallest kind that has any are tried",
               {.scan = V::Scan::kind_by_kind, .branch = V::Branch::first_kind}, trap),
        varied("first-partner-only", "a tile is tried only with the first later tile that it is joined to",
               {.branch = V::Branch::first_partner}, many_traps),
        varied("fixed-partners", "the tiles of a kind are paired off in reading order",
               {.branch = V::Branch::fixed_partners}),
        varied("neighbours-are-safe", "tiles that touch are removed without a second thought",
               {.safe = V::Safe::neighbours}, trap),
        varied("only-move-is-safe", "a kind's only move is played without a second thought",
               {.safe = V::Safe::only_move_of_kind}, trap),
        varied("two-moves-are-safe", "two moves among four tiles count as safe, even if they share a tile",
               {.safe = V::Safe::two_moves_of_four}, trap),
        varied("key-by-counts", "a dead position is known only by how many of each kind are left",
               {.key = V::Key::counts_of_kinds}, many_traps),
        varied("key-by-depth", "a dead position is known only by the number of moves made", {.key = V::Key::moves_made},
               trap),
        varied("list-not-undone", "a move that is taken back stays in the answer", {.undo = V::Undo::not_the_list},
               trap),
        varied("safe-moves-not-undone", "taking back a safe move does not shorten the answer",
               {.undo = V::Undo::not_safe_moves}, trap),
    };
}

std::vector<FaultModel> text_faults() {
    return {
        varied("digits-ignored", "only letters are tiles, and digits are empty cells",
               {.misread = "0123456789", .read_as = ".........."}),
        varied("zero-means-empty", "0 marks an empty cell, so real 0 tiles are lost", {.misread = "0", .read_as = "."}),
        varied("z-forgotten", "the loop over kinds ends before Z", {.misread = "Z", .read_as = "*"}),
        varied("nine-forgotten", "the loop over kinds ends before 9", {.misread = "9", .read_as = "*"}),
        varied("digits-as-letters", "kinds are numbered by their low five bits, so 0 to 9 are P to Y",
               {.misread = "0123456789", .read_as = "PQRSTUVWXY"}),
        varied("counts-from-zero", "rows and columns are printed counted from 0", {.report = V::Report::from_zero}),
        varied("column-first", "the column is printed before the row", {.report = V::Report::column_first}),
        varied("moves-backwards", "the moves are printed last to first", {.report = V::Report::backwards}),
        varied("count-first", "the number of moves is printed before them", {.report = V::Report::count_first}),
        varied("one-digit", "only the last digit of a row or column is printed", {.report = V::Report::one_digit},
               {{"cols", "10.."}}),
        varied("moves-when-stuck", "IMPOSSIBLE is printed only if there is no move at all",
               {.report = V::Report::dead_end}, {{"stuck", "1.."}}),
        varied("last-pair-free", "the last pair is taken without a check", {.report = V::Report::last_pair_free},
               {{"stuck", "1"}}),
    };
}

int most_copies(const Board& board) {
    return static_cast<int>(std::ranges::max(GameState(board).groups(), {}, &std::vector<int>::size).size());
}

/// Whether the board is IMPOSSIBLE with at least `count` kinds that could each go first: a search has to try them in
/// every order if it has no table, and in every combination if it plays no safe moves.
bool is_lost_with_free_kinds(const Board& board, int count) {
    const GameState state(board);
    const auto is_free = [&](const std::vector<int>& group) { return state.joins(group[0], group[1]); };
    return std::ranges::count_if(state.groups(), is_free) >= count &&
           play_variation({}, board, model_limits).text == impossible;
}

std::vector<FaultModel> crashes_and_time_outs() {
    return {
        failing("four-copies-at-most", "an array has room for only four tiles of a kind", crashes,
                [](const Board& board) { return most_copies(board) > 4; }, {{"kinds", "..2"}, {"pairs", "5.."}}),
        failing("standard-deal-at-most", "an array has room for only 144 tiles", crashes,
                [](const Board& board) { return std::ranges::count_if(board.cells(), is_tile) > 144; },
                {{"kinds", "..2"}, {"pairs", "73.."}}),
        failing("tries-every-order", "too slow: with no safe moves and no table, every order is tried", times_out,
                [](const Board& board) { return is_lost_with_free_kinds(board, too_many_free_kinds); },
                {{"kinds", "15.."}, {"openings", "13.."}, {"stuck", "1.."}}),
    };
}

}  // namespace

std::vector<FaultModel> all_fault_models() {
    std::vector<FaultModel> models;
    for (const auto& family :
         {path_faults(), search_faults(), text_faults(), short_array_models(), crashes_and_time_outs()})
        models.insert(models.end(), family.begin(), family.end());
    return models;
}

}  // namespace tilesmith::games::shisen
