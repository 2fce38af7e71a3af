#include "solver/schema/call.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <regex>
#include <set>
#include <utility>

#include <fmt/ranges.h>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith::schema {
namespace {

/// std::regex needs stack in proportion to its text.
constexpr std::size_t longest_call = 1000;

ValueType parse_value_type(const std::string& text) {
    static const std::regex form(R"((number|int|long|bool|char|string)(\[\])*)");
    if (!std::regex_match(text, form))
        throw Mistake("'{}' is no type; write number, bool, char or string, with [] for each list around it", text);
    return type_in(text).value();
}

void take_result(const std::string& text, Call& call) {
    const auto changed = std::ranges::find(call.arguments, text, &Argument::label);
    if (changed == call.arguments.end() && text == "void")
        throw Mistake("name the argument that the function changes, as in -> {}", call.arguments.front().label);
    ValueType& type =
        call.result.emplace(changed == call.arguments.end() ? parse_value_type(text) : call.type_of(*changed));
    if (type.depth > 2) throw Mistake("a result is an item, a list or a grid");
    if (changed == call.arguments.end()) return;
    if (type.depth == 0) throw Mistake("a function can change only a list, and {} is none", text);
    call.changed = static_cast<int>(changed - call.arguments.begin());
    // Functions may take such rows as strings or as lists.
    if (type.depth == 1 && call.passing(*changed, changed->variables.front()) == Passing::joined)
        type = {ValueType::Item::character, 2};
}

/// With those of its kinds, if it has several.
std::vector<int> variables_on(const Node& line) {
    std::vector<int> variables;
    if (line.kind == Node::Kind::definition) variables.push_back(line.variable);
    for (const Field& field : line.fields)
        if (field.variable >= 0) variables.push_back(field.variable);
    for (const Node& kind : line.children) std::ranges::copy(variables_on(kind), std::back_inserter(variables));
    return variables;
}

bool find_line(const std::vector<Node>& nodes, int variable, Argument& argument) {
    for (const Node& node : nodes) {
        if (node.kind == Node::Kind::repeat) {
            argument.repeats.push_back(&node);
            if (find_line(node.children, variable, argument)) return true;
            argument.repeats.pop_back();
        } else if (std::ranges::count(variables_on(node), variable) > 0) {
            argument.line = &node;
            return true;
        }
    }
    return false;
}

void check_names_fit_line(const Argument& argument, const Tree& tree) {
    const std::vector<int> on_line = variables_on(*argument.line);
    for (const int variable : argument.variables) {
        const Variable& described = tree.variables[variable];
        if (std::ranges::count(on_line, variable) == 0)
            throw Mistake("the names in {} must stand on one line of the input", argument.label);
        const bool is_list = !described.sizes.empty();
        if (argument.form != Argument::Form::name &&
            (described.sizes.size() > 1 || (is_list && variable != argument.variables.back())))
            throw Mistake("{} has many items, so pass it by itself and not in {}", described.name, argument.label);
    }
    const bool has_kinds = argument.line->kind == Node::Kind::one_of;
    if (!has_kinds && argument.form != Argument::Form::line_string) return;
    std::vector<std::string> names;
    bool is_whole = argument.form != Argument::Form::name && argument.line->kind != Node::Kind::definition;
    for (const int variable : on_line) {
        const Variable& described = tree.variables[variable];
        if (described.is_measured || std::ranges::count(names, described.name) > 0) continue;
        names.push_back(described.name);
        is_whole = is_whole && std::ranges::count(argument.variables, variable) > 0;
    }
    if (!is_whole)
        throw Mistake("the line of {} can be passed only as a whole, as [{}] or as '{}'", argument.label,
                      fmt::join(names, ", "), fmt::join(names, " "));
}

Argument parse_argument(const std::smatch& parts, const Tree& tree) {
    std::string names = parts.str(2);
    Argument argument{parts[1].matched ? parts.str(1) : names};
    if (names.front() == '[' || names.front() == '\'') {
        argument.form = names.front() == '[' ? Argument::Form::row : Argument::Form::line_string;
        names = names.substr(1, names.size() - 2);
    }
    std::ranges::replace(names, ',', ' ');
    for (std::string_view rest = names, name; !(name = take_token(rest)).empty();) {
        const std::optional<int> variable = tree.find(name);
        if (!variable) throw Mistake("the input has no '{}'{}", name, suggest_one_of(name, tree.names()));
        argument.variables.push_back(*variable);
    }
    if (argument.variables.empty() || !find_line(tree.lines, argument.variables.front(), argument))
        throw Mistake("{} names nothing that the input gives", argument.label);
    check_names_fit_line(argument, tree);
    if (parts[3].matched) argument.declared = parse_value_type(parts.str(3));
    return argument;
}

/// The glue works sizes out from single values, and a function's arguments must give the whole input back.
void check_input_fits(const Call& call) {
    const Tree& tree = *call.tree;
    std::set<int> known;
    std::set<int> on_kinds;
    for (const Argument& argument : call.arguments) known.insert(argument.variables.begin(), argument.variables.end());
    const auto check_formula = [&](const Expression& size) {
        for_each_part(size, [&](const Expression& part) {
            if (part.op == Op::name ? on_kinds.contains(part.variable()) : part.op > Op::absolute)
                throw Mistake("with a call, a size of the input must be arithmetic on single values");
        });
    };
    const auto note_size = [&](const Expression& size) {
        check_formula(size);
        if (const auto shown = name_shown_by(size, tree, [&](int variable) { return known.contains(variable); }))
            known.insert(*shown);
    };
    for_each_node(tree.lines, [&](const Node& node) {
        if (node.kind == Node::Kind::definition) check_formula(tree.variables[node.variable].least);
        if (node.kind == Node::Kind::repeat && node.ending == Ending::counted)
            note_size(tree.variables[node.variable].least);
        for (const int variable : node.kind == Node::Kind::repeat ? std::vector<int>{} : variables_on(node))
            if (node.kind == Node::Kind::one_of)
                on_kinds.insert(variable);
            else if (!on_kinds.contains(variable))
                std::ranges::for_each(tree.variables[variable].sizes, note_size);
    });
    for (int variable = 0; variable < std::ssize(tree.variables); ++variable)
        if (tree.traits[variable].is_named && !is_same(tree.variables[variable].least, tree.variables[variable].most) &&
            !known.contains(variable))
            throw Mistake("the function is not given {}; only a size that a list shows can be left out",
                          tree.variables[variable].name);
}

}  // namespace

