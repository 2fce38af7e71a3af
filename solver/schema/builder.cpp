#include "solver/schema/builder.hpp"

#include <algorithm>
#include <cctype>

#include "solver/base/range.hpp"
#include "solver/base/text.hpp"
#include "solver/schema/expression_parser.hpp"
#include "solver/schema/outlook.hpp"
#include "solver/schema/promises.hpp"

namespace tilesmith::schema {
namespace {

constexpr std::size_t most_names = 200;
constexpr std::size_t deepest_nesting = 8;

}  // namespace

Number TreeBuilder::add_word(const std::string& word) {
    if (std::ranges::count(tree_.words, word) == 0) tree_.words.push_back(word);
    return std::ranges::find(tree_.words, word) - tree_.words.begin();
}

int TreeBuilder::declare(Declaration declaration) {
    const std::string& name = declaration.name;
    if (!is_name(name) || name == "and" || name == "or" || name == "not" || name == "in")
        throw InputError(
            "{}: '{}' cannot be a name, which is a letter and then letters, digits and _, and no word "
            "of a condition",
            declaration.place, excerpt(name));
    if (tree_.find(name)) throw InputError("{}: '{}' has values already", declaration.place, name);
    const int variable = add_unnamed(std::move(declaration));
    tree_.traits[variable].is_named = true;
    if (declarations_[variable].may_look_ahead) read_bounds(variable);
    return variable;
}

int TreeBuilder::add_unnamed(Declaration declaration) {
    if (declarations_.size() == most_names)
        throw InputError("{}: an input may have {} names and lists at most", declaration.place, most_names);
    tree_.variables.push_back({.name = declaration.name,
                               .type = declaration.type,
                               .choices = declaration.choices,
                               .is_packed = declaration.is_packed,
                               .noun = declaration.noun.empty() ? declaration.name : declaration.noun});
    tree_.traits.push_back({.is_named = false});
    declarations_.push_back(std::move(declaration));
    return static_cast<int>(declarations_.size()) - 1;
}

Expression TreeBuilder::formula(std::string_view text, bool may_look_ahead) const {
    Expression result = parse_formula(text, tree_);
    for_each_part(result, [&](const Expression& part) {
        if (!part.reads_variable() || may_look_ahead) return;
        const Variable& used = tree_.variables[part.variable()];
        const bool is_of_list = part.op != Op::name && used.sizes.empty();
        if (is_of_list ? given_.contains(used.repeat) : given_.contains(part.variable())) return;
        if (!placed_.contains(part.variable()) && !written.contains(used.name))
            throw Mistake("in '{}', {} stands on no line of the file", excerpt(text), used.name);
        if (!placed_.contains(part.variable()) || is_of_list)
            throw Mistake(
                "in '{0}', {1} is used before the file gives it; give a wider range here, and state the "
                "condition in \"where\"",
                excerpt(text), used.name);
        throw Mistake("in '{0}', {1} belongs to other lines; for all of its values, use max({1}) or sum({1})",
                      excerpt(text), used.name);
    });
    return result;
}

Interval TreeBuilder::widest(const Expression& formula, std::string_view text) const {
    Outlook outlook(tree_, widest_ranges(tree_));
    const Interval range = outlook.of(formula);
    if (outlook.calculator.has_overflowed)
        throw Mistake("'{}' can overflow 64 bits; narrow the values that it uses", excerpt(trimmed(text)));
    return range;
}

void TreeBuilder::read_bounds(int variable) {
    const Declaration& declaration = declarations_[variable];
    Interval all = no_numbers;
    for (const Interval run : declaration.choices) all = hull(all, run);
    Expression least = constant(all.lo);
    Expression most = constant(all.hi);
    if (declaration.choices.empty()) {
        at_place(declaration.place, [&] {
            const auto [from, to] = split_range(declaration.range);
            if (from.empty() || to.empty()) throw Mistake("a range needs both of its ends, as in \"1..n\"");
            if (from == to && std::ranges::none_of(from, [](unsigned char each) { return std::isalnum(each) != 0; }))
                throw Mistake(R"(this is no range; for characters, write {{"chars": "{}"}})", declaration.range);
            least = formula(from, declaration.may_look_ahead);
            most = formula(to, declaration.may_look_ahead);
            if (uses(least, variable) || uses(most, variable)) throw Mistake("a range cannot use its own name");
            all = {widest(least, from).lo, widest(most, to).hi};
            if (all.empty()) throw Mistake("the range {} is empty: its start is above its end", declaration.range);
        });
    }
    tree_.variables[variable].least = std::move(least);
    tree_.variables[variable].most = std::move(most);
    tree_.traits[variable].widest = all;
}

void TreeBuilder::give(int variable) {
    Variable& described = tree_.variables[variable];
    described.repeat = repeat();
    if (!declarations_[variable].may_look_ahead) read_bounds(variable);
    bool looks_ahead = false;
    for (int other = 0; other < variable && declarations_[variable].may_look_ahead; ++other)
        looks_ahead |= !given_.contains(other) && (uses(described.least, other) || uses(described.most, other));
    if (looks_ahead) {
        const Expression name = tree_.name(variable);
        const Interval all = tree_.traits[variable].widest;
        promised_bounds_.push_back(operation(Op::at_most, {std::exchange(described.least, constant(all.lo)), name}));
        promised_bounds_.push_back(operation(Op::at_most, {name, std::exchange(described.most, constant(all.hi))}));
        tree_.traits[variable].has_promised_bounds = true;
    }
    given_.insert(variable);
    placed_.insert(variable);
}

int TreeBuilder::add_field(const WrittenLine::Field& field, const std::set<int>& shared) {
    const std::optional<int> variable = tree_.find(field.word);
    if (!variable)
        throw Mistake("'{}' has no entry in \"values\"{}", field.word,
                      did_you_mean(field.word, tree_.names()).empty() ? "; add one, or put a constant in single quotes"
                                                                      : did_you_mean(field.word, tree_.names()));
    if (given_.contains(*variable) || (placed_.contains(*variable) && !shared.contains(*variable)))
        throw Mistake("'{}' stands in the file twice; give the second one a name of its own", field.word);
    std::vector<Expression> sizes;
    for (const std::string& text : field.sizes)
        if (widest(sizes.emplace_back(formula(text)), text).hi < 0) throw Mistake("the size '{}' is negative", text);
    Variable& described = tree_.variables[*variable];
    if (placed_.contains(*variable) && !std::ranges::equal(sizes, described.sizes, is_same))
        throw Mistake("'{}' has other sizes in another kind of line; give one of them another name", field.word);
    described.sizes = std::move(sizes);
    if (!described.sizes.empty() && declarations_[*variable].noun.empty())
        described.noun = (described.sizes.size() > 1 ? "a cell of " : "an item of ") + described.name;
    give(*variable);
    return *variable;
}

Node TreeBuilder::line_of(const std::vector<WrittenLine::Field>& fields, const std::set<int>& shared) {
    Node line;
    for (const WrittenLine::Field& field : fields) {
        if (field.sizes.size() > 1 && fields.size() > 1)
            throw Mistake("the grid {} takes whole lines, so give it an entry of its own", field.word);
        for (const std::string& size : field.sizes) {
            const std::optional<int> variable = tree_.find(trimmed(size));
            if (!variable || placed_.contains(*variable) || written.contains(trimmed(size))) continue;
            if (&field != &fields.back() || (field.sizes.size() == 3 && &size == field.sizes.data()))
                throw Mistake("{0} stands on no line, and the end of {1} does not show it; put {0} on a line", size,
                              field.word);
            tree_.variables[*variable].is_measured = true;
            give(*variable);
            line.fields.push_back({*variable});
        }
        line.fields.push_back(field.is_constant ? Field{-1, field.word} : Field{add_field(field, shared)});
    }
    return line;
}

void TreeBuilder::add_line(std::string_view text, const std::string& place) {
    const WrittenLine line = at_place(place, [&] { return parse_line(text); });
    if (line.count) begin_repeat(*line.count, Ending::counted, "", "lines", place);
    add_definitions();
    Node node = at_place(place, [&] {
        if (line.kinds.size() == 1) return line_of(line.kinds.front(), {});
        const auto last = std::ssize(line.kinds) - 1;
        Node kinds{Node::Kind::one_of, add_unnamed({"kind", place, "", Type::number, {{0, last}}})};
        give(kinds.variable);
        std::set<int> shared;
        for (const std::vector<WrittenLine::Field>& fields : line.kinds) {
            if (fields.empty() || fields.back().sizes.size() > 1)
                throw Mistake("each kind of line needs a name or a constant, and cannot be a grid");
            const std::set<int> before = given_;
            for (const Field& field : kinds.children.emplace_back(line_of(fields, shared)).fields)
                shared.insert(field.variable);
            given_ = before;
        }
        return kinds;
    });
    nodes().push_back(std::move(node));
    if (line.count) end_repeat(place);
}

void TreeBuilder::begin_repeat(const std::string& count, Ending ending, std::string closing_line,
                               const std::string& things, const std::string& place) {
    if (blocks_.size() == deepest_nesting) throw InputError("{}: blocks may nest {} deep", place, deepest_nesting);
    if (ending == Ending::counted && count.find("..") != std::string::npos)
        throw InputError(R"({}: a count is a formula, such as "n" or "n-1"; a range needs "until")", place);
    add_definitions();
    const int variable =
        add_unnamed({.name = things, .place = place, .range = count, .noun = "the number of " + things});
    give(variable);
    given_.erase(variable);  // It is given once all of its lines are.
    if (tree_.traits[variable].widest.hi < 0) throw InputError("{}: the count '{}' is negative", place, count);
    blocks_.push_back(
        {{.kind = Node::Kind::repeat, .variable = variable, .ending = ending, .closing_line = std::move(closing_line)},
         given_});
}

void TreeBuilder::end_repeat(const std::string& place) {
    add_definitions();
    Block block = std::move(blocks_.back());
    blocks_.pop_back();
    const bool is_endless =
        block.node.ending != Ending::counted && std::ranges::all_of(block.node.children, [](const Node& child) {
            return child.kind == Node::Kind::line && child.fields.empty();
        });
    if (block.node.children.empty() || is_endless) throw InputError("{}: a block needs a line with a value", place);
    given_ = std::move(block.given_before);
    given_.insert(block.node.variable);
    nodes().push_back(std::move(block.node));
}

void TreeBuilder::add_definitions() {
    for (int variable = 0; variable < std::ssize(declarations_); ++variable) {
        const Declaration& declaration = declarations_[variable];
        if (placed_.contains(variable) || written.contains(declaration.name)) continue;
        const auto [from, to] = split_range(declaration.range);
        if (!declaration.choices.empty() || from != to) continue;
        try {
            formula(from);
        } catch (const Mistake&) {
            continue;  // It rests on a later value, or else finish() will say what is wrong.
        }
        give(variable);
        nodes().push_back({Node::Kind::definition, variable});
        variable = -1;
    }
}

void TreeBuilder::mark_sizes_and_axes() {
    const auto mark = [&](const Expression& formula) {
        for_each_part(formula, [&](const Expression& part) {
            if (part.op == Op::name) tree_.traits[part.variable()].is_size = true;
        });
    };
    for (const Variable& variable : tree_.variables) std::ranges::for_each(variable.sizes, mark);
    for_each_node(tree_.lines, [&](const Node& node) {
        if (node.kind == Node::Kind::repeat) tree_.traits[node.variable].is_size = true;
    });
    for (std::size_t round = 0; round < tree_.variables.size(); ++round)
        for (std::size_t index = 0; index < tree_.variables.size(); ++index)
            if (const Variable& each = tree_.variables[index];
                tree_.traits[index].is_size && is_same(each.least, each.most))
                mark(each.least);

    const std::optional<int> grid = tree_.first_grid();
    if (!grid) return;
    const auto reaches_end_of = [&](const Variable& variable, std::size_t from_last) {
        const Expression& size = tree_.variables[*grid].sizes.rbegin()[static_cast<std::ptrdiff_t>(from_last)];
        return is_same(variable.most, size) || is_same(variable.most, operation(Op::subtract, {size, constant(1)})) ||
               (size.op == Op::constant && tree_.base == 0 && is_same(variable.most, constant(size.number - 1)));
    };
    for_each_node(tree_.lines, [&](const Node& line) {
        bool is_row_next = true;
        for (const Field& field : line.fields) {
            if (field.variable < 0 || tree_.traits[field.variable].is_size) continue;
            const Variable& variable = tree_.variables[field.variable];
            const bool may_be_row = variable.sizes.empty() && reaches_end_of(variable, 1);
            const bool may_be_col = variable.sizes.empty() && reaches_end_of(variable, 0);
            if (!may_be_row && !may_be_col) continue;
            const bool is_row = may_be_row && (is_row_next || !may_be_col);
            tree_.traits[field.variable].axis = is_row ? Traits::Axis::row : Traits::Axis::col;
            is_row_next = !is_row;
        }
    });
}

Tree TreeBuilder::finish(const std::string& place) && {
    add_definitions();
    for (int variable = 0; variable < std::ssize(declarations_); ++variable)
        if (const Declaration& declaration = declarations_[variable]; !placed_.contains(variable)) {
            read_bounds(variable);
            throw InputError("{}: '{}' can vary, so it must stand on a line", declaration.place, declaration.name);
        }
    const Node* open_end = nullptr;
    for_each_node(tree_.lines, [&](const Node& node) {
        if (node.ending == Ending::end_of_file && !open_end) open_end = &node;
    });
    const auto last = std::find_if(tree_.lines.rbegin(), tree_.lines.rend(),
                                   [](const Node& node) { return node.kind != Node::Kind::definition; });
    if (last == tree_.lines.rend()) throw InputError("{}: an input needs one line at least", place);
    if (open_end && open_end != &*last)
        throw InputError("{}: lines that go on to the end of the file must come last, and in no other block", place);
    mark_sizes_and_axes();
    for (Expression& bound : promised_bounds_) add_promises(tree_, std::move(bound));
    return std::move(tree_);
}

}  // namespace tilesmith::schema
