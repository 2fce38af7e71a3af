#include "solver/custom/cpp_sites.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <span>

#include "solver/custom/cpp_scanner.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

using NameSet = std::set<std::string_view>;

const NameSet statement_words{"if", "for", "while", "do", "switch", "try", "return", "break", "continue", "goto"};
const NameSet words_of_declarations{"auto",  "const",   "constexpr", "static", "thread_local", "register", "extern",
                                    "using", "typedef", "volatile",  "struct", "decltype",     "template", "enum"};

struct Macros {
    NameSet all;
    /// Those that a statement follows, as in `rep(i, n) sum += i;`.
    NameSet heads;

    void add_those_of(std::string_view text) {
        const std::vector<Token> tokens = scan_cpp(text);
        for (auto first = tokens.begin(); first != tokens.end();) {
            const auto end = std::find_if(first, tokens.end(), [&](const Token& token) {
                return token.directive.data() != first->directive.data();
            });
            if (first->directive == "define" && end - first > 2) add(first[2].text, {first + 3, end});
            first = end;
        }
    }

    void add(std::string_view name, std::span<const Token> body) {
        all.insert(name);
        bool has_head = false;
        bool has_statement = false;
        int depth = 0;
        for (const Token& token : body) {
            depth += (token.text == "(" ? 1 : 0) - (token.text == ")" ? 1 : 0);
            has_head |=
                token.text == "for" || token.text == "while" || token.text == "if" || heads.contains(token.text);
            has_statement |= token.text == "{" || (token.text == ";" && depth == 0);
        }
        if (has_head && !has_statement) heads.insert(name);
    }
};

class SiteFinder : TokenList {
public:
    explicit SiteFinder(const run::ProgramSource& source)
        : TokenList(unconditional_code(scan_cpp(source.text))), is_cpp_(run::language_of(source.file)->name == "C++") {
        for (const auto& [path, text] : source.siblings) macros_.add_those_of(text);
        macros_.add_those_of(source.text);
    }

    std::vector<Site> find() && {
        search_braces(0, size());
        return std::move(sites_);
    }

private:
    /// Beyond this, code has no sites, and so cannot exhaust the stack.
    static constexpr int most_depth = 200;

    void add(Site::Kind kind, int first, int end, std::string_view variable = {}) {
        if (first < end)
            sites_.push_back(
                {kind, token(first).start, token(end - 1).end(), token(end - 1).end(), false, std::string(variable)});
    }

    /// Where the bracket that opens at `at` ends; `at` if none does.
    int after_bracket(int at) const { return partner(at) > at ? partner(at) + 1 : at; }

    /// Finds the bodies of functions and lambdas, and lists of constants, in what is not statements.
    void search_braces(int first, int end) {
        for (int at = first; at < end; ++at) {
            if (text(at) != "{" || partner(at) < at) continue;
            const int head = find_stop(at - 1, -1, {";", "}"}) + 1;
            if (opens_type(head, at)) continue;
            // A switch cannot be read while compiling, and the last statement of `({ })` is its value.
            const bool is_fixed = holds(head, at, {"constexpr", "consteval", "enum"}) || text(at - 1) == "(";
            if (!is_fixed && holds(at, partner(at), {";"}))
                parse_block(at);
            else if (!is_fixed && is_cpp_ && depth_ == 0 && holds(at, partner(at), {","}))
                add_constants(at);
            at = partner(at);
        }
    }

    bool opens_type(int head, int brace) const {
        for (int at = brace - 1; at >= head && text(at) != ")" && text(brace - 1) != "="; --at)
            if (is_any(at, {"struct", "class", "union", "namespace", "extern"})) return !holds(head, at, {"enum"});
        return false;
    }

    void add_constants(int brace) {
        for (int at = brace; at < partner(brace); ++at)
            if (token(at).kind == Token::Kind::number || token(at).kind == Token::Kind::character)
                add(Site::Kind::value, at, at + 1);
    }

    void parse_block(int brace) {
        for (int at = brace + 1; at < partner(brace);) at = parse_statement(at, partner(brace), /*is_in_block=*/true);
    }