std::optional<ValueType> type_in(std::string_view declaration) {
    static const std::regex list(R"(\b(vector|list|sequence|array)\s*[<[]|\[\s*\])");
    static const std::regex item(
        R"(\b(?:(int|integer|long|short|number)|(bool|boolean)|(char|character)|(str|string))\b)");
    const std::string text = lower_case(declaration.substr(0, longest_call));
    std::smatch found;
    if (!std::regex_search(text, found, item)) return std::nullopt;
    const auto which = std::find_if(found.begin() + 1, found.end(), [](const auto& part) { return part.matched; });
    return ValueType{static_cast<ValueType::Item>(which - found.begin() - 1),
                     static_cast<int>(std::distance(std::sregex_iterator(text.begin(), text.end(), list), {}))};
}

std::string ValueType::name() const {
    constexpr std::array items{"number", "bool", "char", "string"};
    return fmt::format("{}{}", items.at(static_cast<std::size_t>(item)),
                       fmt::join(std::vector<std::string>(depth, "[]"), ""));
}

std::optional<int> name_shown_by(const Expression& size, const Tree& tree, const std::function<bool(int)>& is_known) {
    std::set<int> unknown;
    bool has_inverse = true;
    const std::function<void(const Expression&)> look_at = [&](const Expression& part) {
        if (part.op != Op::name) {
            has_inverse = has_inverse && (part.op <= Op::multiply || part.op == Op::power);
        } else if (const Variable& named = tree.variables[part.variable()]; !is_known(part.variable())) {
            is_same(named.least, named.most) ? for_each_part(named.least, look_at)
                                             : void(unknown.insert(part.variable()));
        }
    };
    for_each_part(size, look_at);
    return has_inverse && unknown.size() == 1 ? std::optional(*unknown.begin()) : std::nullopt;
}

