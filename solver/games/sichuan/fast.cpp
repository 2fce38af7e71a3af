#include "solver/games/sichuan/fast.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "solver/games/paths/sight.hpp"
#include "solver/games/sichuan/sichuan.hpp"

namespace tilesmith::games::sichuan {
namespace {

/// A set of letters, with bit 1 for A: a letter's low five bits are its number. Bit 0 stands for an obstacle.
using Letters = std::uint32_t;
constexpr Letters an_obstacle = 1;

/// From 1 for A.
constexpr int number_of(char letter) {
    return letter - 'A' + 1;
}

constexpr std::array<Letters, 256> blocker_of = [] {
    std::array<Letters, 256> table{};
    for (const char letter : capital_letters) table[letter] = Letters{1} << number_of(letter);
    table[obstacle_cell] = an_obstacle;
    return table;
}();

/// The obstacle and 26 letters, rounded up to whole vectors of four.
constexpr int letter_slots = 28;

struct TilePlaces {
    Letters present = 0;
    int obstacles = 0;
    std::array<std::array<Cell, 2>, 32> places;

    explicit TilePlaces(const Board& board) {
        for (int row = 0; row < board.rows(); ++row) {
            const std::string_view cells = board.row(row);
            for (int col = 0; col < board.cols(); ++col) {
                obstacles += cells[col] == obstacle_cell ? 1 : 0;
                if (cells[col] < 'A') continue;
                const int number = number_of(cells[col]);
                places[number][present >> number & 1] = {row, col};
                present |= Letters{1} << number;
            }
        }
    }
};

/// With at most one turn a pair has two routes, and each is open once the letters on it have gone.
class Routes {
public:
    Routes(const Board& board, const TilePlaces& tiles, int turns) {
        for (Letters rest = tiles.present; rest != 0; rest &= rest - 1) {
            const int number = std::countr_zero(rest);
            const auto [a, b] = tiles.places[number];
            const Letters others = ~(Letters{1} << number);
            const Letters bend = turns == 0 && a.row != b.row && a.col != b.col ? an_obstacle : 0;
            Letters upper = bend;
            Letters lower = bend;
            for (int col = std::min(a.col, b.col); col <= std::max(a.col, b.col); ++col) {
                upper |= blocker_of[static_cast<unsigned char>(board.at(a.row, col))];
                lower |= blocker_of[static_cast<unsigned char>(board.at(b.row, col))];
            }
            for (int row = a.row + 1; row < b.row; ++row) {
                upper |= blocker_of[static_cast<unsigned char>(board.at(row, b.col))];
                lower |= blocker_of[static_cast<unsigned char>(board.at(row, a.col))];
            }
            upper_[number] = upper & others;
            lower_[number] = lower & others;
        }
    }

    /// Which of the letters `left` on the board can be removed, four letters at a time.
    Letters removable(Letters left, Letters /*known*/) const {
        using Four = Letters __attribute__((vector_size(16)));
        const Letters blockers = left | an_obstacle;
        Four open{};
#pragma GCC unroll 7
        for (int first = 0; first < letter_slots; first += 4) {
            Four upper;
            Four lower;
            std::memcpy(&upper, &upper_[first], sizeof upper);
            std::memcpy(&lower, &lower_[first], sizeof lower);
            open |=
                static_cast<Four>(((upper & blockers) == 0) | ((lower & blockers) == 0)) & (Four{1, 2, 4, 8} << first);
        }
        return (open[0] | open[1] | open[2] | open[3]) & left;
    }

private:
    std::array<Letters, letter_slots> upper_{};
    std::array<Letters, letter_slots> lower_{};
};

/// For two and three turns: keeps a Sight in step with the letters that are left.
class LongPaths {
public:
    LongPaths(const Board& board, const TilePlaces& tiles, PathRule rule)
        : tiles_(tiles), sight_(board, rule.outside), turns_(rule.turns), on_board_(tiles.present) {}

    /// The letters `known` to be removable are not looked at again.
    Letters removable(Letters left, Letters known) {
        for (Letters rest = left ^ on_board_; rest != 0; rest &= rest - 1)
            for (const Cell cell : tiles_.places[std::countr_zero(rest)])
                (left & rest & -rest) != 0 ? sight_.block(cell) : sight_.clear(cell);
        on_board_ = left;
        for (Letters rest = left & ~known; rest != 0; rest &= rest - 1) {
            const auto [a, b] = tiles_.places[std::countr_zero(rest)];
            if (sight_.joins(a, b, turns_)) known |= rest & -rest;
        }
        return known & left;
    }

private:
    const TilePlaces& tiles_;
    Sight sight_;
    int turns_;
    Letters on_board_;
};

template <class Paths>
GreedyPlay solve_with(const TilePlaces& tiles, Paths paths) {
    GreedyPlay greedy;
    Letters never = tiles.present;
    for (Letters wave = 0; (wave = paths.removable(never, 0)) != 0; never &= ~wave) ++greedy.metrics[depth];

    Letters open = 0;
    greedy.order.reserve(capital_letters.size());
    for (Letters left = tiles.present; left != never; left &= ~(open & -open)) {
        // Nothing can come before the smallest letter left, so once it is open the others need no look.
        if ((open & left & -left) == 0) open = paths.removable(left, open);
        open &= left;
        greedy.order += capital_letters[std::countr_zero(open) - 1];
    }
    greedy.metrics[pairs] = std::popcount(tiles.present);
    greedy.metrics[obstacles] = tiles.obstacles;
    greedy.metrics[stuck] = std::popcount(never);
    return greedy;
}

}  // namespace

Outcome GreedyPlay::outcome() && {
    return outcome_of(metrics[stuck] == 0 ? std::move(order) : std::string(impossible), metrics);
}

GreedyPlay solve_fast(const Board& board, PathRule rule) {
    const TilePlaces tiles(board);
    // A path that leaves the board takes two turns to come back.
    if (rule.turns <= 1) return solve_with(tiles, Routes(board, tiles, rule.turns));
    return solve_with(tiles, LongPaths(board, tiles, rule));
}

}  // namespace tilesmith::games::sichuan
