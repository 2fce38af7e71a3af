#include "solver/schema/literals.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <utility>

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>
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
        const bool is_escape = rest[at] == '\\' && at + 1 < rest.size();
        const char next = rest[is_escape ? ++at : at];
        if (is_escape && next == 'u') throw Mistake("write each character as itself, and not with \\u");
        text += is_escape && next == 's' ? ' ' : is_escape && next == 'n' ? '\n' : next;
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

/// Under a declared type, a string is put in quotes wherever a comparison of words would lose some of it.
std::string answer_text(const Json& item, bool is_declared, bool shares_line) {
    std::string text = item_text(item);
    const bool is_plain = !text.empty() && text.front() != '"' && text != "[]" && text == single_spaced(text) &&
                          !(shares_line && text.find(' ') != std::string::npos);
    if (!is_declared || is_plain) return text;
    for (const auto& [sign, escape] : {std::pair{"\\", "\\\\"}, {"\"", "\\\""}, {" ", "\\s"}, {"\n", "\\n"}})
        boost::replace_all(text, sign, escape);
    return '"' + text + '"';
}

void add_answer_lines(const Json& value, std::optional<ValueType> type, bool is_nested, std::string& answer) {
    const auto is_character = [](const Json& item) { return item.is_string() && item_text(item).size() == 1; };
    if (!value.is_array()) {
        answer += answer_text(value, type.has_value(), /*shares_line=*/false) + '\n';
    } else if (!is_nested || std::ranges::any_of(value, &Json::is_array)) {
        for (const Json& item : value) add_answer_lines(item, type, /*is_nested=*/true, answer);
    } else if (type ? type->item == ValueType::Item::character : std::ranges::all_of(value, is_character)) {
        std::string row;
        for (const Json& item : value) row += item_text(item);
        add_answer_lines(row, type, is_nested, answer);
    } else {
        std::vector<std::string> items;
        for (const Json& item : value) items.push_back(answer_text(item, type.has_value(), /*shares_line=*/true));
        answer += items.empty() ? "[]\n" : fmt::format("{}\n", fmt::join(items, " "));
    }
}

class LiteralReader {
public:
    explicit LiteralReader(std::string_view text) : text_(text) {
        // As a word processor or a web page has them.
        for (const auto& [sign, plain] : {std::pair{"“", "\""}, {"”", "\""}, {"‘", "'"}, {"’", "'"}, {"−", "-"}})
            boost::replace_all(text_, sign, plain);
        for (rest_ = trimmed(text_); !rest_.empty(); rest_ = trimmed(rest_)) read_token();
        if (open_lists_.size() > 1) throw Mistake("a list is not closed");
    }

    std::vector<Json> in_order_of(const Call& call) && {
        auto& values = open_lists_.front().get_ref<Json::array_t&>();
        const auto is_named = [&](const Argument& argument) {
            return places_.contains(argument.label) && places_.at(argument.label) < values.size();
        };
        if (values.size() != call.arguments.size() || !std::ranges::all_of(call.arguments, is_named))
            return std::move(values);
        std::vector<Json> ordered;
        ordered.reserve(values.size());
        for (const Argument& argument : call.arguments) ordered.push_back(values[places_.at(argument.label)]);
        return ordered;
    }

private:
    void read_token() {
        const char first = rest_.front();
        if (first == '"' || first == '\'') return open_lists_.back().push_back(take_quoted(rest_));
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n,;[]{}()=:\"'"));
        rest_ = trimmed(rest_.substr(std::max<std::size_t>(word.size(), 1)));
        // Outside all lists, a parenthesis is that of the call itself.
        const bool is_in_list = open_lists_.size() > 1;
        if (first == '[' || first == '{' || (first == '(' && is_in_list)) {
            if (std::ssize(open_lists_) > max_json_depth) throw Mistake("the limit is {} nested lists", max_json_depth);
            open_lists_.push_back(Json::array());
        } else if (first == ']' || first == '}' || (first == ')' && is_in_list)) {
            if (!is_in_list) throw Mistake("a '{}' closes no list", first);
            open_lists_.rbegin()[1].push_back(std::move(open_lists_.back()));
            open_lists_.pop_back();
        } else if (!word.empty() && rest_.substr(0, 1).find_first_of("=:(") == 0) {
            places_[std::string(word)] = open_lists_.front().size();
        } else if (!word.empty()) {
            open_lists_.back().push_back(bare_value(word));
        }
    }

    static Json bare_value(std::string_view word) {
        const Json value = bare_literal(word.substr(word.starts_with('+') ? 1 : 0));
        if (value.is_null()) throw Mistake("'{}' is neither a number nor a string in quotes", excerpt(word));
        constexpr double exact_below = 9e15;
        const bool is_whole = value.is_number_float() && std::abs(value.get<double>()) < exact_below &&
                              std::trunc(value.get<double>()) == value;
        return is_whole ? Json(value.get<Number>()) : value;
    }

    std::string text_;
    std::string_view rest_;
    std::vector<Json> open_lists_{Json::array()};
    std::map<std::string, std::size_t> places_;
};

}  // namespace

std::vector<Json> parse_literals(std::string_view text, const Call& call) {
    return LiteralReader(text).in_order_of(call);
}

std::string literal_text(const Json& value) {
    if (!value.is_array()) return dump_json(value);
    std::string text = "[";
    for (const Json& item : value) text.append(text.size() > 1 ? ", " : "").append(literal_text(item));
    return text + ']';
}

std::string answer_of_result(const Json& result, std::optional<ValueType> type) {
    std::string answer;
    add_answer_lines(result, type, /*is_nested=*/false, answer);
    return answer;
}

Json result_of_answer(std::string_view answer, ValueType type, bool is_declared) {
    const auto item_of = [&](std::string_view text) {
        if (type.is_text()) return Json(is_declared && text.starts_with('"') ? take_quoted(text) : std::string(text));
        Json bare = bare_literal(trimmed(text));
        if (bare.is_null()) throw Mistake("the answer '{}' is no {}", excerpt(answer), type.name());
        return bare;
    };
    if (type.depth == 0) return item_of(answer);
    Json list = Json::array();
    for (std::string_view rest = answer; !trimmed(rest).empty();) {
        if (type.depth == 1) {
            list.push_back(item_of(type.is_text() ? take_until(rest, '\n') : take_token(rest)));
            continue;
        }
        std::string_view line = take_until(rest, '\n');
        Json& row = list.emplace_back(Json::array());
        if (type.item == ValueType::Item::character)
            for (const char character : item_text(item_of(line))) row.push_back(std::string(1, character));
        else
            while (line != "[]" && !trimmed(line).empty()) row.push_back(item_of(take_token(line)));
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
