#include "solver/model/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

namespace tilesmith {

std::string to_string(Cell cell) {
    return fmt::format("({},{})", cell.row + 1, cell.col + 1);
}

Board::Board(int rows, int cols, char fill) : rows_(rows), cols_(cols), cells_(area(), fill) {}

Board::Board(int rows, int cols, std::string cells) : rows_(rows), cols_(cols), cells_(std::move(cells)) {
    if (rows < 0 || cols < 0 || std::ssize(cells_) != std::ptrdiff_t{rows} * cols)
        throw std::invalid_argument(fmt::format("{} cells do not fill {} rows of {}", cells_.size(), rows, cols));
}

Board Board::of_numbers(int rows, int cols, std::vector<Symbol> numbers) {
    if (std::ssize(numbers) != std::ptrdiff_t{rows} * cols)
        throw std::invalid_argument(fmt::format("{} numbers do not fill {} rows of {}", numbers.size(), rows, cols));
    Board board;
    board.rows_ = rows;
    board.cols_ = cols;
    if (!numbers.empty()) board.numbers_ = std::make_shared<std::vector<Symbol>>(std::move(numbers));
    return board;
}

Board Board::sketch(std::string_view rows) {
    std::string cells(rows);
    const auto slashes = std::erase(cells, '/');
    return {static_cast<int>(slashes) + 1, static_cast<int>(std::min(rows.find('/'), rows.size())), cells};
}

bool Board::operator==(const Board& other) const {
    return size() == other.size() && cells_ == other.cells_ &&
           (numbers_ == other.numbers_ || (numbers_ && other.numbers_ && *numbers_ == *other.numbers_));
}

std::vector<Symbol>& Board::own_numbers() {
    if (numbers_.use_count() > 1) numbers_ = std::make_shared<std::vector<Symbol>>(*numbers_);
    return *numbers_;
}

std::vector<Cell> Board::find_all(Symbol content) const {
    std::vector<Cell> places;
    for (int index = 0; has_numbers() && index < area(); ++index)
        if (symbol(index) == content) places.push_back(cell_at(index));
    const auto character = static_cast<char>(content);
    for (auto index = cells_.find(character); index != std::string::npos; index = cells_.find(character, index + 1))
        places.push_back(cell_at(static_cast<int>(index)));
    return places;
}

Board Board::relabelled(std::string_view from, std::string_view to) const {
    std::array<unsigned char, 256> label{};
    std::iota(label.begin(), label.end(), 0);
    for (std::size_t index = 0; index < from.size(); ++index)
        label[static_cast<unsigned char>(from[index])] = to.at(index);
    Board result = *this;
    for (char& cell : result.cells_) cell = static_cast<char>(label[static_cast<unsigned char>(cell)]);
    return result;
}

Board Board::transposed() const {
    return rebuilt(cols_, rows_, [&](Cell cell) { return symbol(Cell{cell.col, cell.row}); });
}

Board Board::mirrored() const {
    return rebuilt(rows_, cols_, [&](Cell cell) { return symbol(Cell{cell.row, cols_ - 1 - cell.col}); });
}

std::string row_text(const Board& board, int row) {
    if (!board.has_numbers()) return std::string(board.row(row));
    std::string text;
    for (int col = 0; col < board.cols(); ++col)
        text += fmt::format("{}{}", col > 0 ? "," : "", board.symbol(Cell{row, col}));
    return text;
}

std::string to_sketch(const Board& board) {
    std::string text;
    text.reserve(board.area() + board.rows());
    for (int row = 0; row < board.rows(); ++row) {
        if (row > 0) text += '/';
        if (board.has_numbers())
            text += row_text(board, row);
        else
            text += board.row(row);
    }
    return text;
}

}  // namespace tilesmith
