#include "solver/model/twins.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <unordered_map>
#include <utility>

#include "solver/base/hash.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/problem.hpp"
#include "solver/schema/trail.hpp"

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
/// The grids of one input share their `labels`, which at first map any symbol to 0.
template <class Labels>
std::string oriented_cells(const Problem& problem, const Board& board, Orientation way, Labels& labels,
                           unsigned& last_label) {
    std::string bytes;
    bytes.reserve(board.area());
    const auto add = [&](std::uint64_t number) {
        constexpr unsigned more = 0x80;
        for (; number >= more; number /= more) bytes += static_cast<char>(number % more + more);
        bytes += static_cast<char>(number);
    };
    const Size size = way.transposed ? Size{board.cols(), board.rows()} : board.size();
    add(size.rows);
    add(size.cols);

    for (const std::optional<Symbol> no_tile : {problem.input.alphabet.empty, problem.input.alphabet.obstacle})
        if (no_tile && labels[*no_tile] == 0) labels[*no_tile] = ++last_label;
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            const Symbol symbol = board.symbol(way.source_of({row, col}, board.size()));
            if (labels[symbol] == 0) labels[symbol] = ++last_label;
            const bool fits_32_bits = symbol == static_cast<int>(symbol);
            add(problem.symmetries.relabel ? labels[symbol] : fits_32_bits ? static_cast<unsigned>(symbol) : symbol);
        }
    }
    return bytes;
}

/// A line that is no grid, with its rows and columns as they are laid down. It is empty if it has only such values as
/// every orientation shares.
std::string oriented_line(const schema::Tree& tree, const schema::Node& line, schema::Trail& trail, Size size,
                          Orientation way) {
    using Axis = schema::Traits::Axis;
    std::vector<std::string> words;
    std::map<int, std::size_t> places;
    bool is_shared = true;
    for (const schema::Field& field : line.fields) {
        places[field.variable] = words.size();
        if (field.variable < 0) {
            words.push_back(field.constant);
            continue;
        }
        const Axis axis = tree.traits[field.variable].axis;
        is_shared = is_shared && axis == Axis::none && tree.is_single(field.variable);
        const bool is_turned = (axis == Axis::row && way.flipped) || (axis == Axis::col && way.mirrored);
        const Symbol ends = (axis == Axis::row ? size.rows : size.cols) - 1 + 2 * tree.base;
        const schema::Items items = trail.take(field.variable);
        for (std::size_t index = 0; index < items.size(); ++index)
            words.push_back(std::to_string(is_turned ? ends - items[index] : items[index]));
    }
    if (way.transposed)
        for (const auto& [row, col] : cells_on(tree, line)) std::swap(words[places[row]], words[places[col]]);
    return is_shared ? "" : fmt::to_string(fmt::join(words, " "));
}

/// A table of labels for characters, which is much quicker than a map.
struct CharacterLabels {
    std::array<unsigned char, UCHAR_MAX + 1> labels{};

    unsigned char& operator[](Symbol symbol) { return labels[static_cast<unsigned char>(symbol)]; }
};

/// Adds the grids of an input in the order of the file, and its other lines.
void add_oriented(Hash& hash, const Problem& problem, const schema::Input& input, Size size, Orientation way) {
    const schema::Tree& tree = *problem.input.tree;
    std::unordered_map<Symbol, unsigned> labels;
    unsigned last_label = 0;
    schema::Trail trail(tree, input);
    const auto add_line = [&](const schema::Node& line) {
        const int grid = line.fields.empty() ? -1 : line.fields.back().variable;
        if (grid < 0 || tree.variables[grid].sizes.size() < 2) {
            if (const std::string text = oriented_line(tree, line, trail, size, way); !text.empty()) hash.add(text);
            return;
        }
        schema::Items layer = trail.take(grid);
        for (auto left = std::exchange(layer.shape.layers, 1); left > 0; --left, layer.first += layer.size())
            hash.add(oriented_cells(problem, board_of(tree.variables[grid], layer), way, labels, last_label));
    };
    for (const schema::Node& node : tree.lines) trail.walk(node, add_line);
}

}  // namespace

std::uint64_t twin_key(const Problem& problem, const Instance& instance) {
    const InputFormat& format = problem.input;
    const auto [relabel, mirror, flip, transpose] = problem.symmetries;
    if (format.form == InputFormat::Form::lines && (!format.grid || !(relabel || mirror || flip || transpose)))
        return board_id(problem, instance);
    Hash shared;
    shared.add(problem.label()).add(instance.text ? values_besides_sides(format, instance) : "");
    const schema::Input input = instance.text ? input_of(format, instance) : schema::Input{};
    constexpr int orientations = 8;
    std::uint64_t least = UINT64_MAX;
    for (int bits = 0; bits < orientations; ++bits) {
        const Orientation way{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
        if (!way.is_among(problem.symmetries)) continue;
        Hash hash = shared;
        CharacterLabels labels;
        unsigned last_label = 0;
        if (instance.text)
            add_oriented(hash, problem, input, instance.board.size(), way);
        else
            hash.add(oriented_cells(problem, instance.board, way, labels, last_label));
        least = std::min(least, hash.value());
    }
    return least;
}

}  // namespace tilesmith
