#include "solver/custom/cpp_mutations.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "solver/base/range.hpp"
#include "solver/custom/cpp_scanner.hpp"

namespace tilesmith::custom {
namespace {

using WordSet = std::set<std::string_view>;

/// Statements that read the input or report on standard error are no part of the rules.
const WordSet plumbing{"cin", "scanf", "getline", "cerr",   "clog",   "stderr", "sync_with_stdio",
                       "tie", "using", "typedef", "assert", "freopen"};
const WordSet keywords{"if",   "else",    "for",    "while",    "do",     "return", "break",  "continue", "switch",
                       "case", "default", "int",    "long",     "char",   "bool",   "auto",   "const",    "void",
                       "true", "false",   "sizeof", "unsigned", "struct", "static", "double", "goto"};

struct Replacement {
    std::string_view kind;
    std::vector<std::string_view> texts;
};

const std::map<std::string_view, Replacement> replacements{{"<", {"comparison", {"<=", "+ 1 <"}}},
                                                           {"<=", {"comparison", {"<", "==", "<= 1 +"}}},
                                                           {">", {"comparison", {">=", "> 1 +"}}},
                                                           {">=", {"comparison", {">", "==", "+ 1 >="}}},
                                                           {"==", {"comparison", {"<=", ">="}}},
                                                           {"!=", {"comparison", {"<", ">"}}},
                                                           {"&&", {"operator", {"||"}}},
                                                           {"||", {"operator", {"&&"}}},
                                                           {"+", {"operator", {"-"}}},
                                                           {"-", {"operator", {"+"}}},
                                                           {"+=", {"operator", {"=", "-="}}},
                                                           {"-=", {"operator", {"+="}}},
                                                           {"|=", {"operator", {"=", "^="}}},
                                                           {"*=", {"operator", {"+="}}},
                                                           {"/", {"operator", {"%"}}},
                                                           {"%", {"operator", {"/"}}},
                                                           {"!", {"operator", {""}}},
                                                           {"min", {"operator", {"max"}}},
                                                           {"max", {"operator", {"min"}}},
                                                           {"abs", {"operator", {""}}},
                                                           {"true", {"constant", {"false"}}},
                                                           {"false", {"constant", {"true"}}},
                                                           {"break", {"statement", {"continue"}}},
                                                           {"continue", {"statement", {"break"}}},
                                                           {"else", {"statement", {""}}},
                                                           {"front", {"operator", {"back"}}},
                                                           {"back", {"operator", {"front"}}},
                                                           {"first", {"variable", {"second"}}},
                                                           {"second", {"variable", {"first"}}},
                                                           {"push_front", {"operator", {"push_back"}}}};

/// A loop that is capped lower than this is caught by any board, and one capped higher by none that can be found.
constexpr std::array loop_caps{1, 3, 10, 30, 100};

class CppMutator : TokenList {
public:
    CppMutator(std::string_view source, int longest_side)
        : TokenList(scan_cpp(source)), source_(source), longest_side_(longest_side) {
        mark_plumbing();
        find_paired_names();
    }

    std::vector<Mutation> run() && {
        for (int at = 0, depth = 0; at < size(); ++at) {
            if (token(at).directive.empty()) depth += (text(at) == "{" ? 1 : 0) - (text(at) == "}" ? 1 : 0);
            if (!token(at).is_conditional) narrow_type(at, depth);
            if (is_plumbing_[at]) continue;
            if (depth == 0) note_constant(at);
            replace_word(at);
            change_constant(at);
            drop_condition(at);
            change_loop(at);
            if (depth > 0 && token(at).directive.empty()) {
                swap_variable(at);
                change_named_constant(at);
                change_statement(at);
            }
        }
        return std::move(mutations_);
    }

private:
    bool is_name(int at) const {
        return at >= 0 && at < size() && token(at).kind == Token::Kind::name && !keywords.contains(text(at));
    }
    std::string_view span(int first, int last) const {
        return source_.substr(token(first).start, token(last).end() - token(first).start);
    }

