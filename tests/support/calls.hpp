#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fmt/ranges.h>

#include "solver/schema/call.hpp"
#include "tests/support/descriptions.hpp"

namespace tilesmith::test {

/// Nothing for the few descriptions that no call fits.
inline std::optional<schema::Call> call_with_all_values(const InputFormat& format) {
    const schema::Tree& tree = *format.tree;
    std::vector<std::string> arguments;
    std::vector<bool> is_taken(tree.variables.size());
    schema::for_each_node(tree.lines, [&](const schema::Node& node) {
        std::vector<std::string> names;
        const auto take_names = [&](const schema::Node& line) {
            for (const schema::Field& field : line.fields)
                if (field.variable >= 0 && !is_taken[field.variable]) {
                    is_taken[field.variable] = true;
                    names.push_back(tree.variables[field.variable].name);
                }
        };
        take_names(node);
        if (node.kind == schema::Node::Kind::one_of) {
            std::ranges::for_each(node.children, take_names);
            names = {fmt::format("[{}]", fmt::join(names, ", "))};
        }
        arguments.insert(arguments.end(), names.begin(), names.end());
    });
    try {
        return schema::parse_call(fmt::format("solution({})", fmt::join(arguments, ", ")), format.tree);
    } catch (const schema::Mistake&) {
        return std::nullopt;
    }
}

}  // namespace tilesmith::test
