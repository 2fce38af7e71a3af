#include "solver/format/call_text.hpp"

#include <algorithm>
#include <variant>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "solver/schema/call_arguments.hpp"
#include "solver/schema/literals.hpp"

namespace tilesmith {

std::vector<std::string> argument_literals(const schema::Call& call, const Record& record) {
    std::vector<std::string> literals;
    for (const Json& argument : arguments_of(call, input_of(record.problem->input, record)))
        literals.push_back(schema::literal_text(argument));
    return literals;
}

std::string call_text(const schema::Call& call, FileView file) {
    std::string text;
    for (const Record& record : file)
        text += fmt::format("{}\n", fmt::join(argument_literals(call, record), call.has_usual_name() ? ", " : "\n"));
    return text;
}

bool holds_arguments(std::string_view text, const Problem& problem) {
    if (!problem.call || problem.input.is_plain()) return false;
    // A sign that the input itself may have tells nothing.
    const auto is_telling = [&](char sign) {
        return text.find(sign) != std::string_view::npos &&
               std::ranges::none_of(problem.input.tree->variables, [&](const schema::Variable& each) {
                   return each.type == schema::Type::character && is_among(sign, each.choices);
               });
    };
    const bool may_be = std::ranges::any_of(std::string_view("[{\"',="), is_telling);
    return may_be && std::holds_alternative<Violation>(read_by_format(text, problem.input));
}

std::string answer_of_literals(const std::string& text) {
    try {
        std::string answer;
        for (const Json& result : schema::parse_literals(text)) answer += schema::answer_of_result(result);
        return text.find_first_of("[\"") == std::string::npos ? text : answer;
    } catch (const schema::Mistake&) {
        return text;  // It is written as plain lines.
    }
}

}  // namespace tilesmith