    void add(std::string_view kind, int first, int last, std::string replacement, std::string note = {}) {
        if (first <= last)
            mutations_.push_back(
                {std::string(kind), token(first).start, token(last).end(), std::move(replacement), std::move(note)});
    }

    bool begins_statement(int at) const {
        if (at > 0 && !token(at - 1).directive.empty()) return token(at).directive.empty();
        const bool follows_head = text(at - 1) == ")" && (is_any(partner(at - 1) - 1, {"if", "for", "while"}) ||
                                                          loop_macros_.contains(text(partner(at - 1) - 1)));
        const bool is_in_for = text(at - 1) == ";" && text(find_stop(at, -1, {})) == "(";
        const bool opens_list = text(at - 1) == "{" && text(find_stop(at, 1, {";"})) != ";";
        return follows_head || (is_any(at - 1, {";", "{", "}", "else", "do"}) && !is_in_for && !opens_list);
    }

    void mark_plumbing() {
        is_plumbing_.resize(size());
        for (int at = 0; at < size(); ++at) {
            const Token& own = token(at);
            if (own.directive == "define" && text(at) == "for" && text(at - 1) == ")")
                loop_macros_.insert(text(partner(at - 1) - 1));
            if (own.is_conditional || (!own.directive.empty() && own.directive != "define")) is_plumbing_[at] = true;
            if (!own.directive.empty() || !plumbing.contains(text(at))) continue;
            // A stream of C is the first argument of its call.
            const int name = text(at) == "stderr" && text(at - 1) == "(" ? std::max(at - 2, 0) : at;
            const int end = std::min(find_stop(name, 1, {";"}), size() - 1);
            std::fill(is_plumbing_.begin() + (name > 1 && text(name - 1) == "::" ? name - 2 : name),
                      is_plumbing_.begin() + end + 1, true);
        }
    }

    /// Names that are set or used side by side, such as a row and a column.
    void find_paired_names() {
        const auto pair_up = [&](int first, int second) {
            if (!is_name(first) || !is_name(second) || text(first) == text(second) ||
                paired_names_.contains(text(first)) || paired_names_.contains(text(second)))
                return;
            paired_names_[text(first)] = text(second);
            paired_names_[text(second)] = text(first);
        };
        // grid[row][col]
        for (int at = 0; at < size(); ++at)
            if (text(at) == "]" && text(at + 1) == "[") pair_up(partner(at) + 1, at + 2);
        for (int at = 0; at < size(); ++at) {
            // row, col   or   cin >> rows >> cols
            if (is_any(at, {",", ">>"}) && partner(at) < 0)
                pair_up(at - 1, is_any(at + 1, {"int", "&"}) ? at + 2 : at + 1);
            // dx[4], dy[4]
            if (text(at) == "[" && text(partner(at) + 1) == ",") pair_up(at - 1, partner(at) + 2);
            if (text(at) != "=") continue;
            // int row = 0, col = 0;
            if (const int comma = find_stop(at, 1, {",", ";"}); text(comma) == ",") pair_up(at - 1, comma + 1);
            // int row = 0; int col = 0;   and the same with const
            const int end = find_stop(at, 1, {";"});
            if (text(end + 1) == text(at - 2)) pair_up(at - 1, end + 2);
            if (text(at - 3) == "const" && text(end + 1) == "const") pair_up(at - 1, end + 3);
        }
    }

    /// Also where a typedef, a `using` or a macro names the type.
    void narrow_type(int at, int depth) {
        if (text(at) == "long" && text(at + 1) == "long")
            add("type", at, text(at + 2) == "int" ? at + 2 : at + 1, "int");
        if (is_any(at, {"int64_t", "uint64_t"})) add("type", at, at, "int32_t");
        const bool declares_array =
            is_name(at + 1) && holds(at, find_stop(at, 1, {";", "="}), {"["}) && text(at + 2) != "(";
        if (text(at) == "int" && depth == 0 && declares_array &&
            !is_any(at - 1, {"long", "const", "constexpr", "(", ","}))
            add("type", at, at, "short");
    }

