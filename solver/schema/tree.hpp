#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/schema/assets/arithmetic.hpp"
#include "solver/schema/assets/input.hpp"

namespace tilesmith::schema {

using namespace tilesmith_schema;

/// No input or answer is larger.
inline constexpr Number most_mib = 64;
inline constexpr Number most_bytes = most_mib << 20;

inline constexpr Interval any_number{-INT64_MAX, INT64_MAX};
inline constexpr Interval no_numbers{any_number.hi, any_number.lo};

inline Interval hull(Interval a, Interval b) {
    return {std::min(a.lo, b.lo), std::max(a.hi, b.hi)};
}

/// What tilesmith knows of a variable, beyond what a validator needs.
struct Traits {
    enum class Axis { none, row, col };

    Interval widest = any_number;  ///< All that an item can be, whatever the other values are.
    bool is_named = true;          ///< Formulas can use it. The others count lines, or tell their kinds apart.
    bool is_size = false;          ///< The length of the file depends on it.
    Axis axis = Axis::none;        ///< For a row or a column of the first grid.
    /// Its bounds rest on later values, so a promise states them.
    bool has_promised_bounds = false;
};

struct Tree : Schema {
    std::vector<Traits> traits;  ///< For each variable.

    std::optional<int> find(std::string_view name) const;
    std::vector<std::string> names() const;
    /// The first grid of the file.
    std::optional<int> first_grid() const;
    /// Whether a board has one value of it.
    bool is_single(int variable) const { return variables[variable].sizes.empty() && variables[variable].repeat < 0; }
    Expression name(int variable) const { return {Op::name, variables[variable].type, variable}; }
};

/// Something wrong in the text of a description. It does not know where that text stands.
struct Mistake : std::runtime_error {
    template <class... Args>
    explicit Mistake(fmt::format_string<Args...> message, Args&&... args)
        : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)) {}
};

/// Calls `work`, and turns its Mistake into an InputError that begins with `place`.
template <class Work>
auto at_place(const std::string& place, Work work) {
    try {
        return work();
    } catch (const Mistake& mistake) {
        throw InputError("{}: {}", place, mistake.what());
    }
}

inline Expression constant(Number number) {
    return {.number = number};
}

inline Expression operation(Op op, std::vector<Expression> operands) {
    return {op, op >= Op::below ? Type::truth : Type::number, 0, std::move(operands)};
}

inline bool is_comparison(Op op) {
    return op >= Op::below && op <= Op::unequal;
}

bool is_same(const Expression& a, const Expression& b);

/// Calls `visit` with an expression and with each of its parts.
template <class Part, class Visit>
void for_each_part(Part& expression, const Visit& visit) {
    visit(expression);
    for (auto& operand : expression.operands) for_each_part(operand, visit);
}

bool uses(const Expression& expression, int variable);

/// Calls `visit` with each node, in the order of the file.
template <class Nodes, class Visit>
void for_each_node(Nodes& nodes, const Visit& visit) {
    for (auto& node : nodes) {
        visit(node);
        for_each_node(node.children, visit);
    }
}

/// The pairs of a row and a column on a line: its first row goes with its first column, and so on.
std::vector<std::pair<int, int>> cells_on(const Tree& tree, const Node& line);

}  // namespace tilesmith::schema
