#include "solver/draw/value_choice.hpp"

#include <algorithm>

#include "solver/draw/painting.hpp"

namespace tilesmith::schema {
namespace {

/// The values that can stand on the left of a comparison with something in `right`.
Interval left_of(Op comparison, Interval right) {
    Calculator saturating;
    switch (comparison) {
        case Op::below: return {any_number.lo, saturating.apply(Op::subtract, right.hi, 1)};
        case Op::at_most: return {any_number.lo, right.hi};
        case Op::above: return {saturating.apply(Op::add, right.lo, 1), any_number.hi};
        case Op::at_least: return {right.lo, any_number.hi};
        default: return right;
    }
}

}  // namespace

ValueChooser::ValueChooser(const Space& space, const Style& style, Scope& scope, Outlook& outlook, Random& random)
    : space_(space), style_(style), scope_(scope), outlook_(outlook), random_(random), trends_(space.ranges.size()) {}

Interval ValueChooser::range_of(int variable) {
    const Variable& described = space_.tree.variables[variable];
    return outlook_.ranges[variable] & Interval{scope_.value_of(described.least), scope_.value_of(described.most)};
}

ValueChooser::Trend& ValueChooser::trend_of(int variable) {
    if (!trends_[variable]) {
        Random own(style_.trim, variable);
        Random of_list(style_.trim, ~static_cast<std::uint64_t>(space_.tree.variables[variable].repeat));
        using enum Lines;
        const Lines lines = of_list.pick(std::array{each_its_own, each_its_own, each_its_own, random, random, random,
                                                    widest, widest, narrowest, in_a_cycle});
        const Amounts amounts(own);
        const bool repeats_others = own.one_in(6);
        trends_[variable] = {own, amounts, lines, repeats_others, !of_list.one_in(4)};
    }
    return *trends_[variable];
}

Number ValueChooser::size_in_style(int variable, Interval range, const IntervalTest& allows) {
    // A list or an array is as large as a grid only if it is much longer than a side.
    const Number side = std::min<Number>(style_.side, Range::unbounded);
    const Number longest_side = style_.is_strip() ? side * side : side;
    range.hi = range.clamp(space_.is_side(variable) ? longest_side : std::max(side, side * side / 4));
    const Number thickness = 1 + static_cast<Number>(style_.trim % 2);
    if (style_.is_strip() && space_.is_side(variable) &&
        (space_.first_side == variable) == (style_.sizes == Style::Sizes::wide)) {
        // Where a side is limited more tightly than the area, only a thicker strip has that area.
        constexpr int sides_per_thickness = 10;
        const bool is_thick = style_.trim / 6 % 3 > 0;
        if (!is_thick) return range.clamp(thickness);
        const Number thickest = std::min(space_.thickest_strip(variable), side / sides_per_thickness);
        return range.clamp(std::max(thickest, thickness));
    }
    Random own = trend_of(variable).style;
    const bool is_long = own.one_in(2);
    switch (style_.sizes) {
        case Style::Sizes::smallest: return range.lo + random_.below(slack + 1);
        case Style::Sizes::extreme: return is_long ? range.hi : range.lo + own.below(2) + random_.below(slack + 1);
        case Style::Sizes::wide:
        case Style::Sizes::tall:
        case Style::Sizes::largest: {
            // The ways to place one thing within another are most when it has half the size.
            if (const Expression& most = space_.tree.variables[variable].most;
                space_.is_side(variable) && most.op != Op::constant && style_.trim / 2 % 3 > 0)
                range.hi = range.clamp(range.hi / 2);
            const auto leaves_others_as_large = [&](Interval part) {
                outlook_.least_size = style_.is_strip() && space_.is_side(variable) ? thickness : part.lo;
                const bool is_allowed = allows(part);
                outlook_.least_size = 0;
                return is_allowed;
            };
            return first_possible(range, false, leaves_others_as_large).value_or(range.lo);
        }
        case Style::Sizes::any: break;
    }
    const Level top = range.hi - range.lo;
    return range.lo + static_cast<Number>(space_.is_side(variable) || is_long || style_.is_uniform
                                              ? random_.up_to(top)
                                              : telling_level(top, random_));
}

Number ValueChooser::largest_size() const {
    Number largest = 0;
    for (int variable = 0; variable < std::ssize(scope_.input); ++variable)
        if (space_.tree.traits[variable].is_size && outlook_.is_known[variable])
            largest = std::max(largest, scope_.input[variable].back());
    return largest;
}

Number ValueChooser::single_value_in_style(int variable, const Rules& rules, const Domain& domain, Random& own) const {
    const Tree& tree = space_.tree;
    const Level top = domain.top();
    const bool are_all_greatest = style_.is_full() && Random(style_.trim).one_in(3);
    if (are_all_greatest && !rules.leads) return domain.at(top);
    // A reach or a budget mostly matters only while it is below the size of the input.
    if (own.one_in(4) && tree.traits[variable].axis == Traits::Axis::none && largest_size() > 0)
        return domain.at(part_of(std::min<Level>(top, largest_size()), own.next()));
    // Special cases lie where two values of one kind, such as two rows, are equal or neighbours.
    for (int other = variable - 1; other >= 0; --other) {
        if (!tree.is_single(other) || !outlook_.is_known[other] ||
            !is_same(tree.variables[other].most, tree.variables[variable].most) || tree.traits[other].is_size ||
            !own.one_in(3))
            continue;
        const Number near = Calculator().apply(Op::add, scope_.input[other].back(), own.between(-1, 1));
        if (domain.contains(near)) return near;
    }
    return domain.at(style_.sizes == Style::Sizes::smallest && own.one_in(2) ? 0 : telling_level(top, own));
}

Number ValueChooser::item_in_style(int variable, const Rules& rules, Interval range, const Block& block) {
    const Variable& described = space_.tree.variables[variable];
    Trend& trend = trend_of(variable);
    Random own = trend.style;
    const bool is_place = space_.tree.traits[variable].axis != Traits::Axis::none;
    const Domain domain = is_place ? Domain({}, range) : domain_for_scale(described.choices, range, style_, own);
    const Level top = domain.top();
    if (described.repeat < 0) return single_value_in_style(variable, rules, domain, own);
    const auto with_look = [&](std::string_view look, Number item) {
        trend.look = look;
        return item;
    };
    if (trend.lines == Lines::in_a_cycle) {
        constexpr int longest_cycle = 6;
        const auto place = block.turn % (2 + static_cast<Number>(style_.trim / 7 % (longest_cycle - 1)));
        // The kinds of line take turns, so that an update is followed by a question.
        const bool is_kind = !space_.tree.traits[variable].is_named;
        return with_look("the same few again and again",
                         domain.at(is_kind ? place % (top + 1) : part_of(top, Random(own.next(), place).next())));
    }
    // One line is enough to catch a wrong solution, and a few that stray leave a long list as costly.
    constexpr int lines_per_stray = 50;
    if (trend.has_strays && block.turns > lines_per_stray && random_.one_in(lines_per_stray))
        return domain.at(is_place ? random_.up_to(top) : level_of_any_magnitude(top, random_));
    const auto near_end = [&] { return random_.up_to(own.one_in(2) ? top / 16 : std::min<Level>(top, 1)); };
    if (trend.lines == Lines::widest && rules.leads) return with_look("small", domain.at(near_end()));
    if (trend.lines == Lines::widest && rules.follows)
        return with_look("far beyond the value before it", domain.at(top - near_end()));
    if (trend.lines == Lines::narrowest && rules.follows)
        return with_look("close to the value before it", domain.at(near_end()));
    if (trend.lines == Lines::random || (trend.lines != Lines::each_its_own && (rules.leads || rules.follows)))
        return with_look("random", domain.at(random_.up_to(top)));
    if (trend.repeats_others) {
        const int other = own.below(std::ssize(scope_.input));
        if (const Column& column = scope_.input[other]; column.size() > 0)
            if (const Number item = column[random_.below(std::ssize(column))]; domain.contains(item))
                return with_look("taken from other values", item);
    }
    const Cell place{0, static_cast<int>(block.turn)};
    return with_look(trend.amounts.look(),
                     domain.at(trend.amounts.level(place, {1, static_cast<int>(block.turns)}, top, random_)));
}

std::optional<Number> ValueChooser::choose(int variable, const Rules& rules, const Block& block,
                                           std::optional<Number> hint, bool is_second_try) {
    const Symbols& choices = space_.tree.variables[variable].choices;
    const bool is_size = space_.tree.traits[variable].is_size;
    Interval range = range_of(variable);
    for (const Rules::Bound& bound : rules.bounds) range = range & left_of(bound.op, outlook_.of(*bound.formula));
    if (Domain(choices, range).empty()) return std::nullopt;

    const IntervalTest allows = [&, least = range.lo](Interval part) {
        outlook_.guess = {&space_.name_of(variable), 0, part};
        const bool is_allowed =
            std::ranges::all_of(rules.tests, [&](const Expression* test) { return outlook_.allows(*test); }) &&
            (!is_size || part.lo == least || space_.least_bytes(*block.nodes, outlook_) <= block.room);
        outlook_.guess.reset();
        return is_allowed;
    };
    const bool is_free = rules.tests.empty() && !is_size;
    if (!hint && !is_free && choices.empty()) range = narrowed(range, allows);
    if (range.empty()) return std::nullopt;

    const Domain domain(choices, range);
    if (!hint && is_size && choices.empty())
        hint = size_in_style(variable, range, allows);
    else if (!hint)
        hint = is_second_try || style_.is_uniform ? domain.at(random_.up_to(domain.top()))
                                                  : item_in_style(variable, rules, range, block);
    const Number wanted = domain.nearest(*hint);
    if (is_free) return wanted;
    if (choices.empty()) return nearest_possible(range, wanted, allows);
    constexpr Level most_tried = 256;
    for (Level turn = 0; turn <= std::min(domain.top(), most_tried); ++turn)
        if (const Number item = domain.at((domain.level_of(wanted) + turn) % (domain.top() + 1)); allows({item, item}))
            return item;
    return std::nullopt;
}

}  // namespace tilesmith::schema
