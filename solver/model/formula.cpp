#include "solver/model/formula.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {

/// Recursive descent, which writes each operation after its operands.
class FormulaParser {
public:
    FormulaParser(std::string_view text, const std::vector<std::string>& names)
        : quoted_(excerpt(text)), rest_(text), names_(names) {}

    std::vector<Formula::Step> parse() {
        sum();
        if (!trimmed(rest_).empty()) refuse("+, -, * or /");
        return steps_;
    }

private:
    using Operation = Formula::Operation;

    [[noreturn]] void refuse(std::string_view wanted) const {
        const std::string_view found = trimmed(rest_);
        throw InputError("in '{}', expected {} {}", quoted_, wanted,
                         found.empty() ? "at the end" : fmt::format("at '{}'", excerpt(found)));
    }

    [[noreturn]] void refuse_length() const { throw InputError("'{}' is too long for a formula", quoted_); }

    bool take(std::string_view token) {
        rest_ = trimmed(rest_);
        if (!rest_.starts_with(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    void expect(std::string_view token) {
        if (!take(token)) refuse(fmt::format("'{}'", token));
    }

    void emit(Operation operation, int operand = 0) {
        if (std::ssize(steps_) == Formula::most_steps) refuse_length();
        steps_.push_back({operation, operand});
    }

    void sum() {
        product();
        for (bool adds = false; (adds = take("+")) || take("-");) {
            product();
            emit(adds ? Operation::add : Operation::subtract);
        }
    }

    void product() {
        factor();
        for (bool divides = false; (divides = take("/")) || take("*") || take("×");) {
            factor();
            emit(divides ? Operation::divide : Operation::multiply);
        }
    }

    void factor() {
        if (++factors_ > Formula::most_steps) refuse_length();
        if (take("-")) return negative();
        if (!take("(")) return word();
        sum();
        expect(")");
    }

    /// A negative number is one step, and any other -x is 0 - x.
    void negative() {
        emit(Operation::number, 0);
        const std::size_t start = steps_.size();
        factor();
        if (steps_.size() > start + 1 || steps_.back().operation != Operation::number) return emit(Operation::subtract);
        steps_[start - 1].operand = -steps_.back().operand;
        steps_.pop_back();
    }

    void word() {
        const auto in_word = [](unsigned char each) { return std::isalnum(each) != 0 || each == '_'; };
        const std::string_view name = rest_.substr(0, std::ranges::find_if_not(rest_, in_word) - rest_.begin());
        if (name.empty()) refuse("a number or a name");
        rest_.remove_prefix(name.size());
        if (const auto known = std::ranges::find(names_, name); known != names_.end())
            return emit(Operation::variable, static_cast<int>(known - names_.begin()));
        if (name == "min" || name == "max") return call(name == "min" ? Operation::min : Operation::max);
        if (std::isdigit(static_cast<unsigned char>(name.front())) == 0)
            throw InputError("in '{}', '{}' is not known here{}", quoted_, excerpt(name),
                             names_.empty() ? "" : suggest_one_of(name, names_));
        const auto number = parse_unsigned(name);
        if (!number || *number > Range::unbounded)
            throw InputError("in '{}', '{}' is not a whole number up to {}", quoted_, excerpt(name), Range::unbounded);
        emit(Operation::number, static_cast<int>(*number));
    }

    void call(Operation function) {
        expect("(");
        sum();
        expect(",");
        sum();
        expect(")");
        emit(function);
    }

    std::string quoted_;
    std::string_view rest_;
    const std::vector<std::string>& names_;
    std::vector<Formula::Step> steps_;
    int factors_ = 0;  ///< Brackets and signs nest before they add a step, so they have a count of their own.
};

Formula::Formula(int number) : steps_{{Operation::number, number}}, text_(std::to_string(number)) {}

Formula Formula::parse(std::string_view text, const std::vector<std::string>& names) {
    Formula formula;
    formula.steps_ = FormulaParser(text, names).parse();
    formula.text_ = trimmed(text);
    return formula;
}

inline int Formula::apply(Operation operation, std::int64_t a, std::int64_t b) {
    const auto result = [&] {
        switch (operation) {
            case Operation::add: return a + b;
            case Operation::subtract: return a - b;
            case Operation::multiply: return a * b;
            case Operation::divide: return std::int64_t{b == 0 ? 0 : static_cast<int>(a) / static_cast<int>(b)};
            case Operation::min: return std::min(a, b);
            default: return std::max(a, b);
        }
    };
    return static_cast<int>(std::clamp<std::int64_t>(result(), -Range::unbounded, Range::unbounded));
}

template <class Value, class Leaf, class Combine>
Value Formula::fold(Leaf leaf, Combine combine) const {
    std::array<Value, most_steps> stack;
    std::size_t height = 0;
    for (const Step step : steps_) {
        if (step.operation == Operation::number || step.operation == Operation::variable) {
            stack[height++] = leaf(step);
        } else {
            --height;
            stack[height - 1] = combine(step.operation, stack[height - 1], stack[height]);
        }
    }
    return stack[height - 1];
}

int Formula::operator()(std::span<const int> variables) const {
    return fold<int>(
        [&](Step step) { return step.operation == Operation::number ? step.operand : variables[step.operand]; },
        [](Operation operation, int a, int b) { return apply(operation, a, b); });
}

Range Formula::over(std::span<const Range> variables) const {
    const auto leaf = [&](Step step) {
        return step.operation == Operation::number ? Range::exactly(step.operand) : variables[step.operand];
    };
    // Each operation has its extremes at its operands' ends, or for a division, next to 0.
    return fold<Range>(leaf, [](Operation operation, Range a, Range b) {
        Range results{Range::unbounded, -Range::unbounded};
        for (const int left : {a.lo, a.hi}) {
            for (const int right : {b.lo, b.hi, b.clamp(-1), b.clamp(1)}) {
                const int result = apply(operation, left, right);
                results = {std::min(results.lo, result), std::max(results.hi, result)};
            }
        }
        return results;
    });
}

bool Formula::uses(int variable) const {
    return std::ranges::any_of(
        steps_, [&](Step step) { return step.operation == Operation::variable && step.operand == variable; });
}

std::string Formula::write(const Notation& notation) const {
    enum Binding { as_sum, as_product, as_whole };
    struct Part {
        std::string text;
        Binding binding = as_whole;

        std::string within(int least) const { return binding < least ? '(' + text + ')' : text; }
    };
    const auto leaf = [&](Step step) {
        return Part{step.operation == Operation::number ? notation.number(step.operand)
                                                        : notation.variable(step.operand)};
    };
    const auto combine = [&](Operation operation, const Part& a, const Part& b) {
        const auto infix = [&](std::string_view sign, Binding binding) {
            return Part{fmt::format("{} {} {}", a.within(binding), sign, b.within(binding + 1)), binding};
        };
        switch (operation) {
            case Operation::add: return infix("+", as_sum);
            case Operation::subtract: return infix("-", as_sum);
            case Operation::multiply: return infix(notation.times, as_product);
            case Operation::divide: return infix("/", as_product);
            default: break;
        }
        return Part{fmt::format("{}({}, {})", operation == Operation::min ? "min" : "max", a.text, b.text)};
    };
    return fold<Part>(leaf, combine).text;
}

}  // namespace tilesmith
