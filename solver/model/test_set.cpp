#include "solver/model/test_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "solver/base/text.hpp"
#include "solver/schema/promises.hpp"

namespace tilesmith {

Constraints Limits::narrow(Constraints constraints) const {
    std::vector<Condition>& conditions = constraints.conditions;
    if (!rows.is_any()) conditions.push_back({"rows", to_string(rows), Quantity::rows, 0, open_interval(rows)});
    if (!cols.is_any()) conditions.push_back({"cols", to_string(cols), Quantity::cols, 0, open_interval(cols)});
    if (!alphabet.empty()) conditions.push_back({"alphabet", alphabet, Quantity::tiles});
    return constraints;
}

InputFormat Limits::narrow(const InputFormat& format) const {
    if (!format.grid) return format;
    schema::Tree tree = *format.tree;
    for (const auto& [which, own] : {std::pair(&Size::rows, rows), std::pair(&Size::cols, cols)}) {
        const Range widest = which == &Size::rows ? format.rows : format.cols;
        const Range wanted = widest & own & Range::at_most(max_side);
        const schema::Expression& side = format.side(which);
        schema::Variable* const named = side.op == schema::Op::name ? &tree.variables[side.variable()] : nullptr;
        if (wanted == widest) continue;
        if (named && named->least.op == schema::Op::constant && named->most.op == schema::Op::constant) {
            named->least.number = wanted.lo;
            named->most.number = wanted.hi;
            tree.traits[side.variable()].widest = {wanted.lo, wanted.hi};
        } else {
            add_promises(tree, schema::within(side, {wanted.lo, wanted.hi}, {widest.lo, widest.hi}).value());
        }
    }
    Alphabet symbols = format.alphabet;
    if (!alphabet.empty()) {
        symbols.tiles = Tiles::of_characters(alphabet);
        tree.variables[*format.grid].choices = cells_declaration({}, symbols, false).choices;
    }
    InputFormat narrowed(std::move(tree), format.form);
    narrowed.alphabet = std::move(symbols);
    narrowed.values = format.values;
    return narrowed;
}

std::optional<std::string> Limits::find_flaw(const Problem& problem, const Instance& instance) const {
    if (const auto flaw = problem.find_flaw(instance, max_side)) return flaw->cause;
    const Board& board = instance.board;
    if (!rows.contains(board.rows()) || !cols.contains(board.cols()))
        return fmt::format("the board is {}×{}, but the limits are {}", board.rows(), board.cols(),
                           narrow().to_flags());
    if (alphabet.empty()) return std::nullopt;
    Alphabet narrowed = problem.input.alphabet;
    narrowed.tiles = Tiles::of_characters(alphabet);
    const std::optional<Cell> cell = narrowed.find_foreign(board);
    if (!cell) return std::nullopt;
    return fmt::format("the board has the tile {}, but the alphabet is {}",
                       problem.input.alphabet.spell(board.symbol(*cell)), alphabet);
}

TestSet TestSet::of(const Problem& problem, std::string name) {
    return {&problem, std::move(name), std::string(problem.title), Limits::standard(problem)};
}

std::optional<std::string> find_dependency_flaw(const Group& group, std::span<const Group> earlier) {
    std::vector<std::string> names;
    for (const Group& other : earlier) names.push_back(other.name);
    for (const std::string& name : group.depends)
        if (std::ranges::count(names, name) == 0)
            return fmt::format("the group '{}' can depend only on earlier groups, and '{}' is none{}", group.name, name,
                               names.empty() ? "" : suggest_one_of(name, names));
    return std::nullopt;
}

std::vector<std::string> groups_to_pass(const Group& group, std::span<const Group> groups) {
    std::set<std::string> needed(group.depends.begin(), group.depends.end());
    std::vector<std::string> names{group.name};
    for (auto other = groups.rbegin(); other != groups.rend(); ++other) {
        if (!needed.contains(other->name)) continue;
        needed.insert(other->depends.begin(), other->depends.end());
        names.insert(names.begin(), other->name);
    }
    return names;
}

std::string case_name(std::size_t index, std::size_t count) {
    return fmt::format("{:0{}}", index + 1, std::max<std::size_t>(2, std::to_string(count).size()));
}

}  // namespace tilesmith
