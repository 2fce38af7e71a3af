#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/range.hpp"

namespace tilesmith {

/// Arithmetic over named whole numbers: + - * (or ×) / min max, and brackets. A division drops the remainder, and
/// one by 0 gives 0. No result goes beyond ±Range::unbounded.
class Formula {
public:
    /// Not explicit, because a number is a formula.
    Formula(int number = 0);
    /// Variable i is called `names[i]`. Throws an InputError that says what is wrong with the text.
    static Formula parse(std::string_view text, const std::vector<std::string>& names);

    int operator()(std::span<const int> variables) const;
    /// Holds every result while each variable stays within its range.
    Range over(std::span<const Range> variables) const;
    bool uses(int variable) const;
    bool is_number() const { return steps_.size() == 1 && steps_.front().operation == Operation::number; }

    /// As it was written.
    const std::string& text() const { return text_; }

    /// How another language writes a formula.
    struct Notation {
        std::function<std::string(int variable)> variable;
        std::string times = "*";
        std::function<std::string(int number)> number = [](int each) { return std::to_string(each); };
    };
    std::string write(const Notation& notation) const;

private:
    friend class FormulaParser;

    enum class Operation : std::uint8_t { number, variable, add, subtract, multiply, divide, min, max };
    struct Step {
        Operation operation;
        int operand = 0;
    };
    /// Bounds the nesting, and so the stack that running the steps takes.
    static constexpr int most_steps = 64;

    static int apply(Operation operation, std::int64_t a, std::int64_t b);
    template <class Value, class Leaf, class Combine>
    Value fold(Leaf leaf, Combine combine) const;

    std::vector<Step> steps_;  ///< In postfix order.
    std::string text_;
};

}  // namespace tilesmith
