#include "tools/export/schema_code.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>

#include "tools/export/cpp_code.hpp"

namespace tilesmith {
namespace {

using schema::Ending;
using schema::Expression;
using schema::Field;
using schema::Node;
using schema::Op;
using schema::Promise;
using schema::Sweep;
using schema::Total;
using schema::Type;
using schema::Variable;

template <class Items, class Write>
CodeList each_as_code(const Items& items, Write write) {
    CodeList code;
    for (const auto& item : items) code.push_back(write(item));
    return code;
}

template <class Items, class Write>
std::string list_code(const Items& items, Write write) {
    return fmt::format("{{{}}}", fmt::join(each_as_code(items, write), ", "));
}

std::string type_code(Type type) {
    constexpr std::array names{"number", "character", "word", "truth"};
    return fmt::format("Type::{}", names.at(static_cast<std::size_t>(type)));
}

std::string ending_code(Ending ending, const std::string& closing_line) {
    constexpr std::array names{"counted", "closing_line", "end_of_file"};
    return fmt::format("Ending::{}, {}", names.at(static_cast<std::size_t>(ending)), string_code(closing_line));
}

std::string expression_code(const Expression& expression) {
    constexpr std::array names{"constant", "add",     "subtract", "multiply", "divide",    "remainder", "power",
                               "lesser",   "greater", "absolute", "below",    "at_most",   "above",     "at_least",
                               "equal",    "unequal", "among",    "both",     "either",    "opposite",  "index",
                               "answer",   "name",    "item",     "count",    "sum",       "minimum",   "maximum",
                               "distinct", "sorted",  "border",   "inside",   "connected", "copies",    "settled"};
    static_assert(names.size() == static_cast<std::size_t>(Op::settled) + 1);
    if (expression.op == Op::constant && expression.type == Type::number)
        return fmt::format("constant({})", expression.number);
    return fmt::format("Expression{{Op::{}, {}, {}, {}, {}}}", names.at(static_cast<std::size_t>(expression.op)),
                       type_code(expression.type), expression.number, list_code(expression.operands, expression_code),
                       list_code(expression.symbols, interval_code));
}

std::string variable_code(const Variable& variable) {
    return fmt::format("Variable{{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}}}", string_code(variable.name),
                       type_code(variable.type), expression_code(variable.least), expression_code(variable.most),
                       list_code(variable.choices, interval_code), variable.is_packed,
                       list_code(variable.sizes, expression_code), variable.repeat, string_code(variable.noun),
                       variable.is_measured);
}

std::string node_code(const Node& node) {
    constexpr std::array kinds{"line", "definition", "one_of", "repeat"};
    const auto field_code = [](const Field& field) {
        return fmt::format("Field{{{}, {}}}", field.variable, string_code(field.constant));
    };
    return fmt::format("Node{{Node::Kind::{}, {}, {}, {}, {{{}}}, {}}}", kinds.at(static_cast<std::size_t>(node.kind)),
                       node.variable, list_code(node.fields, field_code), list_code(node.children, node_code),
                       fmt::join(node.promises, ", "), ending_code(node.ending, node.closing_line));
}

std::string promise_code(const Promise& promise) {
    const auto sweep_code = [](Sweep sweep) { return fmt::format("Sweep{{{}, {}}}", sweep.variable, sweep.dimension); };
    return fmt::format("Promise{{{}, {}, {}, {}, {}}}", string_code(promise.text), expression_code(promise.condition),
                       list_code(promise.sweeps, sweep_code), string_code(promise.group), promise.is_about_answer);
}

std::string total_code(const Total& total) {
    return fmt::format("Total{{{}, {}, {}}}", string_code(total.text), expression_code(total.term), total.most);
}

}  // namespace

Json schema_code(const schema::Tree& tree) {
    const schema::Boards& boards = tree.boards;
    const auto word_code = [](const std::string& word) { return fmt::format("std::string({})", string_code(word)); };
    return {
        {"variables", on_own_lines(each_as_code(tree.variables, variable_code))},
        {"lines", on_own_lines(each_as_code(tree.lines, node_code))},
        {"promises", on_own_lines(each_as_code(tree.promises, promise_code))},
        {"words", on_own_lines(each_as_code(tree.words, word_code))},
        {"base", tree.base},
        {"boards", fmt::format("{}, {}, {}", interval_code(boards.count),
                               ending_code(boards.ending, boards.closing_line), list_code(boards.totals, total_code))}};
}

std::string interval_code(schema::Interval interval) {
    return fmt::format("Interval{{{}, {}}}", interval.lo, interval.hi);
}

}  // namespace tilesmith
