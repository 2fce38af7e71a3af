#include "generator/suite/group_limits.hpp"

#include <algorithm>
#include <numeric>

#include "generator/search/maker.hpp"

namespace tilesmith {
namespace {

Range sides_of(const Target& scope, std::string_view side) {
    return side == "rows" ? scope.rows() : scope.cols();
}

/// A solution that is made for a smaller limit has some room to spare, so twice that limit is better than one more.
std::vector<std::int64_t> starts_above(const Target& scope, const Condition& condition) {
    const std::int64_t limit = condition.range.hi;
    if (limit >= schema::any_number.hi / 2) return {};
    const bool is_about_side = condition.quantity == Quantity::rows || condition.quantity == Quantity::cols;
    const std::int64_t most = is_about_side        ? sides_of(scope, condition.name).hi
                              : condition.variable ? scope.problem->input.tree->traits[*condition.variable].widest.hi
                                                   : Range::unbounded;
    return {std::max(std::min(2 * limit, std::midpoint(limit, most)), limit) + 1, limit + 1};
}

}  // namespace

Target scope_of(const TestSet& head, const Designer& designer, const Constraints& of_group) {
    return Target::scope(*head.problem, designer, head.limits.max_side, head.limits.narrow(of_group));
}

std::vector<Target> parts_beyond(const Target& scope, const Constraints& narrower) {
    std::vector<Target> parts;
    for (const Condition& condition : narrower.conditions) {
        if (condition.quantity == Quantity::answer_text || condition.quantity == Quantity::boards ||
            condition.name == "difficulty")
            continue;
        // One item beyond its limit is enough, and no range can say that.
        if (condition.promised || condition.quantity == Quantity::items) {
            parts.push_back(scope);
            continue;
        }
        for (const std::int64_t start : starts_above(scope, condition)) {
            Target part = scope.with(condition.name, fmt::format("{}..", start));
            if (why_out_of_reach(part)) continue;
            parts.push_back(std::move(part));
            break;
        }
    }
    return parts;
}

}  // namespace tilesmith
