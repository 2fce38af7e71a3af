#pragma once

#include <array>
#include <compare>

namespace tilesmith {

/// A place on a board, counted from 0 at the top left. Users see both numbers counted from 1.
struct Cell {
    int row = 0;
    int col = 0;

    constexpr Cell operator+(Cell step) const { return {row + step.row, col + step.col}; }
    auto operator<=>(const Cell&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads this.
};

struct Size {
    int rows = 0;
    int cols = 0;

    int area() const { return rows * cols; }
    bool operator==(const Size&) const = default;
};

/// Up, right, down and left.
inline constexpr std::array<Cell, 4> directions{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

}  // namespace tilesmith
