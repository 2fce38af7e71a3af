#include "solver/schema/expression_parser.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "solver/base/range.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/schema/expression_text.hpp"

namespace tilesmith::schema {
namespace {

bool is_in_name(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

std::string_view type_name(Type type) {
    constexpr std::array names{"a number", "a character", "a word", "a condition"};
    return names.at(static_cast<std::size_t>(type));
}

/// What is in quotes has no type until it is known what it is compared with.
struct Term {
    Expression expression;
    std::optional<std::string> quoted;
};

/// Recursive descent, from the operators that bind least.
class ExpressionParser {
public:
    ExpressionParser(std::string_view text, const Tree& tree, std::vector<std::string>* words)
        : text_(text), rest_(text), tree_(tree), words_(words) {}

    Expression parse(Type type) {
        Term term = disjunction();
        if (!trimmed(rest_).empty()) refuse_as_not("an operator");
        return typed(std::move(term), type);
    }

    Symbols parse_symbols(const Variable& variable) const { return symbols_in({{}, std::string(text_)}, variable); }

private:
    using Operators = std::initializer_list<std::pair<std::string_view, Op>>;

    template <class... Args>
    [[noreturn]] void refuse(fmt::format_string<Args...> cause, Args&&... args) const {
        throw Mistake("in '{}', {}", excerpt(trimmed(text_)), fmt::format(cause, std::forward<Args>(args)...));
    }

    [[noreturn]] void refuse_as_not(std::string_view wanted) const {
        const std::string_view found = trimmed(rest_);
        refuse("expected {} {}", wanted, found.empty() ? "at the end" : fmt::format("at '{}'", excerpt(found)));
    }

    bool take(std::string_view token) {
        rest_ = trimmed(rest_);
        if (!rest_.starts_with(token)) return false;
        if (is_in_name(token.back()) && rest_.size() > token.size() && is_in_name(rest_[token.size()])) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    std::optional<Op> take_one_of(Operators operators) {
        for (const auto& [token, op] : operators)
            if (take(token)) return op;
        return std::nullopt;
    }

    void expect(std::string_view token) {
        if (!take(token)) refuse_as_not(fmt::format("'{}'", token));
    }

    /// This bounds the depth of every recursion over the result, too.
    void count_part() {
        constexpr int most_parts = 200;
        if (++parts_ > most_parts) refuse("there are more than {} parts", most_parts);
    }

    Expression typed(Term term, Type type) const {
        if (term.quoted) refuse("'{}' is in quotes, so compare it with a character or a word", excerpt(*term.quoted));
        if (term.expression.type != type)
            refuse("{} stands where {} is needed", type_name(term.expression.type), type_name(type));
        return std::move(term.expression);
    }

    Term combined(Op op, std::vector<Term> terms) {
        count_part();
        Expression result = operation(op, {});
        for (Term& term : terms) result.operands.push_back(typed(std::move(term), result.type));
        if (result.type != Type::number ||
            std::ranges::count(result.operands, Op::constant, &Expression::op) < std::ssize(result.operands))
            return {std::move(result)};
        Calculator calculator;
        const Number number = calculator.apply(op, result.operands.front().number, result.operands.back().number);
        if (calculator.has_overflowed)
            refuse("a number overflows 64 bits; the limits are ±9223372036854775807, in digits");
        return {constant(number)};
    }

    Term chain(Operators operators, Term (ExpressionParser::*operand)()) {
        Term term = (this->*operand)();
        while (const auto op = take_one_of(operators)) term = combined(*op, {std::move(term), (this->*operand)()});
        return term;
    }

    Term disjunction() { return chain({{"or", Op::either}, {"||", Op::either}}, &ExpressionParser::conjunction); }
    Term conjunction() { return chain({{"and", Op::both}, {"&&", Op::both}}, &ExpressionParser::negation); }
    Term sum() { return chain({{"+", Op::add}, {"-", Op::subtract}}, &ExpressionParser::product); }
    Term product() {
        return chain({{"*", Op::multiply}, {"×", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}},
                     &ExpressionParser::factor);
    }

    Term negation() {
        if (!take("not")) return comparison();
        count_part();
        return combined(Op::opposite, {negation()});
    }

    /// "1 <= a <= b" holds if both comparisons do.
    Term comparison() {
        const Operators comparisons{{"<=", Op::at_most}, {"≤", Op::at_most}, {">=", Op::at_least}, {"≥", Op::at_least},
                                    {"==", Op::equal},   {"=", Op::equal},   {"!=", Op::unequal},  {"≠", Op::unequal},
                                    {"<", Op::below},    {">", Op::above}};
        Term left = sum();
        if (take("in")) return membership(left);
        if (take("not")) return expect("in"), combined(Op::opposite, {membership(left)});
        std::optional<Term> all;
        while (const auto op = take_one_of(comparisons)) {
            const Term right = sum();
            Term one{operation(*op, {matched(left, right), matched(right, left)})};
            if (one.expression.operands[0].type != one.expression.operands[1].type && !left.quoted && !right.quoted)
                refuse("{} is compared with {}; characters and words go in single quotes",
                       type_name(left.expression.type), type_name(right.expression.type));
            all = all ? combined(Op::both, {std::move(*all), std::move(one)}) : std::move(one);
            left = right;
        }
        return all.value_or(left);
    }

    Term membership(const Term& left) {
        Expression result = operation(Op::among, {left.expression});
        result.symbols = symbols_in(factor(), variable_of(left));
        return {std::move(result)};
    }

    const Variable& variable_of(const Term& term) const {
        if (term.quoted || (term.expression.op != Op::name && term.expression.op != Op::item))
            refuse("what is in quotes can only be compared with a name, an item or the answer");
        return tree_.variables[term.expression.variable()];
    }

    /// The term, with what it has in quotes as a symbol of the other one.
    Expression matched(const Term& term, const Term& other) {
        if (!term.quoted) return term.expression;
        if (other.expression.op == Op::answer) {
            if (std::ranges::count(*words_, *term.quoted) == 0) words_->push_back(*term.quoted);
            return {Op::constant, Type::word, std::ranges::find(*words_, *term.quoted) - words_->begin()};
        }
        const Variable& variable = variable_of(other);
        const Symbols symbols = symbols_in(term, variable);
        if (symbols.size() != 1 || !symbols[0].is_point())
            refuse("'{}' is not one symbol; for any of several, write {} in '{}'", *term.quoted, variable.name,
                   *term.quoted);
        return {Op::constant, variable.type, symbols[0].lo};
    }

    Symbols symbols_in(const Term& term, const Variable& variable) const {
        if (!term.quoted && (variable.type != Type::number || term.expression.op != Op::constant))
            refuse("write what {} may hold as {}", variable.name,
                   variable.type == Type::number ? "a number" : "symbols in single quotes");
        if (!term.quoted) return {{term.expression.number, term.expression.number}};
        Symbols symbols;
        const auto add = [&](Number symbol, std::string_view written) {
            if (!variable.choices.empty() && !is_among(symbol, variable.choices))
                refuse("{} cannot hold '{}'; add that to its values, or leave it out here", variable.name, written);
            if (!is_among(symbol, symbols)) add_run(symbols, {symbol, symbol}, variable.type);
        };
        std::string_view rest = *term.quoted;
        if (variable.type == Type::character || variable.is_packed) {
            for (std::size_t at = 0; at < rest.size(); ++at) {
                const bool is_span = at + 2 < rest.size() && rest[at + 1] == '-' && is_in_name(rest[at]) &&
                                     is_in_name(rest[at + 2]) && !is_among('-', variable.choices);
                const int first = static_cast<unsigned char>(rest[at]);
                for (int code = first, last = is_span ? rest[at += 2] : first; code <= last; ++code)
                    add(variable.type == Type::number ? code - '0' : code, std::string(1, static_cast<char>(code)));
            }
        } else {
            for (std::string_view word; !(word = take_token(rest)).empty();) {
                const auto number = parse_unsigned(word);
                if (variable.type == Type::number && !number) refuse("{} holds numbers, not '{}'", variable.name, word);
                add(variable.type == Type::word ? std::ranges::find(tree_.words, word) - tree_.words.begin()
                                                : static_cast<Number>(number.value_or(0)),
                    word);
            }
        }
        if (symbols.empty()) refuse("there is nothing in the quotes");
        return symbols;
    }

    Term factor() {
        count_part();
        if (take("-")) return combined(Op::subtract, {{constant(0)}, factor()});
        Term base = atom();
        return take("^") || take("**") ? combined(Op::power, {std::move(base), factor()}) : base;
    }

    Term atom() {
        if (take("(")) {
            Term inner = disjunction();
            expect(")");
            return inner;
        }
        for (const std::string_view quote : {"'", "\""}) {
            if (!take(quote)) continue;
            if (rest_.find(quote) == std::string_view::npos) refuse("a quote is not closed");
            return {{}, std::string(take_until(rest_, quote.front()))};
        }
        const std::string_view word = rest_.substr(0, std::ranges::find_if_not(rest_, is_in_name) - rest_.begin());
        if (word.empty()) refuse_as_not("a number or a name");
        rest_.remove_prefix(word.size());
        if (!is_name(word)) return number(word);
        return take("(") ? call(word) : Term{named(word)};
    }

    /// "2e5" is a number too.
    Term number(std::string_view word) {
        const std::size_t mark = word.find('e');
        const auto digits = parse_unsigned(word.substr(0, mark));
        const auto exponent = mark == std::string_view::npos ? 0 : parse_unsigned(word.substr(mark + 1));
        if (!digits || !exponent || std::max(*digits, *exponent) > INT64_MAX)
            refuse("'{}' is not a whole number of up to 64 bits; a product needs its *", excerpt(word));
        const Term power = combined(Op::power, {{constant(10)}, {constant(static_cast<Number>(*exponent))}});
        parts_ -= 2;
        return combined(Op::multiply, {{constant(static_cast<Number>(*digits))}, power});
    }

    int variable_named(std::string_view name) const {
        if (const auto variable = tree_.find(name)) return *variable;
        if (const auto grid = tree_.first_grid(); grid && name == "grid") return *grid;
        const std::vector<std::string> names = tree_.names();
        refuse("'{}' is not known here{}", excerpt(name), names.empty() ? "" : suggest_one_of(name, names));
    }

    Expression named(std::string_view name) {
        if (words_ != nullptr && !tree_.find(name)) {
            if (name == "answer") return {Op::answer};
            if (name == "i" || name == "j") return {Op::index, Type::number, name == "i" ? 0 : 1};
        }
        Expression result = tree_.name(variable_named(name));
        for (; take("["); expect("]")) result.operands.push_back(typed(sum(), Type::number));
        const Variable& variable = tree_.variables[result.variable()];
        const bool is_of_list = variable.sizes.empty() && variable.repeat >= 0 && result.operands.size() == 1;
        if (result.operands.size() != variable.sizes.size() && !is_of_list) {
            if (variable.sizes.empty()) refuse("{} is one value, so it takes no index", name);
            refuse("{0} has many items; write {0}{1}, or use a function such as max({0}) or count({0}, ...)", name,
                   std::string_view("[1][i][j]").substr(variable.sizes.size() == 3 ? 0 : 3, 3 * variable.sizes.size()));
        }
        if (!result.operands.empty()) result.op = Op::item;
        return result;
    }

    /// The name that comes next, if it is a whole argument and has many items.
    std::optional<int> take_list() {
        const std::string_view before = rest_ = trimmed(rest_);
        const std::string_view name = rest_.substr(0, std::ranges::find_if_not(rest_, is_in_name) - rest_.begin());
        rest_ = trimmed(rest_.substr(name.size()));
        if (is_name(name) && (rest_.starts_with(',') || rest_.starts_with(')')))
            if (const int variable = variable_named(name); !tree_.is_single(variable)) return variable;
        rest_ = before;
        return std::nullopt;
    }

    Term call(std::string_view function) {
        constexpr std::array functions{Op::absolute, Op::border,  Op::connected, Op::count,  Op::distinct,
                                       Op::inside,   Op::maximum, Op::minimum,   Op::sorted, Op::sum};
        std::vector<std::string> names(functions.size());
        std::ranges::transform(functions, names.begin(), function_name);
        const auto found = std::ranges::find(names, function);
        if (found == names.end())
            refuse("there is no function '{}'{}", excerpt(function), suggest_one_of(function, names));
        const Op op = functions.at(found - names.begin());
        const bool is_extreme = op == Op::minimum || op == Op::maximum;
        const std::string_view arguments = rest_;
        const bool may_be_list = op != Op::absolute && (!is_extreme || arguments.find(')') < arguments.find(','));
        const std::optional<int> list = may_be_list ? take_list() : std::nullopt;
        Term term;
        if (list) {
            term = {over_items(op, function, *list)};
        } else if (op == Op::absolute) {
            term = combined(op, {sum()});
        } else if (is_extreme) {
            term = sum();
            expect(",");
            do term = combined(op == Op::minimum ? Op::lesser : Op::greater, {std::move(term), sum()});
            while (take(","));
        } else {
            refuse("{} takes the name of an array, a grid or a value of a repeated line", function);
        }
        expect(")");
        return term;
    }

    Expression over_items(Op op, std::string_view function, int list) {
        const Variable& variable = tree_.variables[list];
        Expression result{op, op >= Op::distinct ? Type::truth : op == Op::count ? Type::number : variable.type, list};
        if (op == Op::sum && variable.type != Type::number) refuse("{} holds no numbers; use count", variable.name);
        while (op == Op::distinct && take(",")) {
            const auto other = take_list();
            if (!other) refuse("distinct takes names of one repeated line, or of arrays of one size");
            result.operands.push_back(tree_.name(*other));
        }
        if (op != Op::count && op < Op::border) return result;
        if (!take(",")) refuse("{0} needs the symbols too, as in {0}({1}, '.')", function, variable.name);
        do {
            const Term term = sum();
            if (op == Op::count && result.symbols.empty() && !term.quoted && term.expression.op != Op::constant) {
                result.operands.push_back(typed(term, variable.type));
                break;
            }
            std::ranges::copy(symbols_in(term, variable), std::back_inserter(result.symbols));
        } while (take(","));
        return result;
    }

    std::string_view text_;
    std::string_view rest_;
    const Tree& tree_;
    std::vector<std::string>* words_;  ///< Null for a formula.
    int parts_ = 0;
};

}  // namespace

Expression parse_formula(std::string_view text, const Tree& tree) {
    return ExpressionParser(text, tree, nullptr).parse(Type::number);
}

Expression parse_condition(std::string_view text, Tree& tree) {
    return ExpressionParser(text, tree, &tree.words).parse(Type::truth);
}

Symbols parse_symbols(std::string_view text, const Tree& tree, int variable) {
    return ExpressionParser(text, tree, nullptr).parse_symbols(tree.variables[variable]);
}

void add_run(Symbols& symbols, Interval run, Type type) {
    const auto spelled = [&](Number symbol) { return type == Type::word ? "a word" : spell({}, type, symbol); };
    if (run.empty()) throw Mistake("the range from {} to {} is backwards", spelled(run.lo), spelled(run.hi));
    for (const Interval other : symbols)
        if (const Interval both = other & run; !both.empty()) throw Mistake("{} is there twice", spelled(both.lo));
    if (!symbols.empty() && symbols.back().hi == run.lo - 1)
        symbols.back().hi = run.hi;
    else
        symbols.push_back(run);
}

Symbols parse_characters(std::string_view text) {
    Symbols symbols;
    if (!std::ranges::all_of(text, [](char each) { return each >= ' ' && each <= '~'; }))
        throw Mistake("only the visible characters of ASCII, and the space, can be items");
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool is_span = index + 2 < text.size() && text[index + 1] == '-';
        add_run(symbols, {text[index], text[is_span ? index + 2 : index]}, Type::character);
        index += is_span ? 2 : 0;
    }
    return symbols;
}

bool is_name(std::string_view text) {
    return !text.empty() && (text[0] < '0' || text[0] > '9') && std::ranges::all_of(text, is_in_name);
}

}  // namespace tilesmith::schema
