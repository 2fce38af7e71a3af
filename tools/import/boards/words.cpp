#include "tools/import/boards/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "solver/base/text.hpp"

namespace tilesmith::input {
namespace {

const std::map<std::string_view, std::string_view>& plain_spellings() {
    static const std::map<std::string_view, std::string_view> spellings{
        {"\u00A0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2007", " "}, {"\u2009", " "},
        {"\u202F", " "}, {"\u3000", " "}, {"\uFEFF", ""},  {"\u200B", ""},  {"\u200E", ""},
        {"\u200F", ""},  {"\u2060", ""},  {"\x1A", ""},    {"‘", "'"},      {"’", "'"},
        {"“", "\""},     {"”", "\""},     {"„", "\""},     {"…", "..."},    {"×", " x "},
        {"\u3009", ">"}, {"\u232A", ">"}, {"\u27E9", ">"}, {"→", "->"},     {"\u2212", "-"}};
    return spellings;
}

/// Unicode has a full-width form of each visible ASCII character, in the same order.
std::optional<char> narrow_twin(std::int32_t code_point) {
    constexpr std::int32_t first = U'！';
    constexpr std::int32_t last = U'～';
    if (code_point < first || code_point > last) return std::nullopt;
    return static_cast<char>(code_point - first + '!');
}

/// "12,345" as "12345"; other text as it is.
std::string without_thousands_marks(const std::string& text) {
    const auto groups = words_of(text, ",.' ");
    const auto is_group = [](std::string_view group) { return group.size() == 3 && is_all_digits(group); };
    if (groups.size() < 2 || groups[0].size() > 3 || !std::all_of(groups.begin() + 1, groups.end(), is_group))
        return text;
    return fmt::to_string(fmt::join(groups, ""));
}

}  // namespace

std::string tidied(std::string_view text) {
    const auto is_plain = [](char byte) { return is_ascii(byte) && byte != end_of_file_mark; };
    std::string result;
    for (;;) {
        const std::size_t plain = std::ranges::find_if_not(text, is_plain) - text.begin();
        result += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty()) return result;

        const auto [bytes, code_point] = first_character(text);
        if (const auto spelling = plain_spellings().find(bytes); spelling != plain_spellings().end())
            result += spelling->second;
        else if (const auto twin = narrow_twin(code_point))
            result += *twin;
        else
            result += bytes;
        text.remove_prefix(bytes.size());
    }
}

std::string_view stripped(std::string_view text, std::string_view set) {
    text.remove_prefix(std::min(text.find_first_not_of(set), text.size()));
    return text.substr(0, text.find_last_not_of(set) + 1);
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view breaks) {
    constexpr std::size_t most = std::size_t{8} * largest_side;  // Bounds the memory that a hostile line can take.
    std::vector<std::string_view> words;
    std::size_t start = text.find_first_not_of(breaks);
    while (start != std::string_view::npos && words.size() < most) {
        const std::size_t stop = text.find_first_of(breaks, start);
        words.push_back(text.substr(start, stop - start));
        start = text.find_first_not_of(breaks, stop);
    }
    return words;
}

bool is_all_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

bool is_number(std::string_view word) {
    if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
    const std::size_t point = word.find('.');
    return is_all_digits(word.substr(0, point)) &&
           (point == std::string_view::npos || is_all_digits(word.substr(point + 1)));
}

std::optional<std::int64_t> whole_number(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    if (has_any(word, "eE")) {
        double value = 0;
        const bool is_read =
            std::from_chars(word.data(), word.data() + word.size(), value).ptr == word.data() + word.size();
        if (!is_read || !(value >= 0 && value <= Range::unbounded) || value != std::floor(value)) return std::nullopt;
        return static_cast<std::int64_t>(value);
    }
    const std::string_view digits = word.substr(0, word.find_first_of(".,"));
    if (!is_all_digits(digits) || word.find_first_not_of('0', digits.size() + 1) != std::string_view::npos)
        return std::nullopt;
    constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
    return std::min(parse_unsigned(digits).value_or(largest), largest);
}

std::optional<Field> field_named(std::string_view name) {
    using enum Field;
    static const std::map<std::string, Field> fields{{"m", rows},
                                                     {"rows", rows},
                                                     {"height", rows},
                                                     {"n", cols},
                                                     {"cols", cols},
                                                     {"columns", cols},
                                                     {"width", cols},
                                                     {"board", board},
                                                     {"grid", board},
                                                     {"input", board},
                                                     {"입력값", board},
                                                     {"answer", answer},
                                                     {"result", answer},
                                                     {"return", answer},
                                                     {"expected", answer},
                                                     {"output", answer},
                                                     {"기댓값", answer},
                                                     {"기대값", answer},
                                                     {"expectedanswer", answer},
                                                     {"expectedresult", answer},
                                                     {"정답", answer},
                                                     {"답", answer},
                                                     {"ans", answer},
                                                     {"예제출력", answer},
                                                     {"expectedoutput", answer},
                                                     {"sampleoutput", answer}};
    constexpr std::size_t longest_name = 40;  // Spares the work below for the rows of a board.
    if (name.size() > longest_name) return std::nullopt;
    // "**Expected_Answer**" and "Board (rows)" name fields too.
    std::string key = lower_case(name.substr(0, name.ends_with(')') ? name.find('(') : name.size()));
    std::erase_if(key, [](char character) { return is_one_of(character, " \t_-*`\"'#:"); });
    const auto found = fields.find(key);
    return found == fields.end() ? std::nullopt : std::optional(found->second);
}

bool is_heading(std::string_view text) {
    static const std::set<std::string> headings{"answer", "board",  "boards", "case",   "end",  "example", "grid",
                                                "input",  "output", "puzzle", "sample", "test", "testcase"};
    const std::size_t length = std::ranges::find_if_not(text, is_letter) - text.begin();
    return headings.contains(lower_case(text.substr(0, length))) && !text.substr(length).starts_with('*');
}

std::optional<std::string> standard_answer(std::string_view text, const Problem& problem) {
    std::string answer;
    for (const char character : upper_case(stripped(text, " \t\r\n\"'`"))) {
        if (!is_one_of(character, " \t\r\n"))
            answer += character;
        else if (!answer.ends_with(' '))
            answer += ' ';
    }
    if (answer.empty() || answer == unknown) return std::nullopt;
    if (!problem.answer_metric) return answer;
    const auto number = whole_number(without_thousands_marks(answer));
    return number && *number <= Range::unbounded ? std::to_string(*number) : answer;
}

bool resembles_answer(std::string_view text, const Problem& problem) {
    text = stripped(text, separators);
    if (problem.answer_metric) return is_number(text);
    const auto is_move = [](char character) { return is_digit(character) || character == ' '; };
    if (problem.needs_checker())
        return text == impossible || (has_any(text, " ") && std::ranges::all_of(text, is_move));
    return !text.empty() && std::ranges::all_of(text, is_upper);
}

}  // namespace tilesmith::input
