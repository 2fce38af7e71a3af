#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "solver/base/text.hpp"
#include "solver/model/problem.hpp"
#include "solver/schema/assets/item_rules.hpp"
#include "solver/schema/assets/wording.hpp"

namespace tilesmith {
namespace {

std::optional<Flaw> find_size_flaw(const Problem& problem, const Board& board, int max_side) {
    const Range rows = problem.input.rows & Range::at_most(max_side);
    const Range cols = problem.input.cols & Range::at_most(max_side);
    if (rows.contains(board.rows()) && cols.contains(board.cols())) return std::nullopt;
    const auto describe = [](Range range) { return schema::describe(Interval{range.lo, range.hi}); };
    const int longest = std::max(board.rows(), board.cols());
    const bool can_be_raised = longest > max_side && longest <= problem.side_ceiling();
    return Flaw{std::nullopt,
                fmt::format("the board is {}×{}, but {} takes {} rows and {}columns{}", board.rows(), board.cols(),
                            problem.name, describe(rows), rows == cols ? "" : describe(cols) + ' ',
                            can_be_raised ? fmt::format("; --max-side {} raises the limit", longest) : "")};
}

/// A board as the rules on items take it.
struct CellsAsItems {
    std::string_view cells;
    schema::Shape shape;

    std::size_t size() const { return cells.size(); }
    Symbol operator[](std::size_t index) const { return cells[index]; }
};

}  // namespace

std::string Problem::describe_foreign(Symbol symbol) const {
    return fmt::format("'{}' is not a {} cell ({})", printable(input.alphabet.spell(symbol)), name,
                       input.alphabet.describe());
}

std::optional<Flaw> Problem::find_flaw(const Instance& instance, int max_side) const {
    const Board& board = instance.board;
    // An instance that has its text has been read or drawn by the tree.
    if (instance.text && std::max(board.rows(), board.cols()) <= max_side) return std::nullopt;
    if (auto flaw = find_size_flaw(*this, board, max_side)) return flaw;
    if (const auto cell = input.alphabet.find_foreign(board)) return Flaw{cell, describe_foreign(board.symbol(*cell))};
    if (input.tree->promises.empty()) return std::nullopt;
    const schema::Expression& copies = input.tree->promises.front().condition;
    schema::Breach breach = find_wrong_copies(*input.tree, schema::Type::character,
                                              CellsAsItems{board.cells(), {1, board.rows(), board.cols()}},
                                              copies.symbols, copies.operands[0].number);
    if (breach.cause.empty()) return std::nullopt;
    const Cell place = board.cell_at(static_cast<int>(breach.item));
    return Flaw{input.alphabet.tiles.contains(board[place]) ? std::optional(place) : std::nullopt,
                std::move(breach.cause)};
}

}  // namespace tilesmith
