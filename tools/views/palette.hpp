#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// The colours of tiles in every view, as 0xRRGGBB. All are light enough for a dark letter, and each is far from
/// those before it, so a board with few kinds gets the most distinct ones.
inline constexpr std::array<std::uint32_t, 36> tile_colours{
    0x6DB0F4, 0xFDDB72, 0xF98E8F, 0x82E6B3, 0xD3AAF3, 0xFBA962, 0x7BE3F5, 0xFFC0D7, 0x72BA63,
    0x03BDB6, 0xDE80C0, 0xA494F6, 0xBFD869, 0x9EC496, 0x7CC5D2, 0xD7935A, 0xB7C9FC, 0xDDC992,
    0x3AD4AA, 0xDDA4BE, 0xCAE5B1, 0xFFCFB6, 0x12CBF5, 0xFEA8F6, 0xF990C4, 0x45F8EF, 0xA8F298,
    0xE2A893, 0xE0D2FE, 0xFAC053, 0x43B4D4, 0x9CB9E8, 0x85CD75, 0xA3ECDC, 0xFFB5A9, 0xE1BBE9};

/// How the cells of one record look. It goes by the board before any step and by all frames, so that a tile keeps its
/// colour through a play.
class Legend {
public:
    Legend(Alphabet alphabet, const Board& board, const Play& play = {});
    explicit Legend(const Record& record, const Play& play = {})
        : Legend(record.problem->input.alphabet, record.board, play) {}

    /// Sorted. Frames may hold numbers that no input does, and those are tiles too.
    const std::vector<Symbol>& kinds() const { return kinds_; }
    int rank(Symbol tile) const { return static_cast<int>(std::ranges::lower_bound(kinds_, tile) - kinds_.begin()); }
    bool is_tile(Symbol symbol) const { return !is_vacant(symbol) && symbol != alphabet_.obstacle; }
    bool is_vacant(Symbol symbol) const { return symbol == vacancy_; }
    /// Never a space.
    std::string label(Symbol symbol) const;
    /// The columns that the longest label takes.
    int label_width() const { return label_width_; }
    std::uint32_t colour(Symbol tile) const { return tile_colours[rank(tile) % tile_colours.size()]; }

private:
    Alphabet alphabet_;
    Symbol vacancy_;
    std::vector<Symbol> kinds_;
    int label_width_ = 1;
};

}  // namespace tilesmith