    /// Returns where it ends, which is after `at`. `limit` is the end of the block around it.
    int parse_statement(int at, int limit, bool is_in_block) {
        if (at >= limit || depth_ == most_depth) return limit;
        if (is_any(at, {"case", "default"})) at = find_stop(at, 1, {":"}) + 1;
        while (token(std::min(at, limit)).kind == Token::Kind::name && text(at + 1) == ":") at += 2;
        if (at >= limit || is_any(at, {"case", "default"})) return std::min(at, limit);
        ++depth_;
        const std::optional<int> compound_end = parse_compound(at, limit, is_in_block);
        const int end = std::clamp(compound_end ? *compound_end : parse_simple(at, limit), at + 1, limit);
        --depth_;
        const bool declares = is_in_block && !compound_end && may_declare(at);
        sites_.push_back({Site::Kind::statement, token(at).start, token(end - 1).end(),
                          token((declares ? limit : end) - 1).end(), is_in_block});
        return end;
    }

    /// Nothing unless it is a statement that holds others.
    std::optional<int> parse_compound(int at, int limit, bool is_in_block) {
        const auto body_at = [&](int place) { return parse_statement(place, limit, /*is_in_block=*/false); };
        if (text(at) == "{" && partner(at) > at) {
            parse_block(at);
            return partner(at) + 1;
        }
        if (text(at) == "do") {
            const int condition = body_at(at + 1) + 1;
            parse_head(condition);
            return after_bracket(condition) + 1;
        }
        if (text(at) == "try") {
            int end = body_at(at + 1);
            while (text(end) == "catch") end = body_at(after_bracket(end + 1));
            return end;
        }
        const int bracket = text(at + 1) == "constexpr" ? at + 2 : at + 1;
        const int body = text(bracket) == "(" ? after_bracket(bracket) : at + 1;
        const bool is_macro_head = macros_.heads.contains(text(at)) || (!is_in_block && ends_macro(at) > at);
        if (!is_any(at, {"if", "for", "while", "switch"}) && !is_macro_head) return std::nullopt;
        if (is_any(bracket - 1, {"if", "for", "while"})) parse_head(bracket);
        search_braces(at, body);
        const int end = body_at(body);
        return text(at) == "if" && text(end) == "else" ? body_at(end + 1) : end;
    }

    /// The brackets of a branch or a loop.
    void parse_head(int bracket) {
        if (partner(bracket) < bracket) return;
        int first = bracket + 1;
        int end = partner(bracket);
        if (text(bracket - 1) == "for") {
            const int semicolon = find_stop(first, 1, {";"});
            if (semicolon == end) return;
            add_initial_values(first, semicolon);
            first = semicolon + 1;
            end = find_stop(first, 1, {";"});
        }
        if (find_stop(first, 1, {";", "=", "{"}) >= end) add(Site::Kind::condition, first, end);
    }

    /// Where a macro ends that is a whole statement with no semicolon after it; otherwise `at`.
    int ends_macro(int at) const {
        if (!macros_.all.contains(text(at))) return at;
        const int next = text(at + 1) == "(" ? after_bracket(at + 1) : at + 1;
        const bool has_arguments = next > at + 1;
        const bool is_followed = statement_words.contains(text(next)) ||
                                 (has_arguments && next < size() && token(next).kind == Token::Kind::name);
        return is_followed || text(next) == "{" ? next : at;
    }

    int parse_simple(int at, int limit) {
        const int end = ends_macro(at) > at ? ends_macro(at) : std::min(find_stop(at, 1, {";"}) + 1, limit);
        add_initial_values(at, end - 1);
        search_braces(at, end);
        return end;
    }

    /// Errs towards yes.
    bool may_declare(int at) const {
        if (token(at).kind != Token::Kind::name || statement_words.contains(text(at))) return false;
        if (macros_.all.contains(text(at)) || words_of_declarations.contains(text(at))) return true;
        while (text(at + 1) == "::") at += 2;
        return at + 1 < size() &&
               (token(at + 1).kind == Token::Kind::name || is_any(at + 1, {"<", "*", "&", "&&", "{"}));
    }

    /// These spare a copy of the rest of the block, in a declaration such as `int row = 0, col = row + 1;`.
    void add_initial_values(int first, int end) {
        int name = first;
        for (; name + 1 < end && token(name + 1).kind == Token::Kind::name; ++name)
            if (words_of_declarations.contains(text(name)) || statement_words.contains(text(name))) return;
        if (name == first || holds(first, end, {"<", "{"})) return;
        for (int next = name; name < end; name = next + 1) {
            next = find_stop(name, 1, {",", ";"});
            if (text(name + 1) == "=" && next <= end) add(Site::Kind::value, name + 2, next, text(name));
        }
    }

    bool is_cpp_;
    Macros macros_;
    int depth_ = 0;
    std::vector<Site> sites_;
};

}  // namespace

std::vector<Site> find_sites(const run::ProgramSource& source) {
    return SiteFinder(source).find();
}

}  // namespace tilesmith::custom
