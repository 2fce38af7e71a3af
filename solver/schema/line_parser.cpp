#include "solver/schema/line_parser.hpp"

#include <algorithm>

#include "solver/base/range.hpp"
#include "solver/base/text.hpp"
#include "solver/schema/expression_parser.hpp"

namespace tilesmith::schema {
namespace {

/// The pieces between those `separator`s that stand outside all brackets and quotes.
std::vector<std::string_view> split_outside(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    int depth = 0;
    bool is_quoted = false;
    std::size_t start = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        is_quoted = is_quoted != (character == '\'');
        if (is_quoted) continue;
        depth += character == '[' || character == '(' ? 1 : character == ']' || character == ')' ? -1 : 0;
        if (depth > 0 || character != separator) continue;
        pieces.push_back(text.substr(start, index - start));
        start = index + 1;
    }
    if (is_quoted || depth != 0)
        throw Mistake("in '{}', a {} is not closed", excerpt(text), is_quoted ? "quote" : "bracket");
    pieces.push_back(text.substr(start));
    return pieces;
}

WrittenLine::Field parse_field(std::string_view text) {
    if (text.size() > 2 && text.front() == '\'' && text.back() == '\'') {
        const std::string_view word = text.substr(1, text.size() - 2);
        if (!std::ranges::all_of(word, is_visible_ascii) || word.find('\'') != std::string_view::npos)
            throw Mistake("the constant {} must be one word of visible ASCII; quote each word by itself",
                          excerpt(text));
        return {std::string(word), true};
    }
    if (parse_unsigned(text.substr(text.starts_with('-') ? 1 : 0))) return {std::string(text), true};

    WrittenLine::Field field{std::string(text.substr(0, text.find('[')))};
    std::vector<std::string_view> sizes = split_outside(text.substr(field.word.size()), ']');
    const auto is_size = [](std::string_view size) { return size.starts_with('['); };
    if (!is_name(field.word) || !sizes.back().empty() || !std::all_of(sizes.begin(), sizes.end() - 1, is_size))
        throw Mistake(
            "'{}' is no name, array or constant; write n, a[n], g[n][m], 0 or 'END', with spaces between them",
            excerpt(text));
    sizes.pop_back();
    if (sizes.size() > 3) throw Mistake("{} has more than three sizes; repeat a block instead", field.word);
    for (const std::string_view size : sizes) field.sizes.emplace_back(size.substr(1));
    return field;
}

}  // namespace

WrittenLine parse_line(std::string_view text) {
    WrittenLine line;
    const std::vector<std::string_view> parts = split_outside(text, ':');
    if (parts.size() > 2)
        throw Mistake(R"(a line has one count; for a list of lists, write {{"repeat": ..., "lines": ...}})");
    if (parts.size() == 2) line.count = parts.front();
    for (const std::string_view kind : split_outside(parts.back(), '|')) {
        std::vector<WrittenLine::Field>& fields = line.kinds.emplace_back();
        for (const std::string_view word : split_outside(kind, ' '))
            if (!word.empty()) fields.push_back(parse_field(word));
    }
    return line;
}

}  // namespace tilesmith::schema
