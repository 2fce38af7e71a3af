#include "solver/games/block4/variation.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "solver/games/block4/wrong_falls.hpp"
#include "solver/games/common.hpp"

namespace tilesmith::games::block4 {
namespace {

using Read = Variation::Read;
using Match = Variation::Match;
using Scan = Variation::Scan;
using Mark = Variation::Mark;
using Count = Variation::Count;
using Stop = Variation::Stop;

Board as_read(const Board& board, Read read) {
    if (read == Read::transposed) return board.transposed();
    return read == Read::upside_down ? board.transposed().mirrored().transposed() : board;
}

class VariedGame {
public:
    VariedGame(const Variation& how, const Board& board, int square)
        : how_(how),
          board_(as_read(board, how.read)),
          square_(square),
          changed_(board_.cols(), true),
          unsettled_(board_.cols(), how.blank != empty_cell) {}

    Printed play() {
        // A model that needs more counts as not caught, which keeps long cascades on large boards affordable.
        constexpr int most_cell_visits = 1'500'000;
        int total = 0;
        int previous = 0;
        for (int round = 1; round <= how_.most_rounds; ++round) {
            if (round > board_.area()) return times_out;
            if (round > 1 + most_cell_visits / board_.area()) return not_tried;
            const std::vector<Cell> corners = find_squares();
            if (corners.empty()) break;
            const int count = remove(corners);
            if (count == 0) break;
            total = how_.count == Count::last_round_only ? count : total + count;
            let_fall(board_, how_.fall, how_.blank, unsettled_, square_);
            if (stops_early(round, count == std::exchange(previous, count))) break;
        }
        if (how_.count == Count::empty_cells) total = static_cast<int>(std::ranges::count(board_.cells(), how_.blank));
        return std::to_string(how_.count == Count::in_a_byte ? total % 256 : total);
    }

private:
    /// Cells are found by index, so one past the end of a row is the start of the next, as in a flat array.
    char cell(int row, int col) const {
        const int index = row * board_.cols() + col;
        return index < board_.area() ? board_.cells()[index] : how_.blank;
    }

    bool is_compared(int down, int right) const {
        if (how_.match == Match::far_corner_unchecked) return down < square_ - 1 || right < square_ - 1;
        return how_.match != Match::diagonal_only || down == right;
    }

    bool matches(int top, int left) const {
        const char letter = cell(top, left);
        if (letter == how_.blank && how_.match != Match::also_empty_cells) return false;
        for (int down = 0; down < square_; ++down) {
            const char wanted = how_.match == Match::rows_only ? cell(top + down, left) : letter;
            for (int right = 0; right < square_; ++right)
                if (cell(top + down, left + right) != wanted && is_compared(down, right)) return false;
        }
        return letter == how_.blank || how_.known.find(letter) != std::string_view::npos;
    }

    /// The rows and the columns in which the scan looks for a square's top left cell.
    std::pair<Range, Range> scanned_area() const {
        Range tops{0, board_.rows() - square_};
        Range lefts{0, board_.cols() - square_};
        switch (how_.scan) {
            case Scan::not_first_row: ++tops.lo; break;
            case Scan::not_last_row: --tops.hi; break;
            case Scan::not_first_col: ++lefts.lo; break;
            case Scan::not_last_col: --lefts.hi; break;
            case Scan::past_right_edge: ++lefts.hi; break;
            case Scan::shorter_side_only: tops = lefts = tops & lefts; break;
            case Scan::below_last_squares_only: tops.lo = last_top_; break;
            default: break;
        }
        return {tops, lefts};
    }

    bool is_passed_over(Cell corner, const std::vector<Cell>& found) const {
        if (how_.scan == Scan::changed_columns_only) return !changed_[corner.col];
        if (found.empty()) return false;
        const Cell last = found.back();
        switch (how_.scan) {
            case Scan::first_match_only: return true;
            case Scan::first_match_per_row: return last.row == corner.row;
            case Scan::skips_after_match: return last.row == corner.row && corner.col < last.col + square_;
            case Scan::first_letter_only: return board_[last] != board_[corner];
            default: return false;
        }
    }

    std::vector<Cell> find_squares() {
        std::vector<Cell> found;
        const auto [tops, lefts] = scanned_area();
        // Every way of matching compares the top left cell with these two, which rules out most places at once.
        const int compared = how_.match == Match::diagonal_only ? board_.cols() + 1 : 1;
        const int beneath =
            how_.match == Match::diagonal_only || how_.match == Match::rows_only ? compared : board_.cols();
        const char passed = how_.match == Match::also_empty_cells ? '\0' : how_.blank;
        for (int top = tops.lo; top <= tops.hi; ++top) {
            const char* const row = board_.row(top).data();
            const int gap = how_.scan == Scan::stops_at_gap_in_row
                                ? static_cast<int>(std::find(row, row + board_.cols(), how_.blank) - row)
                                : board_.cols();
            for (int left = lefts.lo, last = std::min(lefts.hi, gap - 1); left <= last; ++left) {
                const char letter = row[left];
                if (((letter ^ row[left + compared]) | (letter ^ row[left + beneath])) != 0 || letter == passed)
                    continue;
                if (matches(top, left) && !is_passed_over({top, left}, found)) found.push_back({top, left});
            }
        }
        if (!found.empty()) last_top_ = found.front().row;
        return found;
    }

