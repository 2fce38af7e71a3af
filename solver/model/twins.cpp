#include "solver/model/twins.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <climits>
#include <unordered_map>

#include "solver/base/hash.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {
namespace {

/// One of the eight ways to lay a board down.
struct Orientation {
    bool mirrored;
    bool flipped;
    bool transposed;

    /// Mirroring between two transpositions is flipping, and the reverse.
    bool is_among(Symmetries symmetries) const {
        const bool has_both = symmetries.transpose && (symmetries.mirror || symmetries.flip);
        return (!mirrored || symmetries.mirror || has_both) && (!flipped || symmetries.flip || has_both) &&
               (!transposed || symmetries.transpose);
    }

    /// From a cell of the board as it is laid down, to that cell of the board as it is written.
    Cell source_of(Cell cell, Size written) const {
        if (transposed) std::swap(cell.row, cell.col);
        return {flipped ? written.rows - 1 - cell.row : cell.row, mirrored ? written.cols - 1 - cell.col : cell.col};
    }
};

/// The size and the cells, seven bits to a byte. Tiles are numbered as they first appear, if they may be relabelled.
/// `labels` maps any symbol to 0.
template <class Labels>
std::string oriented_cells(const Problem& problem, const Board& board, Orientation way, Labels labels) {
    std::string bytes;
    bytes.reserve(board.area());
    const auto add = [&](unsigned number) {
        constexpr unsigned more = 0x80;
        for (; number >= more; number /= more) bytes += static_cast<char>(number % more + more);
        bytes += static_cast<char>(number);
    };
    const Size size = way.transposed ? Size{board.cols(), board.rows()} : board.size();
    add(size.rows);
    add(size.cols);

    unsigned last_label = 0;
    for (const std::optional<Symbol> no_tile : {problem.input.alphabet.empty, problem.input.alphabet.obstacle})
        if (no_tile) labels[*no_tile] = ++last_label;
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            const Symbol symbol = board.symbol(way.source_of({row, col}, board.size()));
            if (labels[symbol] == 0) labels[symbol] = ++last_label;
            add(problem.symmetries.relabel ? labels[symbol] : symbol);
        }
    }
    return bytes;
}

Query oriented_query(const Queries& format, Query query, Size size, Orientation way) {
    std::vector<int*> rows;
    std::vector<int*> cols;
    for (std::size_t index = 0; index < query.size(); ++index) {
        if (format.fields[index].kind == QueryField::Kind::row) rows.push_back(&query[index]);
        if (format.fields[index].kind == QueryField::Kind::col) cols.push_back(&query[index]);
    }
    for (int* const row : rows) *row = way.flipped ? size.rows + 1 - *row : *row;
    for (int* const col : cols) *col = way.mirrored ? size.cols + 1 - *col : *col;
    for (std::size_t index = 0; way.transposed && index < std::min(rows.size(), cols.size()); ++index)
        std::swap(*rows[index], *cols[index]);
    return query;
}

/// A table of labels for characters, which is much quicker than a map.
struct CharacterLabels {
    std::array<unsigned char, UCHAR_MAX + 1> labels{};

    unsigned char& operator[](Symbol symbol) { return labels[static_cast<unsigned char>(symbol)]; }
};

}  // namespace

std::uint64_t twin_key(const Problem& problem, const Instance& instance) {
    const Board& board = instance.board;
    Hash shared;
    shared.add(problem.label()).add(fmt::to_string(fmt::join(instance.values, " ")));

    constexpr int orientations = 8;
    std::uint64_t least = UINT64_MAX;
    for (int bits = 0; bits < orientations; ++bits) {
        const Orientation way{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
        if (!way.is_among(problem.symmetries)) continue;
        Hash hash = shared;
        hash.add(board.has_numbers() ? oriented_cells(problem, board, way, std::unordered_map<Symbol, unsigned>())
                                     : oriented_cells(problem, board, way, CharacterLabels()));
        for (const Query& query : instance.queries)
            hash.add(fmt::to_string(
                fmt::join(oriented_query(problem.input.queries.value(), query, board.size(), way), " ")));
        least = std::min(least, hash.value());
    }
    return least;
}

}  // namespace tilesmith