    void replace_word(int at) {
        const bool is_product =
            at > 0 && text(at) == "*" && (is_any(at - 1, {")", "]"}) || token(at - 1).kind == Token::Kind::number);
        if (is_product) add("operator", at, at, "+");
        const auto found = replacements.find(text(at));
        if (found == replacements.end() || partner(at) >= 0 || text(at - 1) == "operator") return;
        // A replacement with a 1 in it moves a bound by one.
        for (const std::string_view other : found->second.texts)
            add(other.find('1') == std::string_view::npos ? found->second.kind : "bound", at, at, std::string(other));
    }

    void change_constant(int at) {
        const Token& own = token(at);
        if (own.kind == Token::Kind::character && own.text.size() == 3 && !is_any(at - 1, {"<<", "case", "?", ":"}))
            for (const int step : {1, -1}) add("constant", at, at, fmt::format("(char)({} {:+})", own.text, step));
        if (own.kind != Token::Kind::number) return;
        const auto number = parse_unsigned(own.text);
        const bool is_exit_status = text(at - 1) == "return" && text(at + 2) == "}" && at + 3 == size();
        if (!number || *number > Range::unbounded || is_exit_status) return;
        const auto value = static_cast<int>(*number);
        // Arrays have room to spare, so one less would change nothing.
        constexpr int least_size = 10;
        const bool is_size = value >= least_size && (text(at - 1) == "[" || value > longest_side_);
        if (is_size) add("array", at, at, std::to_string(value / 2));
        if (is_size && value >= longest_side_ && value < 2 * longest_side_ + least_size)
            add("array", at, at, std::to_string(longest_side_ - 1));
        if (is_size && value > longest_side_) return;
        add("constant", at, at, std::to_string(value + 1));
        // As in `for (int i = 0;`, where -1 would only crash.
        const bool starts_loop_at_zero = value == 0 && text(at - 1) == "=" && text(at - 4) == "(";
        if (!starts_loop_at_zero) add("constant", at, at, value > 0 ? std::to_string(value - 1) : "(-1)");
    }

    /// As in `const int limit = 4;` or `#define LIMIT 4`.
    void note_constant(int at) {
        const bool is_macro = token(at).directive == "define" && text(at - 1) == "define";
        const int value = is_macro ? at + 1 : at + 2;
        if (!is_name(at) || value >= size() ||
            (token(value).kind != Token::Kind::number && token(value).kind != Token::Kind::character))
            return;
        if (is_macro || (text(at + 1) == "=" && holds(find_stop(at, -1, {";", "}"}) + 1, at, {"const", "constexpr"})))
            named_constants_.insert(text(at));
    }

    /// No switch can change such a constant itself, so its uses are changed one at a time.
    void change_named_constant(int at) {
        if (!named_constants_.contains(text(at)) || is_declared_at(at) || is_any(at - 1, {".", "->", "case"})) return;
        for (const char sign : {'+', '-'}) add("constant", at, at, fmt::format("({} {} 1)", text(at), sign));
    }

    void drop_condition(int at) {
        if (text(at) == "if" && partner(at + 1) > at + 2) {
            const int last = partner(at + 1) - 1;
            for (const char* const always : {"1", "0"}) add("condition", at + 2, last, always);
        }
        if (!is_any(at, {"&&", "||"})) return;
        // An operand of || goes on past a &&, but not the reverse.
        const Words stops{text(at), "||", ";", ",", "?", ":", "=", "return"};
        const int before = find_stop(at - 1, -1, stops);
        add("condition", at, std::min(find_stop(at + 1, 1, stops), size()) - 1, "");
        if (text(before) != text(at)) add("condition", before + 1, at, "");
    }

