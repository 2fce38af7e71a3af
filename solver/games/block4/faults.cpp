#include <fmt/format.h>

#include <algorithm>

#include "solver/games/block4/block4.hpp"
#include "solver/games/block4/variation.hpp"

namespace tilesmith::games::block4 {
namespace {

struct WrongWay {
    std::string name;
    std::string summary;
    Variation variation;
    FaultModel::Needs needs;
};

using V = Variation;

std::vector<WrongWay> wrong_finding() {
    return {
        {"rows-cols-swapped", "rows and columns are swapped, so tiles fall sideways", {.read = V::Read::transposed}},
        {"upside-down", "the first row is taken for the bottom", {.read = V::Read::upside_down}},
        {"corner-unchecked", "a square's last corner is not compared", {.match = V::Match::far_corner_unchecked}},
        {"rows-compared-apart", "a square's rows are not compared with each other", {.match = V::Match::rows_only}},
        {"diagonal-only", "only a square's diagonal is compared", {.match = V::Match::diagonal_only}},
        {"empties-match", "empty cells match each other", {.match = V::Match::also_empty_cells}},
        {"story-letters-only", "only the letters of the story and examples match", {.known = "RMAFNTJCBDE"}},
        {"z-unknown", "a table of letters ends before Z", {.known = capital_letters.substr(0, 25)}},
        {"a-unknown", "A is numbered 0, which also means no match", {.known = capital_letters.substr(1)}},
        {"first-row-skipped", "squares in the top row are missed", {.scan = V::Scan::not_first_row}},
        {"last-row-skipped", "squares in the bottom row are missed", {.scan = V::Scan::not_last_row}},
        {"first-col-skipped", "squares in the first column are missed", {.scan = V::Scan::not_first_col}},
        {"last-col-skipped", "squares in the last column are missed", {.scan = V::Scan::not_last_col}},
        {"one-bound-for-both", "both loops stop at the shorter side", {.scan = V::Scan::shorter_side_only}},
        {"wraps-around", "a square may run off one row's end into the next", {.scan = V::Scan::past_right_edge}},
        {"skips-after-match", "the scan jumps past a square that it finds", {.scan = V::Scan::skips_after_match}},
        {"one-square-a-round", "a round removes only the first square", {.scan = V::Scan::first_match_only}},
        {"one-square-a-row", "the scan leaves a row at its first square", {.scan = V::Scan::first_match_per_row}},
        {"one-letter-a-round", "a round removes the squares of one letter", {.scan = V::Scan::first_letter_only}},
        {"left-neighbour-missed",
         "only squares that begin in a changed column are looked for",
         {.scan = V::Scan::changed_columns_only}},
        {"stops-at-gap", "the scan leaves a row at its first empty cell", {.scan = V::Scan::stops_at_gap_in_row}},
        {"rescans-below-only",
         "rows above the last round's squares are not looked at again",
         {.scan = V::Scan::below_last_squares_only}},
    };
}

std::vector<WrongWay> wrong_removing(int square) {
    return {
        {"cleared-on-sight", "a square is cleared on sight, so overlaps are missed", {.mark = V::Mark::on_sight}},
        {"marked-corner-skipped",
         "a square that begins on a marked tile is skipped",
         {.mark = V::Mark::unless_corner_marked}},
        {"whole-group", "the whole connected group vanishes, not just the squares", {.mark = V::Mark::whole_group}},
        {"pruned-not-matched",
         "pruning stands in for matching, so tiles that link two squares vanish too",
         {.mark = V::Mark::pruned_twice}},
        {"marks-toggle", "marking a tile twice unmarks it", {.mark = V::Mark::toggled}},
        {"marks-kept", "marks are kept from the round before", {.mark = V::Mark::kept}},
        {"visited-kept", "a place that had a square is never looked at again", {.mark = V::Mark::kept_by_corner}},
        {"no-fall", "tiles do not fall", {.fall = V::Fall::never}},
        {"falls-one-cell", "tiles fall only one cell a round", {.fall = V::Fall::one_cell}},
        {"falls-one-square", "tiles fall at most one square's height a round", {.fall = V::Fall::by_square_side}},
        {"one-swap-pass",
         "one pass of swaps from the top drops only a stack's lowest tile all the way",
         {.fall = V::Fall::one_pass_from_top}},
        {"first-tile-drops",
         "the first tile over a gap lands, and each tile above takes the place of the one below",
         {.fall = V::Fall::one_pass_from_bottom}},
        {"lowest-gap-only", "of two gaps in a column, only the lower is closed", {.fall = V::Fall::lowest_gap_only}},
        {"highest-gap-only", "of two gaps in a column, only the upper is closed", {.fall = V::Fall::highest_gap_only}},
        {"gaps-taken-as-one",
         "two gaps in a column are closed as one, over tiles between them",
         {.fall = V::Fall::by_total_gap}},
        {"top-row-stays", "tiles in the top row never fall", {.fall = V::Fall::top_row_stays}},
        {"top-row-copied", "falling copies tiles down and never clears the top", {.fall = V::Fall::top_row_copied}},
        {"first-col-stays", "tiles in the first column never fall", {.fall = V::Fall::first_col_stays}},
        {"last-col-stays", "tiles in the last column never fall", {.fall = V::Fall::last_col_stays}},
        {"falls-reversed", "falling tiles land in reverse order", {.fall = V::Fall::reversed}},
        {"columns-close-up",
         "columns shift left over an empty one",
         {.fall = V::Fall::columns_close_up},
         {{"rows", std::to_string(square)}, {"letters", "..3"}}},
        {"falls-at-once", "tiles fall after each square, not after the round", {.fall = V::Fall::after_each_square}},
    };
}

std::vector<WrongWay> wrong_counting(int square) {
    return {
        {"shared-counted-twice", "tiles in two squares are counted twice", {.count = V::Count::each_square}},
        {"last-round-counted", "the total starts again in each round", {.count = V::Count::last_round_only}},
        {"packed-coordinates",
         "row and column are joined into one key, so (1,11) is (11,1)",
         {.count = V::Count::packed_digits},
         {{"rows", "12.."}, {"cols", "11.."}}},
        {"byte-counter", "the total is kept in one byte", {.count = V::Count::in_a_byte}, {{"removed", "256.."}}},
        {"stops-on-equal-rounds",
         "play stops when two rounds remove equally many",
         {.stop = V::Stop::when_count_repeats}},
        {"stops-on-empty-column", "play stops once a column is empty", {.stop = V::Stop::when_column_empty}},
        {"rounds-capped-at-rows",
         "there are at most as many rounds as rows",
         {.stop = V::Stop::after_rows_rounds},
         {{"rounds", fmt::format("{}..", 2 * square + 1)}}},
        {"one-round", "there is only one round", {.most_rounds = 1}},
        {"x-means-empty", "X marks an empty cell, so real X tiles never match", {.blank = 'X'}},
        {"x-counted-as-removed",
         "X marks an empty cell, and every X is counted at the end",
         {.count = V::Count::empty_cells, .blank = 'X'}},
        {"o-means-empty", "O marks an empty cell, so real O tiles never match", {.blank = 'O'}},
    };
}

/// A walk that goes right and down from each square, and marks nothing as visited.
Printed recursion_without_marks(const Record& record, int square) {
    // More than any solution makes within a usual time limit.
    constexpr std::int64_t too_many_calls = 1'000'000'000;
    const Board& board = record.board;
    std::vector<std::int64_t> calls((board.rows() + 1) * (board.cols() + 1));
    const auto calls_at = [&](int row, int col) -> std::int64_t& { return calls[row * (board.cols() + 1) + col]; };
    for (int top = board.rows() - square; top >= 0; --top) {
        for (int left = board.cols() - square; left >= 0; --left) {
            bool same = true;
            for (int row = top; same && row < top + square; ++row)
                same = board.row(row).substr(left, square).find_first_not_of(board.at(top, left)) == std::string::npos;
            if (same) calls_at(top, left) = 1 + calls_at(top + 1, left) + calls_at(top, left + 1);
            if (calls_at(top, left) > too_many_calls) return times_out;
        }
    }
    return record.outcome.answer;
}

/// Where a letter marks empty cells, the model lets tiles fall through its real tiles. A solution that moves tiles by
/// their marks instead leaves those tiles standing, so that they only fail to match.
FaultModel::Answers letter_never_matches(char letter, int square) {
    std::string known(capital_letters);
    std::erase(known, letter);
    return board_by_board(
        [known, square](const Record& record) { return play_variation({.known = known}, record.board, square); });
}

/// A debug print of the whole board for every cell looked at.
Printed printing_in_inner_loop(const Record& record) {
    // This much output is taken to break a judge's limit on time or output.
    constexpr std::int64_t too_many_bytes = 20'000'000;
    const Outcome& outcome = record.outcome;
    const std::int64_t bytes = std::int64_t{outcome.metrics[rounds] + 1} * record.board.area() * record.board.area();
    return bytes > too_many_bytes ? times_out : outcome.answer;
}

}  // namespace

std::vector<FaultModel> fault_models_for(int square) {
    std::vector<WrongWay> ways;
    for (const auto& some : {wrong_finding(), wrong_removing(square), wrong_counting(square)})
        ways.insert(ways.end(), some.begin(), some.end());
    const int squares_that_fit = (standard_max_side / square) * (standard_max_side / square);
    // Round numbers that someone might take for enough rounds.
    constexpr std::array guessed_caps{10, 30, 100, 200};
    for (const int cap : guessed_caps)
        if (cap + 1 < squares_that_fit)
            ways.push_back({fmt::format("rounds-capped-at-{}", cap),
                            fmt::format("play stops after {} rounds", cap),
                            {.most_rounds = cap},
                            {{"rounds", fmt::format("{}..", cap + 1)}}});

    std::vector<FaultModel> models;
    for (const WrongWay& way : ways) {
        const auto answer = [how = way.variation, square](const Record& record) {
            return play_variation(how, record.board, square);
        };
        models.push_back({way.name, way.summary, board_by_board(answer), way.needs});
        models.back().tiles = capital_letters;
        std::erase_if(models.back().tiles, [&](char letter) {
            return letter != way.variation.blank && way.variation.known.find(letter) != std::string_view::npos;
        });
        if (way.variation.blank != empty_cell && way.variation.count == V::Count::each_tile)
            models.back().variants.push_back(letter_never_matches(way.variation.blank, square));
    }
    if (square > 2)
        models.push_back({"squares-of-two", "2×2 squares vanish, as in the original game",
                          board_by_board([](const Record& record) { return play_variation({}, record.board, 2); })});
    for (FaultModel& model : short_array_models()) models.push_back(std::move(model));
    // About the overlaps of the smallest patch in which that recursion makes too many calls.
    const int too_deep_patch = (15 + square) * (15 + square) - 9;
    models.push_back(
        {"recursion-without-marks",
         "too slow: recursion from each square with no visited marks",
         board_by_board([square](const Record& record) { return recursion_without_marks(record, square); }),
         {{"overlaps", fmt::format("{}..", too_deep_patch)}}});
    models.push_back({"prints-in-inner-loop",
                      "too slow: the board is printed for every cell looked at",
                      board_by_board(printing_in_inner_loop),
                      {{"rounds", "24.."}, {"rows", "22.."}, {"cols", "22.."}}});
    return models;
}

}  // namespace tilesmith::games::block4
