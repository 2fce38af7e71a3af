#include "solver/schema/expression_text.hpp"

#include <fmt/ranges.h>

#include <map>

namespace tilesmith::schema {
namespace {

struct Infix {
    std::string_view sign;
    int binding = 0;
};

constexpr int binding_of_not = 3;
constexpr int binding_of_product = 6;
constexpr int tightest = 8;

std::optional<Infix> infix_of(Op op) {
    static const std::map<Op, Infix> all{{Op::either, {"or", 1}},  {Op::both, {"and", 2}},    {Op::below, {"<", 4}},
                                         {Op::at_most, {"<=", 4}}, {Op::above, {">", 4}},     {Op::at_least, {">=", 4}},
                                         {Op::equal, {"==", 4}},   {Op::unequal, {"!=", 4}},  {Op::among, {"in", 4}},
                                         {Op::add, {"+", 5}},      {Op::subtract, {"-", 5}},  {Op::multiply, {"*", 6}},
                                         {Op::divide, {"/", 6}},   {Op::remainder, {"%", 6}}, {Op::power, {"^", 7}}};
    const auto found = all.find(op);
    return found == all.end() ? std::nullopt : std::optional(found->second);
}

class ExpressionWriter {
public:
    ExpressionWriter(const Tree& tree, const Notation& notation) : tree_(tree), notation_(notation) {}

    /// In brackets if it binds less than `least`.
    std::string write(const Expression& expression, int least = 0) const {
        std::string text = notation_.part ? notation_.part(expression) : "";
        if (text.empty()) text = plain(expression);
        return binding_of(expression) < least ? '(' + text + ')' : text;
    }

private:
    static bool is_negation(const Expression& expression) {
        return expression.op == Op::subtract && is_same(expression.operands[0], constant(0));
    }

    static int binding_of(const Expression& expression) {
        if (expression.op == Op::opposite) return binding_of_not;
        if (expression.op == Op::constant && expression.type == Type::number &&
            (expression.number < 0 || as_power_of_ten(expression.number).second > 0))
            return as_power_of_ten(expression.number).first == 1 ? tightest - 1 : binding_of_product;
        return infix_of(expression.op).value_or(Infix{"", tightest}).binding;
    }

    std::string sign(Op op, std::string_view standard) const {
        const std::string own = notation_.sign ? notation_.sign(op) : "";
        return own.empty() ? std::string(standard) : own;
    }

    std::string plain(const Expression& expression) const {
        const std::vector<Expression>& operands = expression.operands;
        if (expression.op == Op::constant && expression.type != Type::number)
            return text_of({{expression.number, expression.number}}, expression.type, tree_);
        if (expression.op == Op::constant) {
            const auto [digits, power] = as_power_of_ten(expression.number);
            if (power == 0) return std::to_string(digits);
            return fmt::format("{}10^{}", digits == 1 ? "" : digits == -1 ? "-" : fmt::format("{}*", digits), power);
        }
        if (expression.op == Op::answer) return "answer";
        if (expression.op == Op::index) return expression.number == 0 ? "i" : "j";
        if (expression.op == Op::opposite) return sign(Op::opposite, "not") + ' ' + write(operands[0], tightest);
        if (is_negation(expression)) return sign(Op::subtract, "-") + write(operands[1], binding_of_product);
        if (const auto infix = infix_of(expression.op))
            return fmt::format("{} {} {}", write(operands[0], infix->binding + (expression.op == Op::power ? 1 : 0)),
                               sign(expression.op, infix->sign),
                               expression.op == Op::among ? text_of(expression.symbols, operands[0].type, tree_)
                                                          : write(operands[1], infix->binding + 1));
        if (expression.op == Op::name) return tree_.variables[expression.variable()].name;
        return expression.op == Op::item ? item(expression) : call(expression);
    }

    std::string item(const Expression& expression) const {
        std::string text = write(tree_.name(expression.variable()));
        for (const Expression& index : expression.operands)
            if (index.op != Op::index || index.number < 2) text += '[' + write(index) + ']';
        return text;
    }

    std::string call(const Expression& expression) const {
        std::vector<std::string> arguments;
        if (expression.reads_variable()) arguments.push_back(write(tree_.name(expression.variable())));
        if (!expression.symbols.empty())
            arguments.push_back(text_of(expression.symbols, tree_.variables[expression.variable()].type, tree_));
        for (const Expression& operand : expression.operands) arguments.push_back(write(operand));
        return fmt::format("{}({})", function_name(expression.op), fmt::join(arguments, ", "));
    }

    const Tree& tree_;
    const Notation& notation_;
};

}  // namespace

std::string text_of(const Expression& expression, const Tree& tree, const Notation& notation) {
    return ExpressionWriter(tree, notation).write(expression);
}

std::string text_of(const Symbols& symbols, Type type, const Tree& tree) {
    std::vector<std::string> all;
    for (const Interval run : symbols) {
        if (type == Type::number)
            all.push_back(run.is_point() ? std::to_string(run.lo) : fmt::format("{}..{}", run.lo, run.hi));
        for (Number symbol = run.lo; type != Type::number && symbol <= run.hi; ++symbol)
            all.push_back(spell(tree, type, symbol));
    }
    if (type == Type::number) return fmt::to_string(fmt::join(all, ", "));
    const std::string text = fmt::to_string(fmt::join(all, type == Type::word ? " " : ""));
    return fmt::format("{0}{1}{0}", text.find('\'') == std::string::npos ? '\'' : '"', text);
}

std::string_view function_name(Op op) {
    static const std::map<Op, std::string_view> all{
        {Op::lesser, "min"},    {Op::greater, "max"},    {Op::absolute, "abs"},  {Op::count, "count"},
        {Op::sum, "sum"},       {Op::minimum, "min"},    {Op::maximum, "max"},   {Op::distinct, "distinct"},
        {Op::sorted, "sorted"}, {Op::border, "border"},  {Op::inside, "inside"}, {Op::connected, "connected"},
        {Op::copies, "copies"}, {Op::settled, "settled"}};
    return all.at(op);
}

std::pair<Number, int> as_power_of_ten(Number number) {
    constexpr int least_power = 5;
    Number digits = number;
    int power = 0;
    for (; digits != 0 && digits % 10 == 0; digits /= 10) ++power;
    return power >= least_power && std::abs(digits) < 10 ? std::pair(digits, power) : std::pair(number, 0);
}

}  // namespace tilesmith::schema
