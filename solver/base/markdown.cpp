#include "solver/base/markdown.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <optional>

#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

using PieceKind = MarkdownPiece::Kind;

constexpr std::size_t no_place = std::string_view::npos;

bool is_blank_at(std::string_view text, std::size_t at) {
    return at >= text.size() || std::isspace(static_cast<unsigned char>(text[at])) != 0;
}

std::size_t end_of_run(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(text[at], at), text.size());
}

bool begins_its_line(std::string_view text, std::size_t at) {
    const std::size_t before = at == 0 ? no_place : text.find_last_not_of(' ', at - 1);
    return before == no_place || text[before] == '\n';
}

/// The end of the fenced block or the code span that begins at `at`, if one does.
std::optional<std::size_t> end_of_code(std::string_view text, std::size_t at) {
    constexpr std::size_t shortest_fence = 3;
    const std::string_view marks = text.substr(at, end_of_run(text, at) - at);
    const bool is_fence = marks.size() >= shortest_fence && begins_its_line(text, at);
    if (!is_fence && text[at] == '~') return std::nullopt;
    const std::string_view within = is_fence ? text : text.substr(0, text.find("\n\n", at));
    for (std::size_t next = at; (next = within.find(marks, end_of_run(text, next))) != no_place;)
        if (is_fence || end_of_run(text, next) == next + marks.size()) return end_of_run(text, next);
    return is_fence ? std::optional(text.size()) : std::nullopt;
}

/// By Pandoc's rule, a formula has no space inside either dollar sign, and no digit after the closing one.
std::optional<std::size_t> end_of_formula(std::string_view text, std::size_t at) {
    text = text.substr(0, text.find("\n\n", at));
    if (text.substr(at).starts_with("$$")) {
        const std::size_t closer = text.find("$$", at + 2);
        return closer == no_place ? std::nullopt : std::optional(closer + 2);
    }
    if (is_blank_at(text, at + 1)) return std::nullopt;
    std::size_t closer = at + 1;
    while (closer < text.size() && text[closer] != '$' && text[closer] != '`') closer += text[closer] == '\\' ? 2 : 1;
    if (closer >= text.size() || text[closer] != '$' || is_blank_at(text, closer - 1)) return std::nullopt;
    const bool digit_follows = closer + 1 < text.size() && text[closer + 1] >= '0' && text[closer + 1] <= '9';
    return digit_follows ? std::nullopt : std::optional(closer + 1);
}

std::string percent_decoded(std::string_view address) {
    constexpr int base = 16;
    std::string path;
    for (std::size_t at = 0; at < address.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = address.data() + at + 1;
        const bool is_escape = address[at] == '%' && at + 2 < address.size() &&
                               std::from_chars(digits, digits + 2, byte, base).ptr == digits + 2;
        path += is_escape ? static_cast<char>(byte) : address[at];
        if (is_escape) at += 2;
    }
    return path;
}

/// The address that begins at `at` or after some spaces. It may stand in quotes or angle brackets.
std::string_view address_at(std::string_view text, std::size_t at) {
    text.remove_prefix(std::min(text.find_first_not_of(' ', at), text.size()));
    if (text.find_first_of("<\"'") == 0) return text.substr(1, text.find(text[0] == '<' ? '>' : text[0], 1) - 1);
    std::size_t end = 0;
    for (int depth = 0; !is_blank_at(text, end) && text[end] != '>'; ++end)
        if ((depth += (text[end] == '(') - (text[end] == ')')) < 0) break;
    return text.substr(0, end);
}

