#pragma once

#include <limits>

#include "tree.hpp"

namespace tilesmith_schema {

// Numbers go as far below 0 as above it.
const Number largest_number = std::numeric_limits<Number>::max();

// Works out formulas. A result beyond 64 bits becomes the largest number of its sign, and is noted.
struct Calculator {
    bool has_overflowed = false;

    // `leaf` gives what is neither a constant nor arithmetic.
    template <class Leaf>
    Number evaluate(const Expression& expression, const Leaf& leaf) {
        if (expression.op == Op::constant) return expression.number;
        if (expression.op >= Op::index) return leaf(expression);
        const Number a = evaluate(expression.operands.front(), leaf);
        if (expression.op == Op::among) return is_among(a, expression.symbols) ? 1 : 0;
        if ((expression.op == Op::both && a == 0) || (expression.op == Op::either && a != 0)) return a;
        return apply(expression.op, a, expression.operands.size() > 1 ? evaluate(expression.operands[1], leaf) : 0);
    }

    // A division drops the remainder, and one by 0 gives 0.
    Number apply(Op op, Number a, Number b) {
        Number result = 0;
        switch (op) {
            case Op::add: return checked(__builtin_add_overflow(a, b, &result), result, a < 0);
            case Op::subtract: return checked(__builtin_sub_overflow(a, b, &result), result, a < 0);
            case Op::multiply: return checked(__builtin_mul_overflow(a, b, &result), result, (a < 0) != (b < 0));
            case Op::divide: return b == 0 ? 0 : a / b;
            case Op::remainder: return b == 0 ? 0 : a % b;
            case Op::power: return power(a, b);
            case Op::lesser: return std::min(a, b);
            case Op::greater: return std::max(a, b);
            case Op::absolute: return std::max(a, -a);
            case Op::both:
            case Op::either: return b;
            case Op::opposite: return 1 - a;
            default: return compare(op, a, b) ? 1 : 0;
        }
    }

    template <class Value>
    static bool compare(Op op, Value a, Value b) {
        switch (op) {
            case Op::below: return a < b;
            case Op::at_most: return a <= b;
            case Op::above: return a > b;
            case Op::at_least: return a >= b;
            case Op::equal: return a == b;
            default: return a != b;
        }
    }

private:
    Number checked(bool overflows, const Number& result, bool is_negative) {
        if (!overflows && result >= -largest_number) return result;
        has_overflowed = true;
        return is_negative || !overflows ? -largest_number : largest_number;
    }

    Number power(Number base, Number exponent) {
        // Beyond this, only the sign can still change.
        const Number most_factors = 64;
        Number result = exponent < 0 ? 0 : 1;
        for (Number left = std::min(exponent, most_factors + exponent % 2); left > 0; --left)
            result = apply(Op::multiply, result, base);
        return result;
    }
};

}  // namespace tilesmith_schema
