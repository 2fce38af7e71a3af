#include "solver/base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <span>

#include "solver/base/tokens.hpp"

namespace tilesmith {
namespace {

int columns_taken_by(UChar32 code_point) {
    if (code_point < 0) return 1;
    if ((U_GET_GC_MASK(code_point) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
    // macOS spells the Hangul in file names letter by letter, and a terminal joins the letters into one syllable.
    const int syllable_part = u_getIntPropertyValue(code_point, UCHAR_HANGUL_SYLLABLE_TYPE);
    if (syllable_part == U_HST_VOWEL_JAMO || syllable_part == U_HST_TRAILING_JAMO) return 0;
    const int width = u_getIntPropertyValue(code_point, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

/// The whole characters within the first `length` bytes of a text that has more.
std::string_view whole_characters(std::string_view text, std::size_t length) {
    auto end = static_cast<std::int32_t>(length);
    U8_SET_CP_START(reinterpret_cast<const std::uint8_t*>(text.data()), 0, end);
    return text.substr(0, end);
}

std::string escaped_byte(char byte) {
    switch (byte) {
        case '\n': return "\\n";
        case '\r': return "\\r";
        case '\t': return "\\t";
        default: return fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
}

std::string shift_case(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& character : result)
        if (character >= from && character - from <= 'z' - 'a') character = static_cast<char>(character - from + to);
    return result;
}

/// Edits between two words, where swapping neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replace});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

}  // namespace

Character first_character(std::string_view text) {
    if (text.empty()) return {};
    std::size_t length = 0;
    UChar32 code_point = 0;
    U8_NEXT(text, length, text.size(), code_point);
    return {text.substr(0, length), code_point};
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) text.remove_prefix(first_character(text).bytes.size());
    return count;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const auto [bytes, code_point] = first_character(text);
        // Long tables are nearly all ASCII, which needs no look-up.
        width += U8_IS_SINGLE(bytes[0]) ? 1 : columns_taken_by(code_point);
        text.remove_prefix(bytes.size());
    }
    return width;
}

std::string abbreviated(std::string_view text, std::size_t most) {
    return text.size() <= most ? std::string(text) : fmt::format("{}…", whole_characters(text, most - 1));
}

std::string excerpt(std::string_view text) {
    return text.size() <= longest_quote ? std::string(text)
                                        : fmt::format("{}...", whole_characters(text, longest_quote));
}

std::pair<std::string, std::string> quoted_apart(std::string_view a, std::string_view b) {
    constexpr std::size_t lead = 20;
    const std::size_t common = std::ranges::mismatch(a, b).in1 - a.begin();
    const std::size_t start = common + lead > longest_quote ? whole_characters(a, common - lead).size() : 0;
    const auto quote = [&](std::string_view text) {
        return (start > 0 ? "…" : "") + abbreviated(text.substr(start), longest_quote);
    };
    return {quote(a), quote(b)};
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [bytes, code_point] = first_character(text);
        if (code_point < 0 || u_isISOControl(code_point))
            for (const char byte : bytes) result += escaped_byte(byte);
        else
            result += bytes;
        text.remove_prefix(bytes.size());
    }
    return result;
}

std::string with_invisibles_named(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [bytes, code_point] = first_character(text);
        const bool is_invisible =
            code_point > '\x7f' &&
            (u_isUWhiteSpace(code_point) || u_hasBinaryProperty(code_point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT));
        result += is_invisible ? fmt::format("<U+{:04X}>", code_point) : std::string(bytes);
        text.remove_prefix(bytes.size());
    }
    return result;
}

std::string valid_utf8(std::string_view text) {
    std::string result;
    icu::UnicodeString::fromUTF8(text).toUTF8String(result);
    return result;
}

std::string shell_word(std::string_view text) {
    constexpr std::string_view bare = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./:,@";
    if (!text.empty() && text.find_first_not_of(bare) == std::string_view::npos) return std::string(text);

    const bool needs_escapes = printable(text) != text;
    std::string body;
    for (const char character : text) {
        if (needs_escapes && (character == '\'' || character == '\\')) body += '\\';
        body += character == '\'' && !needs_escapes ? "'\\''" : std::string(1, character);
    }
    return needs_escapes ? fmt::format("$'{}'", printable(body)) : fmt::format("'{}'", body);
}

std::string with_plain_spaces(std::string_view text) {
    return boost::replace_all_copy(std::string(text), "\u00A0", " ");
}

std::string upper_case(std::string_view text) {
    return shift_case(text, 'a', 'A');
}

std::string lower_case(std::string_view text) {
    return shift_case(text, 'A', 'a');
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f\v";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines(std::ranges::count(text, '\n') + 1);
    for (std::string_view& line : lines) line = take_until(text, '\n');
    return lines;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string first_few(const std::vector<std::string>& names, std::size_t most_named) {
    if (names.size() <= most_named) return fmt::to_string(fmt::join(names, ", "));
    return fmt::format("{} and {} more", fmt::join(std::span(names).first(most_named), ", "),
                       names.size() - most_named);
}

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& names) {
    constexpr std::size_t longest_compared = 64;
    constexpr std::size_t shortest_prefix = 3;
    constexpr std::size_t longest_with_one_typo = 4;
    const std::string word = lower_case(typed.substr(0, longest_compared));
    const std::string* nearest = nullptr;
    std::size_t too_far = word.size() > longest_with_one_typo ? 3 : 2;
    for (const std::string& name : names) {
        const bool cut_short = word.size() >= shortest_prefix && name.starts_with(word);
        const std::size_t distance = cut_short ? 1 : edit_distance(word, lower_case(name));
        if (distance < too_far) {
            nearest = &name;
            too_far = distance;
        }
    }
    return nearest ? fmt::format("; did you mean '{}'?", *nearest) : "";
}

std::string suggest_one_of(std::string_view typed, const std::vector<std::string>& names) {
    const std::string guess = did_you_mean(typed, names);
    return guess.empty() ? fmt::format("; choose from {}", fmt::join(names, ", ")) : guess;
}

}  // namespace tilesmith
