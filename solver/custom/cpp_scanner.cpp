#include "solver/custom/cpp_scanner.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "solver/run/source_code.hpp"

namespace tilesmith::custom {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_in_word(char character) {
    const auto byte = static_cast<unsigned char>(character);
    return std::isalnum(byte) != 0 || byte == '_' || byte > 0x7F;
}

bool starts_number(std::string_view text) {
    const auto is_digit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    return is_digit(0) || (text.starts_with('.') && is_digit(1));
}

/// With separators such as 1'000, and exponents such as 1e+9.
std::size_t number_length(std::string_view text) {
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        const char next = text[length];
        const bool signs_exponent =
            (next == '+' || next == '-') && (text[length - 1] == 'e' || text[length - 1] == 'E');
        if (!is_in_word(next) && next != '.' && next != '\'' && !signs_exponent) break;
    }
    return length;
}

std::size_t quoted_length(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == text[0] || text[at] == '\n') return text[at] == '\n' ? at : at + 1;
        if (text[at] == '\\') ++at;
    }
    return text.size();
}

std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t at = text.find(closer, from);
    return at == nowhere ? text.size() : at + closer.size();
}

Token first_token(std::string_view text) {
    using enum Token::Kind;
    if (const std::size_t length = run::length_of_raw_string(text)) return {string, text.substr(0, length)};
    if (text[0] == '"' || text[0] == '\'')
        return {text[0] == '"' ? string : character, text.substr(0, quoted_length(text))};
    if (starts_number(text)) return {number, text.substr(0, number_length(text))};
    if (is_in_word(text[0])) return {name, text.substr(0, std::ranges::find_if_not(text, is_in_word) - text.begin())};
    constexpr std::array long_signs{"<=>", "<<=", ">>=", "...", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||",
                                    "++",  "--",  "+=",  "-=",  "*=", "/=", "%=", "|=", "&=", "^=", "->", "::"};
    for (const std::string_view each : long_signs)
        if (text.starts_with(each)) return {sign, text.substr(0, each.size())};
    return {sign, text.substr(0, 1)};
}

void pair_brackets(std::vector<Token>& tokens) {
    std::vector<int> open;
    for (int index = 0; index < std::ssize(tokens); ++index) {
        const std::string_view text = tokens[index].text;
        if (text == "(" || text == "[" || text == "{") open.push_back(index);
        if ((text != ")" && text != "]" && text != "}") || open.empty()) continue;
        tokens[index].partner = open.back();
        tokens[open.back()].partner = index;
        open.pop_back();
    }
}

/// A < after a name opens a template's arguments if nothing but types and numbers stand before its >.
void pair_angles(std::vector<Token>& tokens) {
    constexpr int longest_arguments = 40;
    for (int first = 1; first < std::ssize(tokens); ++first) {
        if (tokens[first].text != "<" || tokens[first - 1].kind != Token::Kind::name) continue;
        int depth = 1;
        for (int index = first + 1; index < std::min<int>(static_cast<int>(tokens.size()), first + longest_arguments);
             ++index) {
            const std::string_view text = tokens[index].text;
            if (text == "(" && tokens[index].partner > index) index = tokens[index].partner;
            depth += text == "<" ? 1 : text == ">" ? -1 : text == ">>" ? -2 : 0;
            if (depth <= 0) {
                tokens[first].partner = index;
                tokens[index].partner = first;
            }
            constexpr std::array in_types{"<", ">", ">>", ",", "::", "*", "&", "("};
            if (depth <= 0 || (tokens[index].kind == Token::Kind::sign && std::ranges::count(in_types, text) == 0))
                break;
        }
    }
}

void mark_conditional(std::vector<Token>& tokens) {
    const auto is_directive = [](const Token& token) { return token.text == "#" && !token.directive.empty(); };
    int depth = 0;
    for (auto first = tokens.begin(), token = first; token != tokens.end(); ++token) {
        if (is_directive(*token) && token->directive.starts_with("if") && depth++ == 0) first = token;
        if (!is_directive(*token) || token->directive != "endif" || depth == 0 || --depth > 0) continue;
        if (std::ranges::count(first, token, "main", &Token::text) == 0)
            for (; first != token; ++first) first->is_conditional = true;
    }
}

}  // namespace

std::vector<Token> scan_cpp(std::string_view source) {
    std::vector<Token> tokens;
    std::string_view directive;
    bool begins_line = true;
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        if (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
            at += length_through(rest, "\n", 0);
        } else if (rest.starts_with("//")) {
            at += std::min(rest.find('\n'), rest.size());
        } else if (rest.starts_with("/*")) {
            at += length_through(rest, "*/", 2);
        } else if (std::isspace(static_cast<unsigned char>(rest[0])) != 0) {
            if (rest[0] == '\n') directive = {};
            begins_line |= rest[0] == '\n';
            ++at;
        } else {
            const std::size_t word = rest.find_first_not_of(" \t", 1);
            if (begins_line && rest[0] == '#' && word != nowhere) directive = first_token(rest.substr(word)).text;
            Token& token = tokens.emplace_back(first_token(rest));
            token.start = at;
            token.directive = directive;
            at = token.end();
            begins_line = false;
        }
    }
    pair_brackets(tokens);
    pair_angles(tokens);
    mark_conditional(tokens);
    return tokens;
}

std::vector<Token> unconditional_code(std::vector<Token> tokens) {
    std::erase_if(tokens, [](const Token& token) { return token.is_conditional || !token.directive.empty(); });
    for (Token& token : tokens) token.partner = -1;
    pair_brackets(tokens);
    return tokens;
}

bool TokenList::holds(int first, int end, Words words) const {
    while (first < end && !is_any(first, words)) ++first;
    return first < end;
}

int TokenList::find_stop(int at, int direction, Words stops) const {
    for (; at >= 0 && at < size() && !is_any(at, stops); at += direction) {
        if (partner(at) < 0) continue;
        if ((partner(at) - at) * direction < 0) break;
        at = partner(at);
    }
    return at;
}

}  // namespace tilesmith::custom
