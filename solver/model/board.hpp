#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/cell.hpp"

namespace tilesmith {

/// No board of a built-in game has more rows or columns than this.
inline constexpr int largest_side = 1000;

/// What a cell holds: a character, or in a problem whose tiles are numbers, that number.
using Symbol = std::int64_t;

/// "(row,column)", counted from 1.
std::string to_string(Cell cell);

/// A rectangle of characters, or of numbers. What they mean is for a problem's Alphabet to say.
class Board {
public:
    Board() = default;
    Board(int rows, int cols, char fill);
    /// `cells` holds the rows one after another, top row first.
    Board(int rows, int cols, std::string cells);
    static Board of_numbers(int rows, int cols, std::vector<Symbol> numbers);
    /// From rows of characters with a slash between them, such as "AB/BA".
    static Board sketch(std::string_view rows);

    int rows() const { return rows_; }
    int cols() const { return cols_; }
    Size size() const { return {rows_, cols_}; }
    int area() const { return rows_ * cols_; }
    bool contains(Cell cell) const { return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_; }
    /// The place of the cell that is number `index` in reading order, and the reverse.
    Cell cell_at(int index) const { return {index / cols_, index % cols_}; }
    int index_of(Cell cell) const { return cell.row * cols_ + cell.col; }

    bool has_numbers() const { return numbers_ != nullptr; }
    Symbol symbol(int index) const { return has_numbers() ? (*numbers_)[index] : cells_[index]; }
    Symbol symbol(Cell cell) const { return symbol(index_of(cell)); }
    void set(int index, Symbol symbol) {
        if (has_numbers())
            own_numbers()[index] = symbol;
        else
            cells_[index] = static_cast<char>(symbol);
    }
    void set(Cell cell, Symbol symbol) { set(index_of(cell), symbol); }

    /// Every place that holds `content`, in reading order.
    std::vector<Cell> find_all(Symbol content) const;
    /// A board of another size and of the same type, whose cells are `source(cell)`.
    template <class Source>
    Board rebuilt(int rows, int cols, Source source) const {
        Board result =
            has_numbers() ? of_numbers(rows, cols, std::vector<Symbol>(rows * cols)) : Board(rows, cols, ' ');
        for (int row = 0; row < rows; ++row)
            for (int col = 0; col < cols; ++col) result.set(Cell{row, col}, source(Cell{row, col}));
        return result;
    }
    Board transposed() const;
    /// Left for right.
    Board mirrored() const;

    // A board of characters is also its bytes, which is what lets a solver take a microsecond.
    char at(int row, int col) const { return cells_[row * cols_ + col]; }
    char& at(int row, int col) { return cells_[row * cols_ + col]; }
    char operator[](Cell cell) const { return at(cell.row, cell.col); }
    char& operator[](Cell cell) { return at(cell.row, cell.col); }
    std::string_view row(int index) const { return std::string_view(cells_).substr(index * cols_, cols_); }
    const std::string& cells() const { return cells_; }
    /// Turns each character `from[i]` into `to[i]`.
    Board relabelled(std::string_view from, std::string_view to) const;

    bool operator==(const Board& other) const;

private:
    std::vector<Symbol>& own_numbers();

    int rows_ = 0;
    int cols_ = 0;
    std::string cells_;
    /// Copies share them until one is changed, since a grid of numbers may take many megabytes.
    std::shared_ptr<std::vector<Symbol>> numbers_;
};

/// One row as records show it: characters as they are, and numbers with commas between them.
std::string row_text(const Board& board, int row);
/// The rows with a slash between them.
std::string to_sketch(const Board& board);

}  // namespace tilesmith
