#include "generator/suite/group_limits.hpp"

#include <algorithm>

#include "generator/search/maker.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

Range sides_of(const Target& scope, std::string_view side) {
    return side == "rows" ? scope.rows() : scope.cols();
}

/// A solution that is made for a smaller limit has some room to spare, so twice that limit is better than one more.
std::vector<Range> ranges_above(const Target& scope, const Condition& condition) {
    const int limit = condition.range.hi;
    if (limit == Range::unbounded) return {};
    const int most = is_side(condition.name) ? sides_of(scope, condition.name).hi : Range::unbounded;
    const auto far = static_cast<int>(std::min(2 * std::int64_t{limit}, (std::int64_t{limit} + most) / 2));
    return {Range::at_least(std::max(far, limit) + 1), Range::at_least(limit + 1)};
}

}  // namespace

Target scope_of(const TestSet& head, const Designer& designer, const Constraints& of_group) {
    return Target::scope(*head.problem, designer, head.limits.max_side, head.limits.narrow(of_group));
}

bool SideLimit::is_reached_by(const TestCase& test) const {
    return std::ranges::any_of(test.records(),
                               [&](const Record& record) { return target.allows(record.board.size()); });
}

std::vector<SideLimit> side_limits(const Target& scope) {
    std::vector<SideLimit> limits;
    for (const auto& [side, noun] : {std::pair("rows", "row"), std::pair("cols", "column")}) {
        const Range sides = sides_of(scope, side);
        for (const auto& [start, step] : {std::pair(sides.lo, 1), std::pair(sides.hi, -1)}) {
            int length = start;
            while (sides.contains(length) && why_out_of_reach(scope.with(side, length))) length += step;
            const std::string name = counted(length, noun);
            if (sides.contains(length) && std::ranges::count(limits, name, &SideLimit::name) == 0)
                limits.push_back({name, scope.with(side, length)});
        }
    }
    return limits;
}

std::vector<Target> parts_beyond(const Target& scope, const Constraints& narrower) {
    std::vector<Target> parts;
    for (const Condition& condition : narrower.conditions) {
        if (condition.quantity == Quantity::answer_text || condition.name == "difficulty") continue;
        for (const Range range : ranges_above(scope, condition)) {
            if (why_out_of_reach(scope.with(condition.name, range))) continue;
            parts.push_back(scope.with(condition.name, range));
            break;
        }
    }
    return parts;
}

}  // namespace tilesmith
