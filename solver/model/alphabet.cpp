#include "solver/model/alphabet.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include <fmt/ranges.h>

namespace tilesmith {
namespace {

/// How many cells are within `run`. Compilers turn the blocks of a fixed length into vector code.
std::size_t count_cells(std::string_view cells, Interval run) {
    constexpr std::size_t block = 128;
    const auto in_run = [lowest = static_cast<char>(run.lo), span = static_cast<std::uint8_t>(run.hi - run.lo)](
                            char cell) { return static_cast<std::uint8_t>(cell - lowest) <= span; };
    std::size_t total = 0;
    for (; cells.size() >= block; cells.remove_prefix(block)) {
        std::uint8_t count = 0;
        for (std::size_t index = 0; index < block; ++index) count += in_run(cells[index]) ? 1 : 0;
        total += count;
    }
    return total + std::ranges::count_if(cells, in_run);
}

std::size_t count_allowed(const Alphabet& alphabet, std::string_view cells) {
    std::size_t total = 0;
    for (const Interval run : alphabet.tiles.runs()) total += count_cells(cells, run);
    for (const auto& blank : {alphabet.empty, alphabet.obstacle})
        if (blank) total += count_cells(cells, {*blank, *blank});
    return total;
}

}  // namespace

Tiles Tiles::of_characters(std::string_view characters) {
    Tiles tiles;
    for (const char character : characters) tiles.add({character, character});
    return tiles;
}

void Tiles::add(Interval run) {
    if (!runs_.empty() && runs_.back().hi + 1 == run.lo)
        runs_.back().hi = run.hi;
    else
        runs_.push_back(run);
    const std::uint64_t width = static_cast<std::uint64_t>(run.hi) - run.lo + 1;
    size_ += static_cast<int>(std::min<std::uint64_t>(width, Range::unbounded - size_));
}

Symbol Tiles::operator[](int index) const {
    auto run = runs_.begin();
    for (; std::cmp_greater(index, static_cast<std::uint64_t>(run->hi) - run->lo); ++run)
        index -= run->hi - run->lo + 1;
    return run->lo + index;
}

std::string Tiles::characters() const {
    std::string text;
    text.reserve(size_);
    for (const Interval run : runs_)
        for (Symbol symbol = run.lo; symbol <= run.hi; ++symbol) text += static_cast<char>(symbol);
    return text;
}

Tiles Tiles::pick(int count, Random& random) const {
    // Beyond this, shuffling them all would cost more than drawing again after a repeat.
    constexpr int most_shuffled = 256;
    std::vector<Symbol> chosen;
    if (size_ <= std::max(most_shuffled, 2 * count)) {
        chosen.reserve(size_);
        for (int index = 0; index < size_; ++index) chosen.push_back((*this)[index]);
        random.shuffle(chosen);
    } else {
        for (std::set<Symbol> seen; std::ssize(chosen) < count;)
            if (const Symbol symbol = random.pick(*this); seen.insert(symbol).second) chosen.push_back(symbol);
    }
    Tiles some;
    for (int index = 0; index < std::min(count, size_); ++index) some.add({chosen[index], chosen[index]});
    return some;
}

Symbol Alphabet::vacancy() const {
    if (empty) return *empty;
    Symbol unused = has_numbers ? 0 : '.';
    while (allows(unused) && unused > schema::any_number.lo) {
        const auto run = std::ranges::find_if(tiles.runs(), [&](Interval each) { return each.contains(unused); });
        unused = (run == tiles.runs().end() ? unused : run->lo) - 1;
    }
    return unused;
}

std::string Alphabet::spell(Symbol symbol) const {
    if (symbol >= 0 && symbol < std::ssize(words)) return words[symbol];
    return has_numbers ? std::to_string(symbol) : std::string(1, static_cast<char>(symbol));
}

std::string Alphabet::describe() const {
    std::vector<std::string> parts;
    for (const Interval run : tiles.runs())
        parts.push_back(run.lo == run.hi ? spell(run.lo)
                                         : spell(run.lo) + (has_numbers ? " to " : "-") + spell(run.hi));
    for (const auto& blank : {empty, obstacle})
        if (blank) parts.push_back(has_numbers ? spell(*blank) : fmt::format("'{}'", spell(*blank)));
    return fmt::to_string(fmt::join(parts, ", "));
}

std::string Alphabet::characters() const {
    std::string text = tiles.characters();
    for (const auto& blank : {empty, obstacle})
        if (blank) text += spell(*blank);
    return text;
}

Board Alphabet::filled(int rows, int cols, Symbol symbol) const {
    return has_numbers ? Board::of_numbers(rows, cols, std::vector(rows * cols, symbol))
                       : Board(rows, cols, static_cast<char>(symbol));
}

std::vector<Symbol> Alphabet::kinds_on(const Board& board) const {
    std::vector<Symbol> kinds;
    if (board.has_numbers()) {
        // A large grid mostly has few kinds, and then this spares sorting its cells.
        constexpr std::size_t slots = 1024;
        std::array<Symbol, slots> recent{1};  // No slot starts with a symbol that belongs there.
        for (int index = 0; index < board.area(); ++index) {
            const Symbol symbol = board.symbol(index);
            if (std::exchange(recent[static_cast<std::size_t>(symbol) % slots], symbol) != symbol)
                kinds.push_back(symbol);
        }
        std::ranges::sort(kinds);
        kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    } else {
        std::array<bool, 256> present{};
        for (const unsigned char cell : board.cells()) present[cell] = true;
        for (Symbol symbol = 0; symbol < std::ssize(present); ++symbol)
            if (present[symbol]) kinds.push_back(symbol);
    }
    std::erase_if(kinds, [&](Symbol symbol) { return !tiles.contains(symbol); });
    return kinds;
}

std::optional<Cell> Alphabet::find_foreign(const Board& board) const {
    if (!board.has_numbers() && count_allowed(*this, board.cells()) == board.cells().size()) return std::nullopt;
    for (int index = 0; index < board.area(); ++index)
        if (!allows(board.symbol(index))) return board.cell_at(index);
    return std::nullopt;
}

}  // namespace tilesmith
