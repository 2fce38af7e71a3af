#include "solver/draw/space.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "solver/base/range.hpp"
#include "solver/base/tokens.hpp"
#include "solver/schema/expression_text.hpp"
#include "solver/schema/promises.hpp"

namespace tilesmith::schema {
namespace {

Op turned_round(Op comparison) {
    static const std::map<Op, Op> turned{
        {Op::below, Op::above}, {Op::above, Op::below}, {Op::at_most, Op::at_least}, {Op::at_least, Op::at_most}};
    return turned.contains(comparison) ? turned.at(comparison) : comparison;
}

template <class Test>
bool has_part(const Expression& expression, Test test) {
    bool found = false;
    for_each_part(expression, [&](const Expression& part) { found = found || test(part); });
    return found;
}

/// What settles single cells comes first, and what moves or joins them last.
int turn_to_mend(const Promise& promise) {
    constexpr std::array order{Op::border, Op::inside,  Op::item,    Op::copies,   Op::settled, Op::count,
                               Op::sum,    Op::minimum, Op::maximum, Op::distinct, Op::sorted,  Op::connected};
    return static_cast<int>(
        std::ranges::find_if(
            order,
            [&](Op op) { return has_part(promise.condition, [&](const Expression& part) { return part.op == op; }); }) -
        order.begin());
}

/// A line of numbers must differ from the line that closes its list.
void keep_apart_from(const std::string& closing_line, const std::vector<Node>& nodes, Tree& tree) {
    const auto first = std::ranges::find(nodes, Node::Kind::line, &Node::kind);
    if (first == nodes.end() || first->fields.empty()) return;
    std::optional<Expression> differs;
    std::string_view rest = closing_line;
    for (const Field& field : first->fields) {
        const std::string word(take_token(rest));
        if (field.variable < 0 || !parse_unsigned(word.substr(word.starts_with('-') ? 1 : 0))) return;
        const Variable& variable = tree.variables[field.variable];
        if (variable.type != Type::number || !variable.sizes.empty()) return;
        Expression one =
            operation(Op::unequal, {tree.name(field.variable), constant(std::strtoll(word.c_str(), nullptr, 10))});
        differs = differs ? operation(Op::either, {std::move(*differs), std::move(one)}) : std::move(one);
    }
    if (rest.empty()) add_promises(tree, std::move(*differs));
}

Tree with_closing_lines_kept_apart(Tree tree) {
    if (tree.boards.ending == Ending::closing_line) keep_apart_from(tree.boards.closing_line, tree.lines, tree);
    for_each_node(tree.lines, [&](const Node& node) {
        if (node.ending == Ending::closing_line) keep_apart_from(node.closing_line, node.children, tree);
    });
    for (const Total& total : tree.boards.totals)
        add_promises(tree, operation(Op::at_most, {total.term, constant(total.most)}));
    return tree;
}

}  // namespace

Space::Space(Tree described) : tree(with_closing_lines_kept_apart(std::move(described))), ranges(widest_ranges(tree)) {
    const auto count = static_cast<int>(tree.variables.size());
    for (int variable = 0; variable < count; ++variable) names_.push_back(tree.name(variable));
    rests_on_.assign(count, std::vector<bool>(count));
    sides_.resize(count);
    promises_on_.resize(count);
    // In the order of the file, since a variable rests only on earlier ones.
    const auto note = [&](int variable) {
        const Variable& each = tree.variables[variable];
        for (int other = 0; other < count; ++other) {
            const auto rests = [&](const Expression& formula) { return depends_on(formula, other); };
            const bool is_in_size = std::ranges::any_of(each.sizes, rests);
            rests_on_[variable][other] =
                rests(each.least) || rests(each.most) || is_in_size || (each.repeat >= 0 && rests(names_[each.repeat]));
            const bool counts_blocks = each.repeat >= 0 && tree.traits[variable].is_size && rests(names_[each.repeat]);
            if ((is_in_size && each.sizes.size() > 1) || counts_blocks) sides_[other] = true;
        }
    };
    for_each_node(tree.lines, [&](const Node& node) {
        if (node.variable >= 0) note(node.variable);
        for (const Field& field : node.fields)
            if (field.variable >= 0) note(field.variable);
    });

    for (const Promise& promise : tree.promises) {
        if (promise.is_about_answer) continue;
        conditions_.push_back(&promise.condition);
        for (int variable = 0; variable < count; ++variable)
            if (uses(promise.condition, variable)) promises_on_[variable].push_back(&promise);
    }
    for (auto& promises : promises_on_)
        std::ranges::stable_sort(promises, {}, [](const Promise* promise) { return turn_to_mend(*promise); });
    add_implied_conditions();
    narrow_ranges();

    for_each_node(tree.lines, [&](const Node& node) {
        std::vector<Rules>& rules = rules_[&node];
        if (node.kind == Node::Kind::repeat) rules.push_back(find_rules(node.variable, node));
        for (const Field& field : node.fields) {
            if (!first_side && field.variable >= 0 && sides_[field.variable] && !ranges[field.variable].is_point())
                first_side = field.variable;
            rules.push_back(field.variable < 0 ? Rules{} : find_rules(field.variable, node));
            for (std::size_t earlier = 0; field.variable >= 0 && earlier + 1 < rules.size(); ++earlier) {
                const auto bounds_from_below = [&](const Rules::Bound& bound) {
                    return bound.op >= Op::above && uses(*bound.formula, node.fields[earlier].variable);
                };
                if (uses(tree.variables[field.variable].least, node.fields[earlier].variable) ||
                    std::ranges::any_of(rules.back().bounds, bounds_from_below))
                    rules.back().follows = rules[earlier].leads = true;
            }
        }
    });
}

void Space::add_implied_conditions() {
    const auto require_at_most = [&](const Expression& least, const Expression& most) {
        if (!is_same(least, most)) conditions_.push_back(&implied_.emplace_back(operation(Op::at_most, {least, most})));
    };
    for (const Variable& variable : tree.variables) {
        require_at_most(variable.least, variable.most);
        for (const Expression& size : variable.sizes) require_at_most(constant(0), size);
    }
    for_each_node(tree.lines, [&](const Node& node) {
        if (node.kind == Node::Kind::repeat) require_at_most(constant(0), tree.variables[node.variable].most);
    });
}

bool Space::depends_on(const Expression& part, int variable) const {
    return has_part(part, [&](const Expression& each) {
        return each.reads_variable() && (each.variable() == variable || rests_on_[each.variable()][variable]);
    });
}

/// `subject` is the variable's name, or its minimum or maximum. Returns whether the range has changed.
bool Space::narrow_range(int variable, Op subject) {
    const Expression guessed{subject, Type::number, variable};
    const bool is_name = subject == Op::name;
    Outlook outlook(tree, ranges);
    std::vector<const Expression*> tests;
    for (const Expression* condition : conditions_) {
        const bool is_summed = has_part(*condition, [&](const Expression& part) {
            return part.op > Op::name &&
                   (part.variable() == variable || (part.op == Op::distinct && uses(part, variable)));
        });
        if (is_name ? depends_on(*condition, variable) && !is_summed : uses(*condition, variable))
            tests.push_back(condition);
    }
    std::set<std::string> refusers;
    const auto allows = [&](Interval part) {
        outlook.guess = {&guessed, 0, part};
        const auto refuser = std::ranges::find_if(tests, [&](const auto* test) { return !outlook.allows(*test); });
        if (refuser != tests.end()) refusers.insert(text_of(**refuser, tree));
        for (const Variable& other : tree.variables)
            if (refuser != tests.end() && uses(other.most, variable) &&
                uses(**refuser, static_cast<int>(&other - tree.variables.data())))
                refusers.insert(fmt::format("{} <= {}", other.name, text_of(other.most, tree)));
        const bool fits = !is_name || !tree.traits[variable].is_size || least_bytes(tree.lines, outlook) <= most_bytes;
        if (!fits) refusers.insert(fmt::format("the limit of {} MiB on an input", most_mib));
        return refuser == tests.end() && fits;
    };
    const Interval before = ranges[variable];
    const Interval left = narrowed(is_name ? outlook.of(variable) : before, allows);
    if (left.empty()) {
        contradiction = fmt::format("no {} from {} to {} can keep to {}", tree.variables[variable].name, before.lo,
                                    before.hi, fmt::join(refusers, " and "));
        return false;
    }
    ranges[variable] = {subject == Op::maximum ? before.lo : left.lo, subject == Op::minimum ? before.hi : left.hi};
    return ranges[variable] != before;
}

void Space::narrow_ranges() {
    // A name on several kinds of line may be narrower on one of them than on the others.
    std::vector<int> lines(ranges.size());
    for_each_node(tree.lines, [&](const Node& node) {
        for (const Field& field : node.fields)
            if (field.variable >= 0) ++lines[field.variable];
    });
    constexpr int most_rounds = 4;
    bool has_changed = true;
    for (int round = 0; round < most_rounds && std::exchange(has_changed, false); ++round) {
        for (int variable = 0; variable < std::ssize(ranges) && !contradiction; ++variable) {
            if (lines[variable] > 1 || tree.variables[variable].type != Type::number) continue;
            if (tree.variables[variable].sizes.empty()) has_changed |= narrow_range(variable, Op::name);
            if (!tree.is_single(variable) && !contradiction) has_changed |= narrow_range(variable, Op::minimum);
            if (!tree.is_single(variable) && !contradiction) has_changed |= narrow_range(variable, Op::maximum);
        }
    }
    Outlook outlook(tree, ranges);
    for (const Expression* condition : conditions_)
        if (!contradiction && !outlook.allows(*condition))
            contradiction = text_of(*condition, tree) + " can never hold";
    if (!contradiction && least_bytes(tree.lines, outlook) > most_bytes)
        contradiction = fmt::format("even the smallest input has more than {} MiB", most_mib);
}

Rules Space::find_rules(int variable, const Node& node) const {
    std::set<int> of_other_kinds;
    for_each_node(tree.lines, [&](const Node& parent) {
        if (parent.kind != Node::Kind::one_of ||
            std::ranges::none_of(parent.children, [&](const Node& kind) { return &kind == &node; }))
            return;
        for (const Node& kind : parent.children)
            for (const Field& field : kind.fields) of_other_kinds.insert(field.variable);
        for (const Field& field : node.fields) of_other_kinds.erase(field.variable);
    });
    const int repeat = tree.variables[variable].repeat;
    const auto is_checked_later = [&](const Expression& part) {
        const bool is_on_own_list = part.reads_all_items() && part.type == Type::truth && repeat >= 0 &&
                                    tree.variables[part.variable()].sizes.empty() &&
                                    tree.variables[part.variable()].repeat == repeat;
        return part.op == Op::item || is_on_own_list ||
               (part.op == Op::name && of_other_kinds.contains(part.variable()));
    };
    Rules rules;
    Outlook outlook(tree, widest_ranges(tree));
    for (const Expression* condition : conditions_) {
        if (!depends_on(*condition, variable) || has_part(*condition, is_checked_later) ||
            outlook.of(*condition).lo == 1)
            continue;
        const auto is_bound = [&](int side) {
            return is_comparison(condition->op) && condition->op != Op::unequal &&
                   is_same(condition->operands[side], names_[variable]) &&
                   !depends_on(condition->operands[1 - side], variable);
        };
        if (is_bound(0))
            rules.bounds.push_back({condition->op, &condition->operands[1]});
        else if (is_bound(1))
            rules.bounds.push_back({turned_round(condition->op), condition->operands.data()});
        else
            rules.tests.push_back(condition);
    }
    return rules;
}

std::optional<int> Space::variable_behind(const Expression& formula) const {
    if (formula.op != Op::name) return std::nullopt;
    const Variable& named = tree.variables[formula.variable()];
    return is_same(named.least, named.most) ? variable_behind(named.least) : formula.variable();
}

Number Space::thickest_strip(int side) const {
    std::vector<Interval> longest = ranges;
    for (int other = 0; other < std::ssize(longest); ++other)
        if (other != side && sides_[other]) longest[other].lo = longest[other].hi;
    Outlook outlook(tree, std::move(longest));
    const auto allows = [&](Interval part) {
        outlook.guess = {&names_[side], 0, part};
        return std::ranges::all_of(conditions_, [&](const Expression* each) { return outlook.allows(*each); }) &&
               least_bytes(tree.lines, outlook) <= most_bytes;
    };
    return first_possible(ranges[side], false, allows).value_or(ranges[side].lo);
}

std::vector<int> Space::free_values() const {
    std::vector<int> values;
    for (int variable = 0; variable < std::ssize(tree.variables); ++variable) {
        const Traits& traits = tree.traits[variable];
        const Variable& described = tree.variables[variable];
        if (traits.is_named && tree.is_single(variable) && !traits.is_size && traits.axis == Traits::Axis::none &&
            described.choices.empty() && !is_same(described.least, described.most))
            values.push_back(variable);
    }
    return values;
}

Number Space::width_of(int variable, Outlook& outlook) const {
    const Variable& described = tree.variables[variable];
    const Interval range = outlook.ranges[variable];
    if (described.type == Type::character || described.is_packed) return described.is_packed ? 1 : 2;
    if (described.type == Type::word) return std::ssize(std::ranges::max(tree.words, {}, &std::string::size)) + 1;
    return static_cast<Number>(std::max(fmt::format_int(range.lo).size(), fmt::format_int(range.hi).size())) + 1;
}

Number Space::least_bytes(const std::vector<Node>& nodes, Outlook& outlook) const {
    Calculator saturating;
    const auto times = [&](Number a, Number b) { return saturating.apply(Op::multiply, a, std::max<Number>(b, 0)); };
    Number total = 0;
    const auto add = [&](Number bytes) { total = saturating.apply(Op::add, total, bytes); };
    for (const Node& node : nodes) {
        for (const Field& field : node.fields) {
            if (field.variable < 0) {
                add(std::ssize(field.constant) + 1);
                continue;
            }
            const std::vector<Expression>& sizes = tree.variables[field.variable].sizes;
            Number bytes = width_of(field.variable, outlook);
            for (auto size = sizes.rbegin(); size != sizes.rend(); ++size) {
                bytes = times(bytes, outlook.of(*size).lo);
                if (size == sizes.rbegin()) bytes = saturating.apply(Op::add, bytes, 1);
            }
            add(bytes);
        }
        if (node.kind == Node::Kind::line && node.fields.empty()) add(1);
        if (node.kind == Node::Kind::one_of) add(least_bytes(node.children, outlook) / std::ssize(node.children));
        if (node.kind != Node::Kind::repeat) continue;
        const Variable& count = tree.variables[node.variable];
        const bool is_counted = node.ending == Ending::counted;
        const Number turns = (is_counted ? outlook.of(count.least) : outlook.of(node.variable)).lo;
        add(turns > outlook.ranges[node.variable].hi ? any_number.hi
                                                     : times(least_bytes(node.children, outlook), turns));
    }
    return total;
}

}  // namespace tilesmith::schema