bool Argument::is_in(const Node& repeat) const {
    return std::ranges::count(repeats, &repeat) > 0;
}

std::string Call::signature() const {
    std::vector<std::string_view> labels;
    labels.reserve(arguments.size());
    for (const Argument& argument : arguments) labels.push_back(argument.label);
    return fmt::format("{}({})", name, fmt::join(labels, ", "));
}

Passing Call::passing(const Argument& argument, int variable) const {
    const Variable& described = tree->variables[variable];
    const bool is_number = described.type == Type::number;
    const bool is_declared_as_list =
        argument.declared && argument.declared->depth == std::ssize(argument.repeats) + std::ssize(described.sizes);
    if (is_declared_as_list && argument.form == Argument::Form::name)
        return is_number && !argument.declared->is_text() ? Passing::numbers : Passing::strings;
    if (!described.sizes.empty() && (described.is_packed || described.type == Type::character)) return Passing::joined;
    return is_number ? Passing::numbers : Passing::strings;
}

ValueType Call::type_of(const Argument& argument) const {
    using enum ValueType::Item;
    const auto depth = static_cast<int>(argument.repeats.size());
    if (argument.form == Argument::Form::line_string) return {string, depth};
    if (argument.form == Argument::Form::row) {
        const auto is_number = [&](int variable) { return passing(argument, variable) == Passing::numbers; };
        const auto has_word = [](const Node& kind) {
            return std::ranges::any_of(kind.fields, [](const Field& field) {
                return field.constant.find_first_not_of("-0123456789") != std::string::npos;
            });
        };
        const bool are_numbers = std::ranges::all_of(argument.variables, is_number) &&
                                 std::ranges::none_of(argument.line->children, has_word);
        return {are_numbers ? number : string, depth + 1};
    }
    const Variable& described = tree->variables[argument.variables.front()];
    const int full_depth = depth + static_cast<int>(described.sizes.size());
    switch (passing(argument, argument.variables.front())) {
        case Passing::joined: return {string, full_depth - 1};
        case Passing::numbers: return {number, full_depth};
        default: return {described.type == Type::word ? string : character, full_depth};
    }
}

Call parse_call(std::string_view text, std::shared_ptr<const Tree> tree) {
    static const std::regex whole(R"(\s*([A-Za-z_]\w*)\s*\((.*)\)\s*(?:->\s*(\S+))?\s*)");
    static const std::regex argument(R"(^\s*(?:(\w+)\s*=\s*)?(\w+|\[[^\]]*\]|'[^']*')\s*(?::\s*([^\s,]+))?\s*(?:,|$))");
    if (text.size() > longest_call) throw Mistake("the limit is {} characters", longest_call);
    const std::string written(text);
    std::smatch parts;
    if (!std::regex_match(written, parts, whole))
        throw Mistake("write the function's name and its arguments, as in solution(n, m, g)");
    Call call{std::move(tree), parts.str(1)};
    const std::string result = parts.str(3);
    for (std::string rest = parts.str(2); call.arguments.empty() || !trimmed(rest).empty(); rest = parts.suffix()) {
        if (!std::regex_search(rest, parts, argument))
            throw Mistake("expected a name of the input, or names in brackets, but found '{}'", excerpt(trimmed(rest)));
        call.arguments.push_back(parse_argument(parts, *call.tree));
    }
    check_input_fits(call);
    if (!result.empty()) take_result(result, call);
    return call;
}

}  // namespace tilesmith::schema
