#include "solver/model/difference.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith {
namespace {

// How much an excerpt shows on each side of its word.
constexpr std::size_t context_bytes = 60;
constexpr int context_lines = 2;
/// A longer word, such as a row of a grid, is marked only from its first wrong character.
constexpr std::size_t longest_marked_word = 20;

/// The place at which the character that holds this byte begins.
std::size_t start_of_character(std::string_view text, std::size_t at) {
    while (at > 0 && at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80) --at;
    return at;
}

Difference::Excerpt excerpt_around(std::string_view text, std::size_t start, std::size_t word_size) {
    const std::size_t end = std::max(start, start_of_character(text, start + std::min(word_size, longest_marked_word)));
    std::size_t first = start;
    for (int lines = 0; first > 0 && start - first < context_bytes; --first)
        if (text[first - 1] == '\n' && ++lines > context_lines) break;
    std::size_t last = end;
    for (int lines = 0; last < text.size() && last - end < context_bytes; ++last)
        if (text[last] == '\n' && ++lines > context_lines) break;
    first = start_of_character(text, first);
    last = std::max(end, start_of_character(text, last));
    const auto piece = [&](std::size_t from, std::size_t to) { return valid_utf8(text.substr(from, to - from)); };
    const std::string_view opening = first == 0 ? "" : text[first - 1] == '\n' ? "…\n" : "…";
    const std::string_view closing = last == text.size() ? "" : text[last] == '\n' ? "\n…" : "…";
    return {std::string(opening) + piece(first, start), piece(start, end), piece(end, last) + std::string(closing)};
}

}  // namespace

Difference first_difference(const Comparison& comparison, std::string_view expected, const Printed& given) {
    if (!given.is_answer()) return {0, excerpt_around(expected, 0, 0), {.word = given.text}};
    std::string_view right_rest = expected;
    std::string_view wrong_rest = given.text;
    std::string_view right;
    std::string_view wrong;
    do {
        right = take_token(right_rest);
        wrong = take_token(wrong_rest);
    } while (!right.empty() && comparison.accepts(right, wrong));
    const bool is_long = std::max(right.size(), wrong.size()) > longest_marked_word;
    const std::size_t same =
        is_long ? start_of_character(right, std::ranges::mismatch(right, wrong).in1 - right.begin()) : 0;
    const std::size_t right_start = expected.size() - right_rest.size() - right.size() + same;
    const std::size_t wrong_start = given.text.size() - wrong_rest.size() - wrong.size() + same;
    return {1 + static_cast<int>(std::ranges::count(expected.substr(0, right_start), '\n')),
            excerpt_around(expected, right_start, right.size() - same),
            excerpt_around(given.text, wrong_start, wrong.size() - same)};
}

Json difference_json(const Difference& difference) {
    const auto parts = [](const Difference::Excerpt& it) { return Json::array({it.before, it.word, it.after}); };
    return {{"line", difference.line}, {"expected", parts(difference.expected)}, {"given", parts(difference.given)}};
}

Difference difference_from_json(const Json& json) {
    const auto excerpt_in = [](const Json& parts) {
        return Difference::Excerpt{parts.at(0), parts.at(1), parts.at(2)};
    };
    return {json.at("line"), excerpt_in(json.at("expected")), excerpt_in(json.at("given"))};
}

}  // namespace tilesmith