/// The address in ![words](address), in <img src="address"> or in [label]: address, if one of them begins at `at`.
std::string_view picture_at(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("![") && (at == 0 || text[at - 1] != '\\')) {
        const std::size_t closer = rest.find(']');
        if (closer != no_place && rest.substr(closer).starts_with("](")) return address_at(rest, closer + 2);
    } else if (rest.starts_with("<img")) {
        constexpr std::string_view key = "src=";
        if (const std::size_t found = rest.find(key); found < rest.find('>'))
            return address_at(rest, found + key.size());
    } else if (rest.starts_with('[') && begins_its_line(text, at)) {
        const std::size_t closer = rest.find(']');
        if (closer == no_place || !rest.substr(closer).starts_with("]:")) return {};
        if (const std::string_view address = address_at(rest, closer + 2); !picture_type(address).empty())
            return address;
    }
    return {};
}

}  // namespace

std::string_view MarkdownPiece::tex() const {
    const std::size_t signs = kind == Kind::displayed_formula ? 2 : 1;
    return trimmed(text.substr(signs, text.size() - 2 * signs));
}

std::vector<MarkdownPiece> split_markdown(std::string_view markdown) {
    std::vector<MarkdownPiece> pieces;
    std::size_t prose = 0;
    for (std::size_t at = 0; (at = markdown.find_first_of("\\`~$", at)) != no_place;) {
        const char mark = markdown[at];
        const auto end = mark == '\\'  ? std::nullopt
                         : mark == '$' ? end_of_formula(markdown, at)
                                       : end_of_code(markdown, at);
        if (!end) {
            at = mark == '\\' ? at + 2 : end_of_run(markdown, at);
            continue;
        }
        const PieceKind kind = mark != '$'               ? PieceKind::code
                               : markdown[at + 1] == '$' ? PieceKind::displayed_formula
                                                         : PieceKind::formula;
        pieces.push_back({PieceKind::prose, markdown.substr(prose, at - prose)});
        pieces.push_back({kind, markdown.substr(at, *end - at)});
        prose = at = *end;
    }
    pieces.push_back({PieceKind::prose, markdown.substr(prose)});
    return pieces;
}

std::string without_comments(std::string_view markdown) {
    constexpr std::string_view closer = "-->";
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 0; (at = markdown.find_first_of("\\`~<", at)) != no_place;) {
        if (markdown[at] != '<') {
            at = markdown[at] == '\\' ? at + 2 : end_of_code(markdown, at).value_or(end_of_run(markdown, at));
        } else if (markdown.substr(at).starts_with("<!--")) {
            result.append(markdown.substr(copied, at - copied));
            const std::size_t end = markdown.find(closer, at + 2);
            copied = at = end == no_place ? markdown.size() : end + closer.size();
        } else {
            ++at;
        }
    }
    return result.append(markdown.substr(copied));
}

std::string with_pictures_relinked(std::string_view markdown,
                                   const std::function<std::string(const std::string&)>& relink) {
    std::string result;
    std::size_t copied = 0;
    for (const MarkdownPiece& piece : split_markdown(markdown)) {
        if (piece.kind != PieceKind::prose) continue;
        const std::size_t start = piece.text.data() - markdown.data();
        for (std::size_t at = start; at < start + piece.text.size(); ++at) {
            const std::string_view address = at < copied ? std::string_view() : picture_at(markdown, at);
            if (address.empty() || address.find("://") != no_place || address.starts_with("data:")) continue;
            const std::size_t place = address.data() - markdown.data();
            result.append(markdown.substr(copied, place - copied)).append(relink(percent_decoded(address)));
            copied = place + address.size();
        }
    }
    return result.append(markdown.substr(copied));
}

std::string_view picture_type(std::string_view name) {
    using Type = std::pair<std::string_view, std::string_view>;
    constexpr std::array types{Type{".png", "image/png"},     Type{".jpg", "image/jpeg"}, Type{".jpeg", "image/jpeg"},
                               Type{".svg", "image/svg+xml"}, Type{".gif", "image/gif"},  Type{".webp", "image/webp"}};
    for (const auto& [extension, type] : types)
        if (lower_case(name).ends_with(extension)) return type;
    return {};
}

}  // namespace tilesmith
