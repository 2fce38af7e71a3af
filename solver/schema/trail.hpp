#pragma once

#include <vector>

#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// Goes through a finished Input in the order of the file. An Input holds the count of each repeat and the shape of
/// each array, so this needs no formula, and works on one that an edit has left inconsistent.
class Trail {
public:
    Trail(const Tree& tree, const Input& input) : tree_(tree), input_(input), taken_(input.size()) {}

    /// The next value of a variable, as one item, or its next array.
    Items take(int variable) {
        auto& [items, shapes] = taken_[variable];
        const Column& column = input_[variable];
        const Items next{&column, items,
                         tree_.variables[variable].sizes.empty() ? Shape{1, 1, 1} : column.shapes[shapes++]};
        items += next.size();
        return next;
    }

    /// Calls `visit` with each line within a node. That must take the line's variables.
    template <class Visit>
    void walk(const Node& node, const Visit& visit) {
        if (node.kind == Node::Kind::line) return visit(node);
        const Number number = take(node.variable)[0];
        if (node.kind == Node::Kind::one_of) return visit(node.children[number]);
        if (node.kind == Node::Kind::definition) return;
        for (Number turn = 0; turn < number; ++turn)
            for (const Node& child : node.children) walk(child, visit);
        if (node.ending == Ending::closing_line) visit(Node{.fields = {{-1, node.closing_line}}});
    }

    void skip(const Node& node) {
        walk(node, [&](const Node& line) {
            for (const Field& field : line.fields)
                if (field.variable >= 0) take(field.variable);
        });
    }

private:
    const Tree& tree_;
    const Input& input_;
    std::vector<std::pair<std::size_t, std::size_t>> taken_;
};

}  // namespace tilesmith::schema
