#include "solver/model/input_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "solver/draw/domain.hpp"
#include "solver/schema/outlook.hpp"
#include "solver/schema/promises.hpp"

namespace tilesmith {
namespace {

std::optional<std::size_t> find_queries(const schema::Tree& tree) {
    using schema::Node;
    const auto last = std::find_if(tree.lines.rbegin(), tree.lines.rend(),
                                   [](const Node& node) { return node.kind != Node::Kind::definition; });
    if (last == tree.lines.rend() || last->kind != Node::Kind::repeat || last->children.size() != 1) return {};
    const auto is_number = [&](const schema::Field& field) {
        return field.variable >= 0 && tree.variables[field.variable].sizes.empty() &&
               tree.variables[field.variable].type == schema::Type::number;
    };
    const std::vector<schema::Field>& fields = last->children.front().fields;
    if (fields.empty() || !std::ranges::all_of(fields, is_number)) return {};
    return tree.lines.rend() - last - 1;
}

}  // namespace

InputFormat::InputFormat(schema::Tree described, Form written_as)
    : tree(std::make_shared<const schema::Tree>(std::move(described))),
      form(written_as),
      grid(tree->first_grid()),
      queries(find_queries(*tree)),
      space_([whole = tree] { return std::make_shared<const schema::Space>(*whole); }),
      ends_([space = space_] { return schema::reachable_ends(*space.get()); }) {
    for (int variable = 0; variable < std::ssize(tree->variables); ++variable)
        if (tree->traits[variable].is_named && tree->is_single(variable)) values.push_back(variable);
    if (!grid) return;
    alphabet = alphabet_of(*tree, *grid);
    const auto widest = [&](int Size::*which) {
        const Interval range = schema::Outlook(*tree, schema::widest_ranges(*tree)).of(side(which));
        constexpr Interval possible{0, schema::most_bytes};
        return Range{static_cast<int>(possible.clamp(range.lo)), static_cast<int>(possible.clamp(range.hi))};
    };
    rows = widest(&Size::rows);
    cols = widest(&Size::cols);
}

InputFormat InputFormat::plain(Range sides, Alphabet alphabet, Copies copies) {
    schema::TreeBuilder builder;
    builder.written = {"rows", "cols", "grid"};
    for (const char* const name : {"rows", "cols"})
        builder.declare(side_declaration(name, fmt::format("{}..{}", sides.lo, sides.hi)));
    builder.declare(cells_declaration("grid", alphabet, /*is_spaced=*/false));
    for (const char* const line : {"rows cols", "grid[rows][cols]"}) builder.add_line(line, {});
    schema::Tree tree = std::move(builder).finish({});
    add_tile_promises(tree, alphabet, copies, /*are_settled=*/false);
    InputFormat format(std::move(tree), Form::plain);
    format.alphabet = std::move(alphabet);
    return format;
}

const schema::Expression& InputFormat::side(int Size::*which) const {
    return tree->variables[grid.value()].sizes.rbegin()[which == &Size::rows ? 1 : 0];
}

bool InputFormat::is_side(int variable) const {
    const schema::Expression name = tree->name(variable);
    return grid && (schema::is_same(side(&Size::rows), name) || schema::is_same(side(&Size::cols), name));
}

Symbol InputFormat::symbol_offset() const {
    return !alphabet.has_numbers && tree->variables[grid.value()].type == schema::Type::number ? '0' : 0;
}

Alphabet alphabet_of(const schema::Tree& tree, int grid) {
    const schema::Variable& cells = tree.variables[grid];
    const Symbol offset = cells.is_packed && cells.type == schema::Type::number ? '0' : 0;
    Alphabet alphabet{.has_numbers = cells.type != schema::Type::character && !cells.is_packed};
    schema::Symbols tiles = cells.choices.empty() ? schema::Symbols{tree.traits[grid].widest} : cells.choices;
    // Contests nearly always write a free cell and a wall like this.
    for (const auto& [sign, blank] : {std::pair('.', &alphabet.empty), std::pair('#', &alphabet.obstacle)}) {
        if (cells.type != schema::Type::character || !is_among(sign, cells.choices)) continue;
        *blank = sign;
        if (!tiles.empty()) tiles = schema::Domain(tiles, schema::any_number).without({{sign, sign}});
    }
    for (const Interval run : tiles) alphabet.tiles.add({run.lo + offset, run.hi + offset});
    if (cells.type == schema::Type::word) alphabet.words = tree.words;
    return alphabet;
}

bool promises_answers(const InputFormat& format) {
    return std::ranges::any_of(format.tree->promises, &schema::Promise::is_about_answer);
}

schema::Declaration side_declaration(std::string name, std::string range) {
    const char* const noun = name == "rows" ? "the number of rows" : "the number of columns";
    return {.name = std::move(name), .range = std::move(range), .noun = noun};
}

schema::Declaration cells_declaration(std::string name, const Alphabet& alphabet, bool is_spaced) {
    schema::Declaration cells{.name = std::move(name),
                              .type = alphabet.has_numbers ? schema::Type::number : schema::Type::character,
                              .is_packed = !is_spaced,
                              .noun = "a cell"};
    for (const auto& blank : {alphabet.empty, alphabet.obstacle})
        if (blank) cells.choices.push_back({*blank, *blank});
    std::ranges::copy(alphabet.tiles.runs(), std::back_inserter(cells.choices));
    return cells;
}

void add_tile_promises(schema::Tree& tree, const Alphabet& alphabet, Copies copies, bool are_settled) {
    const auto add = [&](schema::Op op, std::vector<schema::Expression> operands) {
        if (alphabet.empty) operands.push_back(schema::constant(*alphabet.empty));
        add_promises(tree, {op, schema::Type::truth, *tree.first_grid(), std::move(operands), alphabet.tiles.runs()});
    };
    if (copies) add(schema::Op::copies, {schema::constant(*copies)});
    if (are_settled) add(schema::Op::settled, {});
}

}  // namespace tilesmith
