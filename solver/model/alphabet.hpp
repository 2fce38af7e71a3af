#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/random.hpp"
#include "solver/base/range.hpp"
#include "solver/model/board.hpp"
#include "solver/schema/tree.hpp"

namespace tilesmith {

using schema::Interval;

/// Kinds of tile, in an order. They are kept as runs, since a problem may allow a billion.
class Tiles {
public:
    Tiles() = default;
    static Tiles of_characters(std::string_view characters);

    /// Appends symbols that are not there yet.
    void add(Interval run);

    /// No more than Range::unbounded.
    int size() const { return size_; }
    Symbol operator[](int index) const;
    bool contains(Symbol symbol) const { return is_among(symbol, runs_); }
    const std::vector<Interval>& runs() const { return runs_; }
    /// Only for tiles that are characters.
    std::string characters() const;
    /// `count` of them, in random order.
    Tiles pick(int count, Random& random) const;

    bool operator==(const Tiles&) const = default;

private:
    std::vector<Interval> runs_;
    int size_ = 0;
};

/// What the cells of a problem's boards may hold.
struct Alphabet {
    Tiles tiles;
    std::optional<Symbol> empty;
    std::optional<Symbol> obstacle;
    /// Whether symbols are written as numbers. Otherwise each is one ASCII character.
    bool has_numbers = false;
    /// If there are any, a number stands for the word at that place.
    std::vector<std::string> words;

    bool allows(Symbol symbol) const { return symbol == empty || symbol == obstacle || tiles.contains(symbol); }
    /// What stands where a tile has gone, even in a problem whose boards start full.
    Symbol vacancy() const;
    std::string spell(Symbol symbol) const;
    /// "A-Z, 0-9, '.', '*'"
    std::string describe() const;
    /// Every character that a cell may hold. Only for symbols that are characters.
    std::string characters() const;

    Board filled(int rows, int cols, Symbol symbol) const;
    /// The kinds of tile on a board, sorted.
    std::vector<Symbol> kinds_on(const Board& board) const;
    /// The first cell, in reading order, whose symbol is not allowed.
    std::optional<Cell> find_foreign(const Board& board) const;
};

}  // namespace tilesmith
