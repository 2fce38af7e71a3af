#include "solver/format/call_text.hpp"

#include <algorithm>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "solver/base/text.hpp"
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
    std::vector<std::string> calls;
    for (const Record& record : file)
        calls.push_back(
            fmt::to_string(fmt::join(argument_literals(call, record), call.has_usual_name() ? ", " : "\n")));
    // Without the comma, bare numbers might be read as an input file.
    return fmt::format("{}\n", fmt::join(calls, ",\n"));
}

std::string file_of_call_text(const schema::Call& call, std::string_view text) {
    return file_of_arguments(call, parse_literals(with_plain_spaces(text), call));
}

bool holds_arguments(std::string_view text, const Problem& problem) {
    const auto is_input = [&](std::string_view file) { return read_by_format(file, problem.input).index() == 0; };
    if (!problem.call || problem.call->is_of_game || std::ssize(text) > schema::most_bytes || is_input(text))
        return false;
    // A sign that the input itself may have tells nothing.
    const auto is_telling = [&](char sign) {
        return text.find(sign) != std::string_view::npos &&
               std::ranges::none_of(problem.input.tree->variables, [&](const schema::Variable& each) {
                   return each.type == schema::Type::character && is_among(sign, each.choices);
               });
    };
    try {
        return std::ranges::any_of(std::string_view("[{\"',="), is_telling) ||
               is_input(file_of_call_text(*problem.call, text));
    } catch (const schema::Mistake&) {
        return false;
    }
}

std::string answer_of_literals(const std::string& text, const schema::Call& call) {
    try {
        std::string answer;
        for (const Json& result : schema::parse_literals(text)) answer += answer_of_result(result, call.result);
        return text.find_first_of("[\":") == std::string::npos ? text : answer;
    } catch (const schema::Mistake&) {
        return text;  // It is written as plain lines.
    }
}

}  // namespace tilesmith
