#include "tools/export/input_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <string_view>
#include <utility>

#include "solver/base/text.hpp"
#include "solver/schema/expression_text.hpp"
#include "tools/export/markup.hpp"

namespace tilesmith {
namespace {

using schema::Expression;
using schema::Op;

std::string superscript(std::int64_t number) {
    constexpr std::array<std::string_view, 10> digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string text;
    for (const char digit : std::to_string(number)) text += digits.at(digit - '0');
    return text;
}

std::string in_italics(std::string_view name) {
    return fmt::format("*{}*", escape_text(name, Markup::markdown));
}

}  // namespace

InputWording::InputWording(const InputFormat& format, const Passages& passages)
    : tree_(*format.tree), passages_(passages) {
    for (const auto& [rows, cols] : {std::pair("m", "n"), std::pair("H", "W")}) {
        if (format.form == InputFormat::Form::lines || tree_.find(rows) || tree_.find(cols)) continue;
        tree_.variables[*tree_.find("rows")].name = rows;
        tree_.variables[*tree_.find("cols")].name = cols;
        break;
    }
    schema::for_each_node(tree_.lines, [&](const schema::Node& node) {
        if (node.kind != schema::Node::Kind::repeat) return;
        if (const schema::Variable& count = tree_.variables[node.variable]; !schema::is_same(count.least, count.most)) {
            tree_.variables[node.variable].name = unused_name("q");
            tree_.traits[node.variable].is_named = true;
        }
        for (const schema::Field& field : node.children.front().fields)
            if (is_written_out(node)) indexed_.insert(field.variable);
    });
}

std::string InputWording::unused_name(const std::string& wanted) const {
    std::string name = tree_.find(wanted) ? upper_case(wanted) : wanted;
    for (int number = 2; tree_.find(name); ++number) name = wanted + std::to_string(number);
    return name;
}

bool InputWording::is_written_out(const schema::Node& repeat) const {
    const schema::Node& line = repeat.children.front();
    return repeat.children.size() == 1 && !line.fields.empty() &&
           std::ranges::all_of(line.fields, [&](const schema::Field& field) {
               return field.variable < 0 || tree_.variables[field.variable].sizes.empty();
           });
}

std::string InputWording::name(int variable) const {
    return in_italics(tree_.variables[variable].name);
}

std::string InputWording::any_item(int variable) const {
    const std::size_t indexes = indexed_.contains(variable) ? 1 : tree_.variables[variable].sizes.size();
    constexpr std::array letters{"i", "j", "l"};
    std::string text = name(variable);
    for (std::size_t index = 0; index < indexes; ++index)
        text += '[' + in_italics(unused_name(letters.at(index))) + ']';
    return text;
}

std::string InputWording::listed(std::vector<std::string> items, const std::string& passage) const {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    const std::string last = items.back();
    items.pop_back();
    return say(passage, {{"others", fmt::to_string(fmt::join(items, ", "))}, {"last", last}});
}

std::string InputWording::alternatives(const schema::Symbols& symbols, schema::Type type) const {
    const auto spelled = [&](std::int64_t symbol) {
        if (type == schema::Type::number) return number_in_print(symbol);
        return type == schema::Type::character && symbol == ' ' ? say("space") : code_span(spell(tree_, type, symbol));
    };
    std::vector<std::string> items;
    for (const Interval run : symbols) {
        // Readers know what lies between two digits or two letters, but not between two signs.
        const auto is_within = [&](Interval known) { return (run & known) == run; };
        const bool is_known =
            type == schema::Type::number || (type == schema::Type::character &&
                                             (is_within({'0', '9'}) || is_within({'A', 'Z'}) || is_within({'a', 'z'})));
        if (is_known && run.lo < run.hi - 2)
            items.push_back(say("run", {{"first", spelled(run.lo)}, {"last", spelled(run.hi)}}));
        else
            for (std::int64_t step = 0; step <= run.hi - run.lo; ++step) items.push_back(spelled(run.lo + step));
    }
    return listed(std::move(items), "or");
}

std::string InputWording::in_words(const Expression& function) const {
    static const std::map<Op, std::string> keys{
        {Op::count, "count"},   {Op::sum, "sum"},       {Op::distinct, "distinct"},  {Op::sorted, "sorted"},
        {Op::border, "border"}, {Op::inside, "inside"}, {Op::connected, "connected"}};
    if (!keys.contains(function.op)) return {};
    std::vector<std::string> tuple{any_item(function.variable())};
    for (const Expression& other : function.op == Op::distinct ? function.operands : std::vector<Expression>{})
        tuple.push_back(any_item(other.variable()));
    const bool counts_value = function.op == Op::count && !function.operands.empty();
    return say("function." + keys.at(function.op),
               {{"name", name(function.variable())},
                {"symbols", counts_value ? formula(function.operands[0])
                                         : alternatives(function.symbols, tree_.variables[function.variable()].type)},
                {"is_pair", tuple.size() == 2},
                {"tuple", tuple.size() > 1 ? Json(fmt::format("({})", fmt::join(tuple, ", "))) : Json()}});
}

std::string InputWording::part(const Expression& expression, const std::string& line_index) const {
    const auto operand = [&](std::size_t place) { return formula(expression.operands[place], line_index); };
    switch (expression.op) {
        case Op::constant: return alternatives({{expression.number, expression.number}}, expression.type);
        case Op::answer: return say("about.answer");
        case Op::index:
            return expression.number == 2 ? line_index : in_italics(unused_name(expression.number == 0 ? "i" : "j"));
        case Op::name:
            return name(expression.variable()) +
                   (indexed_.contains(expression.variable()) && !line_index.empty() ? '[' + line_index + ']' : "");
        case Op::absolute: return fmt::format("\\|{}\\|", operand(0));
        case Op::minimum:
        case Op::maximum:
            return fmt::format("{}({})", expression.op == Op::minimum ? "min" : "max", name(expression.variable()));
        case Op::among:
            return say("among", {{"item", operand(0)},
                                 {"symbols", alternatives(expression.symbols, expression.operands[0].type)}});
        default: break;
    }
    if (expression.op == Op::item) {
        std::string text = name(expression.variable());
        for (std::size_t place = 0; place < expression.operands.size(); ++place) text += '[' + operand(place) + ']';
        return text;
    }
    if (expression.op == Op::power && expression.operands[0].op == Op::name &&
        expression.operands[1].op == Op::constant && expression.operands[1].number >= 0)
        return operand(0) + superscript(expression.operands[1].number);
    const std::string words = in_words(expression);
    return words.empty() ? "" : '(' + words + ')';
}

std::string InputWording::formula(const Expression& expression, const std::string& line_index) const {
    const std::map<Op, std::string> signs{{Op::at_most, "≤"},
                                          {Op::at_least, "≥"},
                                          {Op::equal, "="},
                                          {Op::unequal, "≠"},
                                          {Op::multiply, "×"},
                                          {Op::subtract, "−"},
                                          {Op::remainder, "mod"},
                                          {Op::both, say("sign.and")},
                                          {Op::either, say("sign.or")},
                                          {Op::opposite, say("sign.not")}};
    return text_of(expression, tree_,
                   {.part = [&](const Expression& each) { return part(each, line_index); },
                    .sign = [&](Op op) { return signs.contains(op) ? signs.at(op) : ""; }});
}

std::string InputWording::formula(const Expression& expression) const {
    return formula(expression, in_italics(unused_name("i")));
}

std::string InputWording::promise(const schema::Promise& promise) const {
    const Expression& condition = promise.condition;
    if (condition.reads_all_items()) {
        const std::string words = in_words(condition);
        const std::size_t first = std::islower(static_cast<unsigned char>(words.front())) != 0 ? 1 : 0;
        return upper_case(words.substr(0, first)) + words.substr(first) + '.';
    }
    const std::map<std::pair<Op, std::int64_t>, std::string> counts{
        {{Op::equal, 0}, "none"}, {{Op::equal, 1}, "one"}, {{Op::at_least, 1}, "some"}, {{Op::above, 0}, "some"}};
    if (schema::is_comparison(condition.op) && condition.operands[0].op == Op::count &&
        condition.operands[0].operands.empty() && condition.operands[1].op == Op::constant &&
        counts.contains({condition.op, condition.operands[1].number})) {
        const Expression& count = condition.operands[0];
        return say("contains." + counts.at({condition.op, condition.operands[1].number}),
                   {{"name", name(count.variable())},
                    {"symbols", alternatives(count.symbols, tree_.variables[count.variable()].type)}});
    }
    if ((condition.op == Op::equal || condition.op == Op::unequal) && condition.operands[0].op == Op::answer)
        return say(condition.op == Op::equal ? "answer.is" : "answer.is_not",
                   {{"value", formula(condition.operands[1])}});
    std::vector<std::string> indexes;
    for (int index = 0; index < 2 && !promise.sweeps.empty(); ++index)
        if (promise.sweeps[index].variable >= 0) indexes.push_back(in_italics(unused_name(index == 0 ? "i" : "j")));
    const std::string text = formula(condition, in_italics(unused_name(indexes.empty() ? "i" : "l")));
    return indexes.empty() ? text : say("for_all", {{"condition", text}, {"indexes", listed(indexes)}});
}

std::string number_in_print(std::int64_t number) {
    const auto [digits, power] = schema::as_power_of_ten(std::abs(number));
    const std::string sign = number < 0 ? "−" : "";
    if (power == 0) return sign + std::to_string(digits);
    return fmt::format("{}{}10{}", sign, digits == 1 ? "" : fmt::format("{} × ", digits), superscript(power));
}

}  // namespace tilesmith
