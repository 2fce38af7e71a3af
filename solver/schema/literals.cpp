#include "solver/schema/literals.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <utility>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith::schema {
namespace {

std::string take_quoted(std::string_view& rest) {
    std::string text;
    for (std::size_t at = 1; at < rest.size() && rest[at] != '\n'; ++at) {
        if (rest[at] == rest.front()) {
            rest.remove_prefix(at + 1);
            return text;
        }
        text += rest[at] == '\\' && at + 1 < rest.size() ? rest[++at] : rest[at];
    }
    throw Mistake("the string {} is not closed", excerpt(take_until(rest, '\n')));
}

/// Null unless it is a number or a truth value.
Json bare_literal(std::string_view word) {
    constexpr std::size_t longest = 400;
    const Json value = Json::parse(lower_case(word.substr(0, longest)), nullptr, /*allow_exceptions=*/false);
    return value.is_number() || value.is_boolean() ? value : Json();
}

std::string item_text(const Json& item) {
    return item.is_string() ? item.get<std::string>() : item.dump();
}

void add_answer_lines(const Json& value, bool is_nested, std::string& answer) {
    if (!value.is_array()) {
        answer += item_text(value) + '\n';
    } else if (!is_nested || std::ranges::any_of(value, &Json::is_array)) {
        for (const Json& item : value) add_answer_lines(item, /*is_nested=*/true, answer);
    } else {
        const auto is_character = [](const Json& item) { return item.is_string() && item_text(item).size() == 1; };
        std::vector<std::string> items(value.size());
        std::ranges::transform(value, items.begin(), item_text);
        answer += fmt::format("{}\n", fmt::join(items, std::ranges::all_of(value, is_character) ? "" : " "));
    }
}

}  // namespace

std::vector<Json> parse_literals(std::string_view text) {
    std::vector<Json> open_lists{Json::array()};
    for (std::string_view rest = trimmed(text); !rest.empty(); rest = trimmed(rest)) {
        const char first = rest.front();
        if (first == '"' || first == '\'') {
            open_lists.back().push_back(take_quoted(rest));
            continue;
        }
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,;[]{}()=:\"'"));
        rest = trimmed(rest.substr(std::max<std::size_t>(word.size(), 1)));
        if (first == '[' || first == '{') {
            if (std::ssize(open_lists) > max_json_depth) throw Mistake("the limit is {} nested lists", max_json_depth);
            open_lists.push_back(Json::array());
        } else if (first == ']' || first == '}') {
            if (open_lists.size() == 1) throw Mistake("a '{}' closes no list", first);
            open_lists.rbegin()[1].push_back(std::move(open_lists.back()));
            open_lists.pop_back();
        } else if (!word.empty() && rest.find_first_of("=:(") != 0) {
            open_lists.back().push_back(bare_literal(word));
            if (open_lists.back().back().is_null())
                throw Mistake("'{}' is no number, and a string needs quotes", excerpt(word));
        }
    }
    if (open_lists.size() > 1) throw Mistake("a list is not closed");
    return std::move(open_lists.front().get_ref<Json::array_t&>());
}

std::string literal_text(const Json& value) {
    if (!value.is_array()) return dump_json(value);
    std::string text = "[";
    for (const Json& item : value) text.append(text.size() > 1 ? ", " : "").append(literal_text(item));
    return text + ']';
}

std::string answer_of_result(const Json& result) {
    std::string answer;
    add_answer_lines(result, /*is_nested=*/false, answer);
    return answer;
}

Json result_of_answer(std::string_view answer, ValueType type) {
    if (type.depth == 0) {
        const Json bare = type.is_text() ? Json() : bare_literal(trimmed(answer));
        if (!type.is_text() && bare.is_null())
            throw Mistake("the answer '{}' is not what the function is to return", excerpt(answer));
        return type.is_text() ? Json(answer) : bare;
    }
    Json list = Json::array();
    const bool is_by_line = type.depth > 1 || type.item == ValueType::Item::string;
    for (std::string_view rest = answer; !trimmed(rest).empty();) {
        if (!is_by_line && type.item == ValueType::Item::character) {
            rest = trimmed(rest);
            list.push_back(rest.substr(0, 1));
            rest.remove_prefix(1);
        } else if (type.depth == 2 && type.item == ValueType::Item::string) {
            Json& row = list.emplace_back(Json::array());
            for (std::string_view line = take_until(rest, '\n'); !trimmed(line).empty();)
                row.push_back(take_token(line));
        } else {
            list.push_back(
                result_of_answer(is_by_line ? take_until(rest, '\n') : take_token(rest), {type.item, type.depth - 1}));
        }
    }
    return list;
}

ValueType type_of_answers(std::span<const std::string_view> answers) {
    bool are_numbers = true;
    bool are_truths = true;
    bool has_several_lines = false;
    bool has_long_line = false;
    bool has_empty = false;
    for (const std::string_view answer : answers) {
        has_empty = has_empty || trimmed(answer).empty();
        has_several_lines = has_several_lines || trimmed(answer).find('\n') != std::string_view::npos;
        has_long_line = has_long_line || answer.find(' ') != std::string_view::npos;
        for (std::string_view rest = answer, word; !(word = take_token(rest)).empty();) {
            const Json value = bare_literal(word);
            // A long string of digits is no number, though JSON would take it for a fraction.
            are_numbers = are_numbers && value.is_number() && value.dump() == word;
            are_truths = are_truths && value.is_boolean() && value.dump() == word;
        }
    }
    using enum ValueType::Item;
    if (!are_numbers && !are_truths) return {string, has_several_lines ? 1 : 0};
    return {are_numbers ? number : truth, has_several_lines && has_long_line                ? 2
                                          : has_several_lines || has_long_line || has_empty ? 1
                                                                                            : 0};
}

}  // namespace tilesmith::schema
