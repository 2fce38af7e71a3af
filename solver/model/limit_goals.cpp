#include "solver/model/limit_goals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

std::string name_of_ends(const InputFormat& format, const schema::Ends& ends) {
    std::vector<std::string> parts;
    for (const schema::End end : ends) {
        const std::string& name = format.tree->variables[end.variable].name;
        parts.push_back(is_side(name) && format.is_side(end.variable)
                            ? counted(end.value, name == "rows" ? "row" : "column")
                            : fmt::format("{} = {}", name, end.value));
    }
    return fmt::to_string(fmt::join(parts, " with "));
}

}  // namespace

bool LimitGoal::is_reached_by(const Instance& instance) const {
    return boards.is_any() && is_reached_by(instance.board.size()) && std::ranges::all_of(ends, [&](schema::End end) {
               return instance.text->extents[end.variable].contains(end.value);
           });
}

bool LimitGoal::is_reached_by(const Case& test) const {
    if (!boards.is_any()) return boards.contains(std::ssize(test.records()));
    return std::ranges::any_of(test.records(), [&](const Instance& instance) { return is_reached_by(instance); });
}

std::vector<LimitGoal> size_goals(Range rows, Range cols) {
    std::vector<LimitGoal> goals;
    const auto add = [&](LimitGoal goal) {
        if (std::ranges::count(goals, goal.name, &LimitGoal::name) == 0) goals.push_back(std::move(goal));
    };
    for (const auto end : {&Range::lo, &Range::hi}) {
        add({.name = counted(rows.*end, "row"), .rows = Range::exactly(rows.*end)});
        add({.name = counted(cols.*end, "column"), .cols = Range::exactly(cols.*end)});
    }
    add({fmt::format("{}×{}", rows.hi, cols.hi), Range::exactly(rows.hi), Range::exactly(cols.hi)});
    return goals;
}

std::vector<LimitGoal> end_goals(const InputFormat& format, const std::vector<schema::Ends>& all) {
    std::vector<LimitGoal> goals;
    goals.reserve(all.size());
    for (const schema::Ends& ends : all) goals.push_back({.name = name_of_ends(format, ends), .ends = ends});
    return goals;
}

Interval possible_boards(const InputFormat& format) {
    if (!format.has_several_boards()) return {1, 1};
    const schema::Space& space = format.space();
    schema::Outlook outlook(space.tree, space.ranges);
    Interval count = space.tree.boards.count;
    count.hi = std::min(count.hi,
                        schema::most_bytes / std::max<std::int64_t>(space.least_bytes(space.tree.lines, outlook), 1));
    for (const schema::Total& total : space.tree.boards.totals)
        if (const std::int64_t least = outlook.of(total.term).lo; least > 0)
            count.hi = std::min(count.hi, total.most / least);
    return count;
}

std::vector<LimitGoal> limit_goals(const TestSet& head) {
    const InputFormat& format = head.problem->input;
    const Range sides = Range::at_most(head.limits.max_side);
    if (format.is_plain())
        return size_goals(format.rows & head.limits.rows & sides, format.cols & head.limits.cols & sides);
    const bool is_narrowed = head.limits.max_side < head.problem->side_ceiling();
    std::vector<LimitGoal> goals = end_goals(format, is_narrowed ? head.limits.narrow(format).ends() : format.ends());
    if (const Interval count = possible_boards(format); !count.is_point())
        for (const std::int64_t end : {count.lo, count.hi})
            goals.push_back(
                {.name = counted(end, "board") + " in a file", .boards = Range::exactly(static_cast<int>(end))});
    return goals;
}

std::vector<LimitCheck> check_limits(const TestSet& set) {
    std::vector<LimitCheck> checks;
    for (const LimitGoal& goal : limit_goals(set))
        checks.push_back(
            {goal.name, std::ranges::any_of(set.cases, [&](const Case& each) { return goal.is_reached_by(each); })});
    return checks;
}

}  // namespace tilesmith
