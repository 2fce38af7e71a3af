#include "solver/schema/tree.hpp"

#include <algorithm>

namespace tilesmith::schema {

std::optional<int> Tree::find(std::string_view name) const {
    for (int variable = 0; variable < std::ssize(variables); ++variable)
        if (traits[variable].is_named && variables[variable].name == name) return variable;
    return std::nullopt;
}

std::vector<std::string> Tree::names() const {
    std::vector<std::string> all;
    for (std::size_t variable = 0; variable < variables.size(); ++variable)
        if (traits[variable].is_named) all.push_back(variables[variable].name);
    return all;
}

std::optional<int> Tree::first_grid() const {
    std::optional<int> first;
    for_each_node(lines, [&](const Node& node) {
        for (const Field& field : node.fields)
            if (!first && field.variable >= 0 && variables[field.variable].sizes.size() > 1) first = field.variable;
    });
    return first;
}

bool is_same(const Expression& a, const Expression& b) {
    return a.op == b.op && a.number == b.number && a.symbols == b.symbols &&
           std::ranges::equal(a.operands, b.operands, is_same);
}

bool uses(const Expression& expression, int variable) {
    return (expression.reads_variable() && expression.variable() == variable) ||
           std::ranges::any_of(expression.operands, [&](const Expression& each) { return uses(each, variable); });
}

std::vector<std::pair<int, int>> cells_on(const Tree& tree, const Node& line) {
    std::vector<int> rows;
    std::vector<int> cols;
    for (const Field& field : line.fields) {
        const Traits::Axis axis = field.variable < 0 ? Traits::Axis::none : tree.traits[field.variable].axis;
        if (axis != Traits::Axis::none) (axis == Traits::Axis::row ? rows : cols).push_back(field.variable);
    }
    std::vector<std::pair<int, int>> cells(std::min(rows.size(), cols.size()));
    for (std::size_t index = 0; index < cells.size(); ++index) cells[index] = {rows[index], cols[index]};
    return cells;
}

}  // namespace tilesmith::schema
