#include "solver/schema/outlook.hpp"

#include <algorithm>
#include <numeric>

namespace tilesmith::schema {
namespace {

constexpr Interval unsure{0, 1};

Interval exactly(Number number) {
    return {number, number};
}

Interval truth(bool is_sure, bool is_possible) {
    return {is_sure ? 1 : 0, is_possible ? 1 : 0};
}

Interval membership(Interval range, const Symbols& symbols) {
    return truth(std::ranges::any_of(symbols, [&](Interval run) { return (run & range) == range; }),
                 std::ranges::any_of(symbols, [&](Interval run) { return !(run & range).empty(); }));
}

Interval remainder_of(Interval a, Interval b) {
    if (b.is_point() && b.lo > 0 && a.lo >= 0 && a.lo / b.lo == a.hi / b.lo) return {a.lo % b.lo, a.hi % b.lo};
    const Number most = std::max({b.hi, -b.lo, Number{1}}) - 1;
    return Interval{-most, most} & hull(a, exactly(0));
}

std::optional<Number> bisect(Interval range, bool from_below, const IntervalTest& allows, int& tests_left) {
    if (--tests_left < 0) return from_below ? range.lo : range.hi;
    if (!allows(range)) return std::nullopt;
    if (range.is_point()) return range.lo;
    const Number middle = std::midpoint(range.lo, range.hi);
    const Interval low{range.lo, middle};
    const Interval high{middle + 1, range.hi};
    if (const auto found = bisect(from_below ? low : high, from_below, allows, tests_left)) return found;
    return bisect(from_below ? high : low, from_below, allows, tests_left);
}

}  // namespace

Outlook::Outlook(const Tree& tree, std::vector<Interval> widest, Scope* scope)
    : ranges(std::move(widest)), is_known(ranges.size()), lines_left(ranges.size()), tree_(tree), scope_(scope) {}

Interval Outlook::of(const Expression& expression) {
    switch (expression.op) {
        case Op::constant: return exactly(expression.number);
        case Op::name: return of(expression.variable());
        case Op::item: return of_item(expression);
        case Op::answer: return any_number;
        case Op::index:
            if (!guess || guess->subject->op != Op::item) return {tree_.base, any_number.hi};
            return exactly(scope_->indexes[expression.variable()] + tree_.base);
        case Op::among: return membership(of(expression.operands[0]), expression.symbols);
        default: break;
    }
    if (expression.reads_all_items())
        return guess && is_same(*guess->subject, expression) ? guess->range : of_all_items(expression);
    const Interval a = of(expression.operands[0]);
    return of_operation(expression.op, a, expression.operands.size() > 1 ? of(expression.operands[1]) : a);
}

Interval Outlook::of(int variable) {
    const Variable& described = tree_.variables[variable];
    if (guess && guess->subject->op == Op::name && guess->subject->variable() == variable) return guess->range;
    if (is_known[variable] && described.sizes.empty()) return exactly(scope_->input[variable].back());
    Interval range = ranges[variable];
    // Each bound may use several values that have bounds of their own, so following them all could take very long.
    constexpr int deepest = 3;
    if (depth_ < deepest && (described.least.op != Op::constant || described.most.op != Op::constant)) {
        ++depth_;
        const Interval bounded = range & Interval{of(described.least).lo, of(described.most).hi};
        --depth_;
        if (!bounded.empty()) range = bounded;
    }
    if (tree_.traits[variable].is_size) range.lo = range.clamp(least_size);
    return range;
}

Interval Outlook::length_of(int variable) {
    const Variable& described = tree_.variables[variable];
    Interval length = described.sizes.empty() && described.repeat >= 0 ? of(described.repeat) : exactly(1);
    for (const Expression& size : described.sizes) length = of_operation(Op::multiply, length, of(size));
    return {std::max<Number>(length.lo, 0), std::max<Number>(length.hi, 0)};
}

Interval Outlook::of_operation(Op op, Interval a, Interval b) {
    if (a.is_point() && b.is_point() && op != Op::both && op != Op::either)
        return exactly(calculator.apply(op, a.lo, b.lo));
    switch (op) {
        case Op::below: return truth(a.hi < b.lo, a.lo < b.hi);
        case Op::at_most: return truth(a.hi <= b.lo, a.lo <= b.hi);
        case Op::above: return of_operation(Op::below, b, a);
        case Op::at_least: return of_operation(Op::at_most, b, a);
        case Op::equal: return truth(false, !(a & b).empty());
        case Op::unequal: return truth((a & b).empty(), true);
        case Op::both: return {a.lo & b.lo, a.hi & b.hi};
        case Op::either: return {a.lo | b.lo, a.hi | b.hi};
        case Op::opposite: return unsure;
        case Op::absolute: return {std::max({a.lo, -a.hi, Number{0}}), std::max(-a.lo, a.hi)};
        case Op::remainder: return remainder_of(a, b);
        case Op::add: return {calculator.apply(op, a.lo, b.lo), calculator.apply(op, a.hi, b.hi)};
        default: break;
    }
    // The other operations have their extremes at their operands' ends, or next to 0.
    Interval results = exactly(calculator.apply(op, a.lo, b.lo));
    const auto include = [&](Number left, Number right) {
        results = hull(results, exactly(calculator.apply(op, left, right)));
    };
    for (const Number left : {a.lo, a.hi}) {
        for (const Number right : {b.lo, b.hi}) include(left, right);
        if (op != Op::divide && op != Op::power) continue;
        for (const Number right : {b.clamp(-1), b.clamp(0), b.clamp(1), b.clamp(b.hi - 1)}) include(left, right);
    }
    if (op == Op::power) include(a.clamp(0), b.hi);
    return results;
}

Interval Outlook::of_item(const Expression& item) {
    const int variable = item.variable();
    const Variable& described = tree_.variables[variable];
    const bool is_complete =
        described.sizes.empty() ? lines_left[described.repeat] == 0 && !is_known[described.repeat] : is_known[variable];
    if (!is_complete) return ranges[variable];
    const Items items = scope_->items(variable);
    Number place = 0;
    int dimension = 3 - static_cast<int>(item.operands.size());
    for (const Expression& operand : item.operands) {
        const Interval index = of(operand);
        if (!index.is_point() || index.lo < tree_.base || index.lo - tree_.base >= items.shape[dimension])
            return ranges[variable];
        place = place * items.shape[dimension++] + index.lo - tree_.base;
    }
    const bool is_subject = guess && guess->subject->op == Op::item && guess->subject->variable() == variable &&
                            std::cmp_equal(guess->item, place);
    return is_subject ? guess->range : exactly(items[place]);
}

Interval Outlook::of_all_items(const Expression& function) {
    const Variable& described = tree_.variables[function.variable()];
    const bool is_list = described.sizes.empty();
    if (is_list && is_known[described.repeat] && lines_left[described.repeat] && function.type != Type::truth &&
        function.operands.empty())
        return of_list_in_part(function, *lines_left[described.repeat]);
    bool is_complete = is_list ? lines_left[described.repeat] == 0 && !is_known[described.repeat]
                               : static_cast<bool>(is_known[function.variable()]);
    for (const Expression& operand : function.operands)
        for_each_part(operand, [&](const Expression& part) {
            if (part.reads_variable() && !is_known[part.variable()] && !(is_list && function.op == Op::distinct))
                is_complete = false;
        });
    const bool is_of_nothing = is_complete && scope_->items(function.variable()).size() == 0 &&
                               (function.op == Op::minimum || function.op == Op::maximum);
    if (is_of_nothing) return any_number;
    return is_complete ? exactly(scope_->value_of(function))
                       : of_unknown_items(function, length_of(function.variable()));
}

Interval Outlook::of_unknown_items(const Expression& function, Interval length) {
    const Interval item = of(function.variable());
    const auto choices_of = [&](int variable) {
        const Interval range = of(variable);
        const Symbols& listed = tree_.variables[variable].choices;
        Calculator unnoted;
        Number choices = 0;
        for (const Interval run : listed.empty() ? Symbols{range} : listed)
            if (const Interval part = run & range; !part.empty())
                choices = unnoted.apply(Op::add, choices, unnoted.apply(Op::subtract, part.hi, part.lo - 1));
        return choices;
    };
    switch (function.op) {
        case Op::count:
            if (!function.operands.empty()) return {0, length.hi};
            return of_operation(Op::multiply, length, membership(item, function.symbols));
        case Op::sum: return of_operation(Op::multiply, length, item);
        case Op::minimum:
        case Op::maximum: return item;
        case Op::distinct: {
            Number tuples = choices_of(function.variable());
            for (const Expression& other : function.operands)
                tuples = Calculator().apply(Op::multiply, tuples, choices_of(other.variable()));
            return truth(false, length.lo <= tuples);
        }
        case Op::copies: {
            const Number wanted = function.operands[0].number;
            const Number step = wanted == 0 ? 2 : wanted;
            const bool is_full = length.is_point() &&
                                 std::ranges::all_of(tree_.variables[function.variable()].choices, [&](Interval run) {
                                     return membership(run, function.symbols).lo == 1;
                                 });
            return truth(false,
                         length.hi >= step &&
                             (!is_full || (length.lo % step == 0 &&
                                           (wanted == 0 || length.lo / step <= choices_of(function.variable())))));
        }
        default: return unsure;
    }
}

Interval Outlook::of_list_in_part(const Expression& function, Number left) {
    const int variable = function.variable();
    const bool adds = function.op == Op::count || function.op == Op::sum;
    const Op op = adds ? Op::add : function.op == Op::minimum ? Op::lesser : Op::greater;
    const Number neutral = adds ? 0 : op == Op::lesser ? any_number.hi : any_number.lo;
    const auto term = [&](Interval item) {
        return function.op == Op::count ? membership(item, function.symbols) : item;
    };

    // The value of this line may be taken back, so it is not added up yet.
    const Items items = scope_->items(variable);
    const std::size_t settled = items.size() - (is_known[variable] ? 1 : 0);
    Partial& partial = partials_[&function];
    if (partial.first != items.first || partial.lines == 0 || partial.lines > settled)
        partial = {items.first, 0, neutral};
    for (; partial.lines < settled; ++partial.lines)
        partial.value = calculator.apply(op, partial.value, term(exactly(items[partial.lines])).lo);

    const Interval so_far = of_operation(op, exactly(partial.value), term(of(variable)));
    if (left == 0) return so_far;
    const Interval later = term(ranges[variable]);
    return of_operation(op, so_far, adds ? of_operation(Op::multiply, later, exactly(left)) : later);
}

std::optional<Number> first_possible(Interval range, bool from_below, const IntervalTest& allows) {
    if (range.empty()) return std::nullopt;
    const Number end = from_below ? range.lo : range.hi;
    int tests_left = 600;
    return allows(exactly(end)) ? end : bisect(range, from_below, allows, tests_left);
}

Interval narrowed(Interval range, const IntervalTest& allows) {
    const std::optional<Number> lo = first_possible(range, true, allows);
    if (!lo) return {1, 0};
    return {*lo, first_possible({*lo, range.hi}, false, allows).value_or(*lo)};
}

std::optional<Number> nearest_possible(Interval range, Number wanted, const IntervalTest& allows) {
    if (range.empty()) return std::nullopt;
    wanted = range.clamp(wanted);
    if (allows(exactly(wanted))) return wanted;
    if (wanted < range.hi)
        if (const auto above = first_possible({wanted + 1, range.hi}, true, allows)) return above;
    return first_possible({range.lo, wanted}, false, allows);
}

std::vector<Interval> widest_ranges(const Tree& tree) {
    std::vector<Interval> ranges(tree.traits.size());
    std::ranges::transform(tree.traits, ranges.begin(), &Traits::widest);
    return ranges;
}

}  // namespace tilesmith::schema
