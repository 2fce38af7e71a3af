#include "solver/run/source_code.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "solver/base/text.hpp"

namespace tilesmith::run {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct CommentOrString {
    std::string_view opener;
    std::string_view closer;
    bool spans_lines;
    bool has_escapes;
    bool is_comment = false;
};

constexpr std::array<CommentOrString, 6> c_comments_and_strings{{{"//", "\n", false, false, true},
                                                                 {"/*", "*/", true, false, true},
                                                                 {R"(""")", R"(""")", true, true},
                                                                 {"`", "`", true, true},
                                                                 {"\"", "\"", false, true},
                                                                 {"'", "'", false, true}}};
constexpr std::array<CommentOrString, 5> python_comments_and_strings{{{"#", "\n", false, false, true},
                                                                      {R"(""")", R"(""")", true, true},
                                                                      {"'''", "'''", true, true},
                                                                      {"\"", "\"", false, true},
                                                                      {"'", "'", false, true}}};

/// The length of the comment or string that `text` begins with.
std::size_t length_of(std::string_view text, const CommentOrString& kind) {
    for (std::size_t at = kind.opener.size(); at < text.size(); ++at) {
        if (text[at] == '\n' && !kind.spans_lines) return at;
        if (text.substr(at).starts_with(kind.closer)) return at + kind.closer.size();
        if (text[at] == '\\' && kind.has_escapes) ++at;
    }
    return text.size();
}

bool is_alphanumeric(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0;
}

/// As in 1'000 or 0xFF'FF, but not in L'a'.
bool is_digit_separator(std::string_view text, std::size_t at) {
    if (text[at] != '\'' || at + 1 == text.size() || !is_alphanumeric(text[at + 1])) return false;
    std::size_t start = at;
    while (start > 0 && (is_alphanumeric(text[start - 1]) || text[start - 1] == '\'')) --start;
    return text[start] >= '0' && text[start] <= '9';
}

/// Calls `visit` with the place and the length of each comment and string, and with whether it is a comment.
template <class Visit>
void for_each_comment_or_string(std::string_view text, CommentStyle syntax, const Visit& visit) {
    using Kinds = std::span<const CommentOrString>;
    const Kinds kinds = syntax == CommentStyle::c ? Kinds(c_comments_and_strings) : python_comments_and_strings;
    for (std::size_t at = 0, length = 0; at < text.size(); at += std::max<std::size_t>(length, 1)) {
        const std::string_view rest = text.substr(at);
        const auto kind =
            std::ranges::find_if(kinds, [&](const CommentOrString& a) { return rest.starts_with(a.opener); });
        const bool is_c = syntax == CommentStyle::c;
        length = is_c ? length_of_raw_string(rest) : 0;
        if (kind != kinds.end() && !(is_c && is_digit_separator(text, at))) length = length_of(rest, *kind);
        if (length > 0) visit(at, length, kind != kinds.end() && kind->is_comment);
    }
}

std::string without_comments_and_strings(std::string text, CommentStyle syntax) {
    for_each_comment_or_string(text, syntax, [&](std::size_t at, std::size_t length, bool /*is_comment*/) {
        std::fill_n(&text[at], length, ' ');
    });
    return text;
}

/// A backslash may join the next line to it or stand for a line end, a lone CR ends a line, and Python reads its
/// encoding from a comment. After code, a quote may mean that this is the rest of a string with strings within it.
bool may_be_more_than_comment(std::string_view comment, bool follows_code) {
    const bool has_lone_return = !comment.starts_with("/*") && trimmed(comment).find('\r') != nowhere;
    return comment.find_first_of(follows_code ? "\\\"'" : "\\") != nowhere || has_lone_return ||
           comment.find("coding") != nowhere;
}

bool is_word_at(std::string_view code, std::size_t at, std::string_view word) {
    const auto in_name = [&](std::size_t index) {
        return index < code.size() && (is_alphanumeric(code[index]) || code[index] == '_');
    };
    return code.substr(at).starts_with(word) && !in_name(at - 1) && !in_name(at + word.size());
}

/// What the parenthesis that `code` begins with holds. `text` is the same with its strings, which may name types.
std::vector<std::string> items_in(std::string_view code, std::string_view text) {
    // A parenthesis that is never closed must not cost the whole file each time.
    constexpr std::size_t longest = 2000;
    std::vector<std::string> items(1);
    for (std::size_t at = 1, depth = 1; at < std::min(code.size(), longest); ++at) {
        depth += (code[at] == '(' || code[at] == '[') - (code[at] == ')' || code[at] == ']');
        if (depth == 0) break;
        depth == 1 && code[at] == ',' ? void(items.emplace_back()) : items.back().push_back(text[at]);
    }
    std::erase_if(items, [](const std::string& item) { return trimmed(item).empty() || trimmed(item) == "self"; });
    return items;
}

/// The TYPE of "@param {TYPE} name" in a comment that ends the text, but for a word or two.
std::string_view documented_type(std::string_view text, std::string_view name) {
    constexpr std::size_t farthest = 2000;
    text.remove_prefix(text.size() - std::min(text.size(), farthest));
    const std::size_t comment = text.rfind("/**");
    if (comment == nowhere || text.find_first_of("(;", text.find("*/", comment)) != nowhere) return "";
    const std::size_t end = text.find(fmt::format("}} {}", name), comment);
    const std::size_t start = end == nowhere ? nowhere : text.rfind("@param", end);
    return start == nowhere ? "" : text.substr(start, end - start);
}

}  // namespace

SourceCode::SourceCode(std::string_view bytes, CommentStyle syntax) {
    const std::string code = without_comments_and_strings(std::string(bytes), syntax);
    // Code that is copied from a web page is indented with no-break spaces.
    constexpr std::string_view no_break_space = "\u00A0";
    for (std::size_t at = 0; at < code.size();) {
        const bool is_space = code.compare(at, no_break_space.size(), no_break_space) == 0;
        text_ += is_space ? ' ' : bytes[at];
        code_ += is_space ? ' ' : code[at];
        at += is_space ? no_break_space.size() : 1;
    }
}

std::vector<std::size_t> SourceCode::find_word(std::string_view word) const {
    std::vector<std::size_t> places;
    for (std::size_t at = code_.find(word); at != nowhere; at = code_.find(word, at + 1))
        if (is_word_at(code_, at, word)) places.push_back(at);
    return places;
}

std::vector<std::vector<std::string>> SourceCode::parameter_lists(std::string_view name) const {
    std::vector<std::vector<std::string>> lists;
    for (const std::size_t at : find_word(name)) {
        const std::string_view code = code_;
        std::size_t start = at + name.size();
        for (const std::string_view lead : {"=", "function", ""}) {
            start = std::min(code.find_first_not_of(" \t\r\n", start), code.size());
            if (code.substr(start).starts_with(lead)) start += lead.size();
        }
        const std::string_view rest = code.substr(start);
        const std::string_view word = rest.substr(0, rest.find_first_of(" =\n"));
        if (rest.starts_with('('))
            lists.push_back(items_in(rest, std::string_view(text_).substr(start)));
        else if (trimmed(rest.substr(word.size())).starts_with("=>"))
            lists.push_back({std::string(word)});
        else
            continue;
        for (std::string& parameter : lists.back())
            parameter += documented_type(std::string_view(text_).substr(0, at), trimmed(parameter));
    }
    return lists;
}

bool SourceCode::may_define(std::string_view name, std::size_t parameters) const {
    const auto hides_parameters = [&](std::size_t at) {
        const std::string_view rest = trimmed(std::string_view(code_).substr(at + name.size()));
        return (rest.starts_with('=') && !rest.starts_with("==")) || rest.starts_with("(*") || rest.starts_with("(...");
    };
    return std::ranges::any_of(find_word(name), hides_parameters) ||
           std::ranges::any_of(parameter_lists(name), [&](const auto& list) { return list.size() >= parameters; });
}

std::optional<std::string> SourceCode::row_size_in(std::string_view name) const {
    const std::vector<std::size_t> places = find_outermost(name);
    if (places.empty()) return std::nullopt;
    const std::string head = code_.substr(places.front(), code_.find_first_of("{;", places.front()) - places.front());
    const std::size_t start = std::min(head.find("]["), head.find(")["));
    if (start == nowhere) return std::nullopt;
    return head.substr(start + 2, head.find(']', start + 2) - (start + 2));
}

bool SourceCode::may_read_input() const {
    constexpr std::array in_code{"cin",       "scan", "getc", "gets", "read",  "input",
                                 "System.in", "open", "Scan", "Read", "Stdin", "fstream"};
    return text_.find("stdin") != nowhere ||
           std::ranges::any_of(in_code, [&](const char* sign) { return code_.find(sign) != nowhere; });
}

bool SourceCode::surely_reads_input() const {
    constexpr std::array words{"cin",    "scanf",     "getchar",           "getchar_unlocked",
                               "stdin",  "System.in", "FileDescriptor.in", "input()",
                               "open(0", "read(0",    "readFileSync"};
    return std::ranges::any_of(words, [&](const char* word) { return !find_word(word).empty(); });
}

std::string SourceCode::name_after(std::size_t at) const {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t start = std::min(code_.find_first_not_of(blanks, code_.find_first_of(blanks, at)), code_.size());
    return code_.substr(start, code_.find_first_of(" \t\r\n{<;", start) - start);
}

std::vector<std::size_t> SourceCode::find_outermost(std::string_view word) const {
    std::vector<std::size_t> places;
    int depth = 0;
    for (std::size_t at = 0; at < code_.size(); ++at) {
        depth += (code_[at] == '{') - (code_[at] == '}');
        if (depth == 0 && is_word_at(code_, at, word)) places.push_back(at);
    }
    return places;
}

void SourceCode::remove_outermost(std::string_view word) {
    for (const std::size_t at : find_outermost(word)) blank(at, at + word.size());
}

std::size_t SourceCode::end_of_declaration(std::size_t at) const {
    for (int depth = 0; at < code_.size();) {
        const char character = code_[at++];
        depth += (character == '{') - (character == '}');
        if (depth <= 0 && (character == ';' || character == '}')) break;
    }
    return at;
}

void SourceCode::remove_declarations(std::string_view opener) {
    for (std::size_t at = code_.find(opener); at != nowhere; at = code_.find(opener, at + 1))
        blank(at, end_of_declaration(at));
}

void SourceCode::blank(std::size_t first, std::size_t end) {
    for (std::size_t at = first; at < end; ++at)
        if (text_[at] != '\n') text_[at] = code_[at] = ' ';
}

std::string without_comments(std::string_view text, CommentStyle syntax) {
    // A program can ask for the number of a line.
    if (text.find("_LINE") != nowhere || text.find("lineno") != nowhere) return std::string(text);
    std::string kept;
    std::size_t done = 0;
    const auto keep_code_until = [&](std::size_t end) {
        for (const char character : text.substr(done, end - done)) {
            if (character == '\n') kept.erase(kept.find_last_not_of(" \t\r") + 1);
            const bool ends_blank_line =
                character == '\n' && (kept.empty() || (kept.ends_with('\n') && !kept.ends_with("\\\n")));
            if (!ends_blank_line) kept += character;
        }
    };
    const auto keeps_apart = [](char character) { return std::string_view(" \t\r\n(),;").find(character) != nowhere; };
    for_each_comment_or_string(text, syntax, [&](std::size_t at, std::size_t length, bool is_comment) {
        keep_code_until(at);
        done = at + length;
        const std::string_view part = text.substr(at, length);
        const std::size_t last = kept.find_last_not_of(" \t");
        const bool follows_code = last != nowhere && kept[last] != '\n';
        if (!is_comment || may_be_more_than_comment(part, follows_code))
            kept += part;
        else if (kept.ends_with(' ') && text.substr(done).starts_with(' '))
            ++done;
        else if (!kept.empty() && done < text.size() && !keeps_apart(kept.back()) && !keeps_apart(text[done]))
            kept += ' ';
    });
    keep_code_until(text.size());
    return kept.erase(kept.find_last_not_of(" \t\r\n") + 1);
}

std::size_t length_of_raw_string(std::string_view text) {
    if (!text.starts_with("R\"")) return 0;
    const std::size_t opening = text.find_first_of("( \"\n", 2);
    if (opening == nowhere || text[opening] != '(') return 0;
    const std::string closer = ')' + std::string(text.substr(2, opening - 2)) + '"';
    const std::size_t end = text.find(closer, opening);
    return end == nowhere ? 0 : end + closer.size();
}

std::string standalone_java(SourceCode source) {
    source.remove_outermost("public");
    for (const char* opener : {"import org.junit", "import static org.junit", "import static org.assertj", "@Test"})
        source.remove_declarations(opener);
    return source.text();
}

}  // namespace tilesmith::run
