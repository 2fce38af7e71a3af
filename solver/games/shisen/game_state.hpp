#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <vector>

#include "solver/base/work_meter.hpp"
#include "solver/games/paths/sight.hpp"
#include "solver/games/shisen/answer.hpp"
#include "solver/games/shisen/shisen.hpp"

namespace tilesmith::games::shisen {

/// A game in progress, whose moves can be taken back. Tiles are numbered in reading order.
class GameState {
public:
    /// The tiles that have gone.
    using Position = std::bitset<longest_side * longest_side>;

    explicit GameState(const Board& board);

    int size() const { return static_cast<int>(tiles_.size()); }
    Cell cell(int tile) const { return tiles_[tile].cell; }
    /// An index into groups().
    int kind(int tile) const { return tiles_[tile].kind; }
    /// The tiles of each kind, those that have gone included.
    const std::vector<std::vector<int>>& groups() const { return groups_; }

    bool has(int tile) const { return !gone_[tile]; }
    const Position& position() const { return gone_; }
    int left_of(int kind) const { return left_[kind]; }
    int moves_made() const { return static_cast<int>(played_.size()); }
    int pairs_left() const { return size() / 2 - moves_made(); }
    Moves moves() const;

    bool touch(int a, int b) const { return are_adjacent(cell(a), cell(b)); }
    /// Whether a path joins the places of two tiles. On a crowded board the first test settles most.
    bool joins(int a, int b) const {
        WorkMeter::count_one();
        return is_enclosed(a) || is_enclosed(b) ? touch(a, b) : sight_.joins(cell(a), cell(b), path_rule.turns);
    }

    int count_legal_moves() const;

    void play(int a, int b);
    /// Takes moves back until `count` are left.
    void rewind(int count);

    /// Half a move, which is not recorded.
    void lift(int tile);
    void put_back(int tile);

private:
    static constexpr int stride = longest_side + 2;

    struct Tile {
        Cell cell;
        int kind;
        int spot;  ///< In `filled_`.
    };

    bool is_enclosed(int tile) const {
        const int spot = tiles_[tile].spot;
        return (filled_[spot - 1] & filled_[spot + 1] & filled_[spot - stride] & filled_[spot + stride]) != 0;
    }

    std::vector<Tile> tiles_;
    std::vector<std::vector<int>> groups_;
    std::vector<int> left_;
    std::vector<std::array<int, 2>> played_;
    Position gone_;
    std::array<std::uint8_t, std::size_t{stride} * stride> filled_{};  ///< The board inside an empty ring.
    Sight sight_;
};

}  // namespace tilesmith::games::shisen
