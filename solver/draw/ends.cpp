#include "solver/draw/ends.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "solver/draw/drawing.hpp"
#include "solver/schema/promises.hpp"

namespace tilesmith::schema {
namespace {

bool can_reach(const Space& space, const Ends& ends) {
    Tree tree;
    try {
        tree = reaching(space.tree, ends);
    } catch (const Mistake&) {
        return false;
    }
    const Space narrowed(std::move(tree));
    if (narrowed.contradiction) return false;
    // The largest input is slow to draw, and only a promise could stand in its way.
    if (ends.size() > 1 && space.tree.promises.empty()) return true;
    constexpr int most_tries = 3;
    Random random(0);
    for (int tries = 0; tries < most_tries; ++tries) {
        const Style style{random.next(), 4 * tries, tries == 0 ? Style::Sizes::smallest : Style::Sizes::largest};
        const std::optional<Input> input = draw(narrowed, style, random).input;
        if (!input) return false;
        if (std::ranges::all_of(ends, [&](End end) { return extent_of((*input)[end.variable]).contains(end.value); }))
            return true;
    }
    return false;
}

}  // namespace

std::vector<Ends> reachable_ends(const Space& space) {
    const Tree& tree = space.tree;
    std::vector<Ends> all;
    Ends largest;
    for (int variable = 0; variable < std::ssize(tree.variables) && !space.contradiction; ++variable) {
        const Variable& described = tree.variables[variable];
        const Traits& traits = tree.traits[variable];
        const Interval range = space.ranges[variable];
        if (!traits.is_named || described.type != Type::number || range.is_point() ||
            is_same(described.least, described.most))
            continue;
        for (const End end : {End{variable, range.lo}, End{variable, range.hi, true}})
            if (can_reach(space, {end})) all.push_back({end});
        if (traits.is_size && tree.is_single(variable)) largest.push_back({variable, range.hi, true});
    }
    if (largest.size() > 1 && can_reach(space, largest)) all.push_back(largest);
    return all;
}

Tree reaching(Tree tree, const Ends& ends) {
    for (const auto [variable, value, is_greatest] : ends) {
        const Op op = tree.is_single(variable) ? Op::name : is_greatest ? Op::maximum : Op::minimum;
        add_promises(
            tree, operation(is_greatest ? Op::at_least : Op::at_most, {{op, Type::number, variable}, constant(value)}));
    }
    return tree;
}

Interval extent_of(const Column& column) {
    Interval extent{any_number.hi, any_number.lo};
    for (std::size_t index = 0; index < column.size(); ++index)
        extent = {std::min(extent.lo, column[index]), std::max(extent.hi, column[index])};
    return extent;
}

}  // namespace tilesmith::schema
