#include "generator/search/scope_goals.hpp"

#include <algorithm>
#include <utility>

#include "generator/search/maker.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

/// The fewest and the most rows and columns that the designer cannot prove to be out of reach.
std::vector<LimitGoal> reachable_sides(const Target& scope) {
    std::vector<LimitGoal> goals;
    for (const bool is_rows : {true, false}) {
        const Range sides = is_rows ? scope.rows() : scope.cols();
        const auto with_side = [&](int length) { return scope.with(is_rows ? "rows" : "cols", length); };
        for (const auto& [start, step] : {std::pair(sides.lo, 1), std::pair(sides.hi, -1)}) {
            int length = start;
            while (sides.contains(length) && why_out_of_reach(with_side(length))) length += step;
            const std::string name = counted(length, is_rows ? "row" : "column");
            if (sides.contains(length) && std::ranges::count(goals, name, &LimitGoal::name) == 0)
                goals.push_back({name, with_side(length).rows(), with_side(length).cols()});
        }
    }
    return goals;
}

}  // namespace

std::vector<LimitGoal> goals_within(const Target& scope) {
    if (!scope.designer->searcher) return reachable_sides(scope);
    const InputFormat& format = scope.problem->input;
    const Constraints constraints = scope.all_constraints();
    if (format.is_plain()) return size_goals(scope.rows(), scope.cols());
    if (constraints.conditions.empty()) return end_goals(format, format.ends());
    schema::Tree tree = *format.tree;
    for (const Condition& condition : constraints.conditions) condition.add_to(tree, format);
    return end_goals(format, reachable_ends(schema::Space(std::move(tree))));
}

}  // namespace tilesmith
