#include "solver/games/shisen/variation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "solver/base/random.hpp"
#include "solver/games/paths/wrong_paths.hpp"
#include "solver/games/shisen/game_state.hpp"

namespace tilesmith::games::shisen {
namespace {

using Scan = Variation::Scan;
using Safe = Variation::Safe;
using Branch = Variation::Branch;
using Key = Variation::Key;
using Undo = Variation::Undo;
using Report = Variation::Report;

std::string print_moves(Moves moves, Report report) {
    if (report == Report::backwards) std::ranges::reverse(moves);
    for (Move& move : moves) {
        for (Cell* const cell : {&move.from, &move.to}) {
            if (report == Report::from_zero) *cell = *cell + Cell{-1, -1};
            if (report == Report::column_first) std::swap(cell->row, cell->col);
            if (report == Report::one_digit) *cell = {(cell->row + 1) % 10 - 1, (cell->col + 1) % 10 - 1};
        }
    }
    return report == Report::count_first ? fmt::format("{} {}", moves.size(), to_answer(moves)) : to_answer(moves);
}

class Backtracker {
public:
    Backtracker(const Variation& how, const Board& board, SearchLimits limits)
        : how_(how),
          board_(board),
          limits_(limits),
          state_(board),
          paths_(board, path_rule, how.joining),
          order_(state_.size()) {
        std::iota(order_.begin(), order_.end(), 0);
        if (how.shuffle != 0) Random(how.shuffle).shuffle(order_);
        if (how.scan == Scan::kind_by_kind) std::ranges::stable_sort(order_, {}, [&](int t) { return state_.kind(t); });
        alike_.resize(state_.groups().size());
        rank_.resize(order_.size());
        for (const int tile : order_) {
            rank_[tile] = static_cast<int>(alike_[state_.kind(tile)].size());
            alike_[state_.kind(tile)].push_back(tile);
        }
    }

    Printed answer() {
        if (explore(0)) return print_moves(listed_, how_.report);
        if (is_exhausted()) return not_tried;
        return how_.report == Report::dead_end && !listed_.empty() ? to_answer(listed_) : std::string(impossible);
    }

private:
    bool is_exhausted() const { return limits_.dead_ends < 0 || limits_.path_tests < 0; }

    bool can_play(int a, int b) {
        if (!state_.has(a) || !state_.has(b)) return false;
        if (how_.report == Report::last_pair_free && state_.pairs_left() == 1) return true;
        --limits_.path_tests;
        return paths_.joins(state_.cell(a), state_.cell(b), state_.joins(a, b));
    }

    void play(int a, int b) {
        state_.play(a, b);
        paths_.clear(state_.cell(a));
        paths_.clear(state_.cell(b));
        line_.push_back({state_.cell(a), state_.cell(b)});
        listed_.push_back(line_.back());
    }

    /// The list of moves to print loses them too, unless the solution forgets that.
    void rewind(int count, bool were_safe) {
        const bool stay_listed = how_.undo == Undo::not_the_list || (how_.undo == Undo::not_safe_moves && were_safe) ||
                                 how_.report == Report::dead_end;
        for (; std::ssize(line_) > count; line_.pop_back()) {
            for (const Cell cell : {line_.back().from, line_.back().to}) paths_.put_back(cell, board_[cell]);
            if (!stay_listed) listed_.pop_back();
        }
        state_.rewind(count);
    }

    bool explore(int scan_from) {
        const int start = state_.moves_made();
        for (int before = -1; before != state_.moves_made();) {
            before = state_.moves_made();
            for (int kind = 0; kind < std::ssize(alike_); ++kind) play_if_safe(kind);
        }
        if (state_.pairs_left() == 0) return true;
        if (const GameState::Position position = key(); !dead_.contains(position)) {
            if (branch(how_.scan == Scan::round_and_round ? scan_from : 0)) return true;
            dead_.insert(position);
            --limits_.dead_ends;
        }
        rewind(start, true);
        return false;
    }

    void play_if_safe(int kind) {
        const int left = state_.left_of(kind);
        if (left == 0 || (left > 2 && how_.safe == Safe::nothing_else)) return;
        int count = 0;
        std::array<int, 2> first{};
        for (auto a = alike_[kind].begin(); a != alike_[kind].end(); ++a) {
            for (auto b = a + 1; b != alike_[kind].end() && state_.has(*a); ++b) {
                if (left > 2 && how_.safe == Safe::neighbours && !state_.touch(*a, *b)) continue;
                if (can_play(*a, *b) && count++ == 0) first = {*a, *b};
            }
        }
        const bool seems_safe = left == 2 || how_.safe == Safe::neighbours ||
                                (how_.safe == Safe::only_move_of_kind ? count == 1 : left == 4 && count >= 2);
        if (count > 0 && seems_safe) play(first[0], first[1]);
    }

    bool branch(int scan_from) {
        const int start = state_.moves_made();
        int first_mover = -1;
        for (int step = 0; step < state_.size() && !is_exhausted(); ++step) {
            const int place = (scan_from + step) % state_.size();
            const int tile = order_[place];
            if (!state_.has(tile) || state_.left_of(state_.kind(tile)) == 2 || is_passed_over(tile, first_mover))
                continue;
            const std::vector<int>& alike = alike_[state_.kind(tile)];
            for (int rank = rank_[tile] + 1; rank < std::ssize(alike) && !is_exhausted(); ++rank) {
                if (how_.branch == Branch::fixed_partners && rank != (rank_[tile] ^ 1)) break;
                if (!can_play(tile, alike[rank])) continue;
                if (first_mover < 0) first_mover = tile;
                play(tile, alike[rank]);
                if (explore(place)) return true;
                rewind(start, false);
                if (how_.branch == Branch::first_move || how_.branch == Branch::first_partner) break;
            }
        }
        return false;
    }

    bool is_passed_over(int tile, int first_mover) const {
        if (first_mover < 0) return false;
        if (how_.branch == Branch::first_kind) return state_.kind(tile) != state_.kind(first_mover);
        return how_.branch == Branch::first_move || how_.branch == Branch::first_tile;
    }

    GameState::Position key() const {
        if (how_.key == Key::tiles) return state_.position();
        if (how_.key == Key::moves_made) return GameState::Position(state_.moves_made());
        GameState::Position counts;
        for (int kind = 0; kind < std::ssize(alike_); ++kind) counts[alike_[kind][state_.left_of(kind) / 2]] = true;
        return counts;
    }

    const Variation& how_;
    const Board& board_;
    SearchLimits limits_;
    GameState state_;
    WrongPaths paths_;
    std::vector<int> order_;
    std::vector<std::vector<int>> alike_;  ///< The tiles of each kind, in the order of the scan.
    std::vector<int> rank_;                ///< Each tile's place there.
    Moves line_;
    Moves listed_;
    std::unordered_set<GameState::Position> dead_;
};

}  // namespace

Printed play_variation(const Variation& variation, const Board& board, SearchLimits limits) {
    return Backtracker(variation, board.relabelled(variation.misread, variation.read_as), limits).answer();
}

}  // namespace tilesmith::games::shisen
