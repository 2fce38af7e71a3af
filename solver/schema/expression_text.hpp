#pragma once

#include <functional>
#include <string>

#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// How an expression is written. By default, as parse_condition() reads it.
struct Notation {
    /// Each of these may return an empty text to leave a part to the default.
    std::function<std::string(const Expression&)> part;
    std::function<std::string(Op)> sign;
};

std::string text_of(const Expression& expression, const Tree& tree, const Notation& notation = {});

/// "'SG'" or "0, 5", as the arguments of `count`.
std::string text_of(const Symbols& symbols, Type type, const Tree& tree);

std::string_view function_name(Op op);

/// A round number as its digits and its power of ten. Any other has the power 0.
std::pair<Number, int> as_power_of_ten(Number number);

}  // namespace tilesmith::schema
