#pragma once

#include <string>
#include <vector>

#include "scope.hpp"

// The parts of the messages about a file that does not fit its description.
namespace tilesmith_schema {

inline std::string counted(Number count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

inline std::string describe(Interval range) {
    return std::to_string(range.lo) + (range.is_point() ? "" : " to " + std::to_string(range.hi));
}

// "A-Z, '.'"
inline std::string describe(const Schema& schema, Type type, const Symbols& symbols) {
    std::string text;
    for (const Interval run : symbols) {
        const bool is_listed = type == Type::word || (type == Type::character && run.hi - run.lo < 2);
        const std::string quote = type == Type::character ? "'" : "";
        for (Number symbol = run.lo; is_listed && symbol <= run.hi; ++symbol)
            text += ", " + quote + spell(schema, type, symbol) + quote;
        if (is_listed) continue;
        text += ", " + (type == Type::number ? describe(run)
                                             : spell(schema, type, run.lo) + '-' + spell(schema, type, run.hi));
    }
    return text.substr(std::min<std::size_t>(2, text.size()));
}

// Adds what the parts of a condition come to, such as "n is 5".
inline void add_facts(const Schema& schema, Scope& scope, const Expression& part, std::vector<std::string>& facts) {
    for (const Expression& operand : part.operands)
        if (!part.reads_all_items()) add_facts(schema, scope, operand, facts);
    if (part.op < Op::index || part.op == Op::answer || part.type == Type::truth) return;
    if (part.op == Op::item && scope.place_of_item(part) == Scope::nowhere) return;
    if (part.op == Op::index && part.number == 2) return;

    std::string name =
        part.op == Op::index ? std::string(1, "ij"[part.number]) : schema.variables[part.variable()].name;
    if (part.op == Op::item)
        for (const Expression& index : part.operands) name += '[' + std::to_string(scope.value_of(index)) + ']';
    if (part.op == Op::count) name = "the count in " + name;
    if (part.op == Op::sum) name = "the sum of " + name;
    if (part.op == Op::minimum || part.op == Op::maximum)
        name = (part.op == Op::minimum ? "the least of " : "the greatest of ") + name;
    const std::string quote = part.type == Type::number ? "" : "'";
    const std::string fact = name + " is " + quote + spell(schema, part.type, scope.value_of(part)) + quote;
    if (std::find(facts.begin(), facts.end(), fact) == facts.end()) facts.push_back(fact);
}

// For a promise that the scope has just found broken.
inline std::string describe_broken(const Schema& schema, Scope& scope, const Promise& promise) {
    const Breach breach = scope.breach;
    if (promise.condition.op >= Op::copies) return breach.cause;
    std::vector<std::string> facts;
    if (!breach.cause.empty()) facts.push_back(breach.cause);
    if (scope.is_off_grid) facts.emplace_back("an index is out of range");
    if (scope.calculator.has_overflowed) facts.emplace_back("a number goes beyond 64 bits");
    if (promise.is_about_answer) facts.push_back("the answer is '" + scope.answer->substr(0, 40) + '\'');
    add_facts(schema, scope, promise.condition, facts);
    std::string text =
        (promise.group.empty() ? "" : "in the group " + promise.group + ", ") + promise.text + " does not hold";
    for (const std::string& fact : facts) text += (&fact == &facts.front() ? ": " : ", ") + fact;
    return text;
}

}  // namespace tilesmith_schema