    /// Returns how many tiles the solution believes it has removed.
    int remove(std::vector<Cell> corners) {
        if (how_.mark != Mark::kept) marked_.assign(board_.area(), 0);
        if (how_.mark == Mark::kept_by_corner)
            std::erase_if(corners, [&](Cell each) { return !corners_seen_.insert(each).second; });
        if (how_.fall == Variation::Fall::after_each_square) return remove_and_fall_in_turn(corners);
        marked_.resize(board_.area());
        int squares = 0;
        for (const Cell corner : corners) squares += mark(corner) ? 1 : 0;
        if (how_.mark == Mark::whole_group) spread_marks();
        if (how_.mark == Mark::pruned_twice) mark_by_pruning();

        changed_.assign(board_.cols(), false);
        std::vector<Cell> erased;
        for (auto index = marked_.find(1); index != std::string::npos; index = marked_.find(1, index + 1)) {
            const Cell place = board_.cell_at(static_cast<int>(index));
            if (board_[place] == how_.blank && how_.match != Match::also_empty_cells) continue;
            board_[place] = how_.blank;
            changed_[place.col] = unsettled_[place.col] = true;
            erased.push_back(place);
        }
        if (how_.count == Count::each_square) return squares * square_ * square_;
        return how_.count == Count::packed_digits ? count_packed(erased) : static_cast<int>(erased.size());
    }

    /// The tiles above each square come down before the next square is looked at.
    int remove_and_fall_in_turn(const std::vector<Cell>& corners) {
        int count = 0;
        for (const Cell corner : corners) {
            if (!matches(corner.row, corner.col)) continue;
            for (int col = corner.col; col < corner.col + square_; ++col) {
                for (int row = corner.row + square_ - 1; row >= 0; --row)
                    board_.at(row, col) = row >= square_ ? board_.at(row - square_, col) : how_.blank;
            }
            count += square_ * square_;
        }
        return count;
    }

    bool mark(Cell corner) {
        const int first = corner.row * board_.cols() + corner.col;
        if (how_.mark == Mark::unless_corner_marked && marked_[first]) return false;
        const auto for_each_cell = [&](const auto& visit) {
            for (int down = 0; down < square_; ++down)
                for (int right = 0; right < square_; ++right) visit(first + down * board_.cols() + right);
        };
        bool touches_mark = false;
        for_each_cell([&](int index) { touches_mark |= index < board_.area() && marked_[index]; });
        if (how_.mark == Mark::on_sight && touches_mark) return false;
        for_each_cell([&](int index) {
            if (index < board_.area()) marked_[index] = how_.mark == Mark::toggled && marked_[index] ? 0 : 1;
        });
        return true;
    }

    void spread_marks() {
        std::vector<Cell> open;
        for (int index = 0; index < board_.area(); ++index)
            if (marked_[index]) open.push_back(board_.cell_at(index));
        while (!open.empty()) {
            const Cell from = open.back();
            open.pop_back();
            for (const Cell step : directions) {
                const Cell to = from + step;
                const int index = to.row * board_.cols() + to.col;
                if (!board_.contains(to) || board_[to] != board_[from] || marked_[index]) continue;
                marked_[index] = 1;
                open.push_back(to);
            }
        }
    }

    /// Pruning keeps every square, but also the tiles that link two of them.
    void mark_by_pruning() {
        Board kept = board_;
        for (int pass = 0; pass < 2; ++pass) {
            const Board before = kept;
            for (int row = 0; row < kept.rows(); ++row) {
                for (int col = 0; col < kept.cols(); ++col) {
                    const auto like = [&](Cell other) {
                        return before.contains(other) && before[other] == before.at(row, col);
                    };
                    if (!(like({row, col - 1}) || like({row, col + 1})) ||
                        !(like({row - 1, col}) || like({row + 1, col})))
                        kept.at(row, col) = how_.blank;
                }
            }
        }
        for (int index = 0; index < kept.area(); ++index) marked_[index] = kept.cells()[index] != how_.blank ? 1 : 0;
    }

    /// Counts as a set of strings does when (1,11) and (11,1) both become "111".
    static int count_packed(const std::vector<Cell>& places) {
        std::vector<std::string> keys;
        keys.reserve(places.size());
        for (const Cell place : places) keys.push_back(std::to_string(place.row) + std::to_string(place.col));
        std::sort(keys.begin(), keys.end());
        return static_cast<int>(std::unique(keys.begin(), keys.end()) - keys.begin());
    }

    bool stops_early(int round, bool count_repeats) const {
        switch (how_.stop) {
            case Stop::when_count_repeats: return count_repeats;
            case Stop::after_rows_rounds: return round == board_.rows();
            case Stop::when_column_empty: return board_.row(board_.rows() - 1).find(how_.blank) != std::string::npos;
            default: return false;
        }
    }

    const Variation& how_;
    Board board_;
    int square_;
    std::string marked_;  ///< 1 or 0 for each cell.
    std::vector<bool> changed_;
    std::vector<bool> unsettled_;
    std::set<Cell> corners_seen_;
    int last_top_ = 0;
};

}  // namespace

Printed play_variation(const Variation& variation, const Board& board, int square) {
    return VariedGame(variation, board, square).play();
}

}  // namespace tilesmith::games::block4
