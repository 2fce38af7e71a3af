#include "solver/model/test_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "solver/base/text.hpp"

namespace tilesmith {

Constraints Limits::narrow(Constraints constraints) const {
    std::vector<Condition>& conditions = constraints.conditions;
    if (!rows.is_any()) conditions.push_back({"rows", to_string(rows), Quantity::rows, 0, rows});
    if (!cols.is_any()) conditions.push_back({"cols", to_string(cols), Quantity::cols, 0, cols});
    if (!alphabet.empty()) conditions.push_back({"alphabet", alphabet, Quantity::tiles});
    return constraints;
}

InputFormat Limits::narrow(const InputFormat& format) const {
    InputFormat narrowed = format;
    narrowed.values.clear();
    for (const Value& value : format.values) {
        const Range wanted = value.name == "rows" ? rows : value.name == "cols" ? cols : Range{};
        narrowed.add_value(value.name, wanted.is_any() ? value.bounds : Bounds::of(value.widest & wanted));
    }
    if (!alphabet.empty()) narrowed.alphabet.tiles = Tiles::of_characters(alphabet);
    return narrowed;
}

std::optional<std::string> Limits::find_flaw(const Problem& problem, const Instance& instance) const {
    if (const auto flaw = problem.find_flaw(instance, max_side)) return flaw->cause;
    const Board& board = instance.board;
    if (!rows.contains(board.rows()) || !cols.contains(board.cols()))
        return fmt::format("the board is {}×{}, but the limits are {}", board.rows(), board.cols(),
                           narrow().to_flags());
    const auto cell = alphabet.empty() ? std::nullopt : narrow(problem.input).alphabet.find_foreign(board);
    if (!cell) return std::nullopt;
    return fmt::format("the board has the tile {}, but the alphabet is {}",
                       problem.input.alphabet.spell(board.symbol(*cell)), alphabet);
}

TestSet TestSet::of(const Problem& problem, std::string name) {
    return {&problem, std::move(name), std::string(problem.title), Limits::standard(problem)};
}

std::optional<std::string> find_dependency_flaw(const Group& group, std::span<const Group> earlier) {
    std::vector<std::string> names;
    for (const Group& other : earlier) names.push_back(other.name);
    for (const std::string& name : group.depends)
        if (std::ranges::count(names, name) == 0)
            return fmt::format("the group '{}' can depend only on earlier groups, and '{}' is none{}", group.name, name,
                               names.empty() ? "" : suggest_one_of(name, names));
    return std::nullopt;
}

std::vector<std::string> groups_to_pass(const Group& group, std::span<const Group> groups) {
    std::set<std::string> needed(group.depends.begin(), group.depends.end());
    std::vector<std::string> names{group.name};
    for (auto other = groups.rbegin(); other != groups.rend(); ++other) {
        if (!needed.contains(other->name)) continue;
        needed.insert(other->depends.begin(), other->depends.end());
        names.insert(names.begin(), other->name);
    }
    return names;
}

std::vector<SizeGoal> size_goals(Range rows, Range cols) {
    std::vector<SizeGoal> goals;
    const auto add = [&](SizeGoal goal) {
        if (std::ranges::count(goals, goal.name, &SizeGoal::name) == 0) goals.push_back(std::move(goal));
    };
    for (const auto end : {&Range::lo, &Range::hi}) {
        add({.name = counted(rows.*end, "row"), .rows = Range::exactly(rows.*end)});
        add({.name = counted(cols.*end, "column"), .cols = Range::exactly(cols.*end)});
    }
    add({fmt::format("{}×{}", rows.hi, cols.hi), Range::exactly(rows.hi), Range::exactly(cols.hi)});
    return goals;
}

std::vector<SizeGoal> size_goals(const TestSet& head) {
    const Range sides = Range::at_most(head.limits.max_side);
    return size_goals(head.problem->input.rows & head.limits.rows & sides,
                      head.problem->input.cols & head.limits.cols & sides);
}

std::vector<LimitCheck> check_limits(const TestSet& set) {
    std::vector<LimitCheck> checks;
    for (const SizeGoal& goal : size_goals(set)) {
        const auto reaches = [&](const Record& record) { return goal.is_reached_by(record.board.size()); };
        const auto has_one = [&](const TestCase& each) { return std::ranges::any_of(each.records(), reaches); };
        checks.push_back({goal.name, std::ranges::any_of(set.cases, has_one)});
    }
    return checks;
}

std::string case_name(std::size_t index, std::size_t count) {
    return fmt::format("{:0{}}", index + 1, std::max<std::size_t>(2, std::to_string(count).size()));
}

}  // namespace tilesmith