    void change_loop(int at) {
        const int close = partner(at + 1);
        if (text(at + 1) != "(" || close < at + 2) return;
        if (loop_macros_.contains(text(at)) && token(at).directive.empty())
            for (const char* const change : {" - 1)", " + 1)"}) add("bound", close, close, change);
        const bool is_while = text(at) == "while" && text(close + 1) != ";";
        if (!is_while && text(at) != "for") return;
        const int first = is_while ? at + 1 : find_stop(at + 2, 1, {";"});
        const int last = is_while ? close : find_stop(first + 1, 1, {";"});
        // A loop that counts up to a bound has that bound's mutants already, but a search may also give up too soon.
        const bool counts = is_any(first + 2, {"<", "<=", ">", ">=", "+"}) && !is_while;
        const int end = text(close + 1) == "{" ? partner(close + 1) : find_stop(close + 1, 1, {";"});
        if (first >= close || last > close || (counts && !holds(close, end, {"return", "break"}))) return;
        const std::string_view condition = last == first + 1 ? "1" : span(first + 1, last - 1);
        for (const int cap : loop_caps)
            add("loop", at, last,
                fmt::format("for (int turns_ = 0, once_ = 1; once_; once_ = 0) {} turns_++ < {} && ({}){}",
                            span(at, first), cap, condition, text(last)),
                fmt::format("stops after {} turn{}", cap, cap > 1 ? "s" : ""));
    }

    bool is_declared_at(int at) const {
        return is_name(at - 1) || is_any(at - 1, {"int", "long", "char", "bool", "auto"}) ||
               (partner(at - 1) >= 0 && is_any(at - 1, {">", ">>"}));
    }

    void swap_variable(int at) {
        const auto other = paired_names_.find(text(at));
        if (other != paired_names_.end() && !is_declared_at(at)) add("variable", at, at, std::string(other->second));
    }

    /// Whether a statement stands in `main` itself, or only under branches there. Errs towards no.
    bool runs_once(int at) const {
        const int close = find_stop(at, 1, {});
        const int brace = partner(close);
        if (text(brace) != "{" || text(brace - 1) != ")" || holds(brace, close, {"goto"})) return false;
        const int head = partner(brace - 1) - 1;
        return text(head) == "main" || (text(head) == "if" && is_any(head - 1, {";", "{", "}"}) && runs_once(head));
    }

    void change_statement(int at) {
        if (!begins_statement(at) ||
            is_any(at, {"if", "for", "while", "do", "else", "switch", "case", "default", "{", "}", ";", "struct"}) ||
            loop_macros_.contains(text(at)))
            return;
        const int end = find_stop(at, 1, {";"});
        if (text(end) != ";") return;
        int name = at;
        while (text(name + 1) == "::") name += 2;
        const bool declares =
            (keywords.contains(text(at)) && !is_any(at, {"return", "break", "continue"})) ||
            (is_name(name) && (is_name(name + 1) || (text(name + 1) == "<" && partner(name + 1) >= 0)));
        if (declares && !is_any(at, {"const", "static", "constexpr", "auto"}) && !runs_once(at))
            add("statement", at, at, "static " + std::string(text(at)));  // So it keeps its value from last time.
        if (!declares && (text(at) != "return" || text(at - 1) == ")")) add("statement", at, end, "{}");
    }

    std::string_view source_;
    int longest_side_;
    std::vector<bool> is_plumbing_;
    WordSet named_constants_;
    WordSet loop_macros_;  ///< Such as rep(i, n).
    std::map<std::string_view, std::string_view> paired_names_;
    std::vector<Mutation> mutations_;
};

}  // namespace

std::vector<Mutation> cpp_mutations(std::string_view source, int longest_side) {
    return CppMutator(source, longest_side).run();
}

}  // namespace tilesmith::custom
