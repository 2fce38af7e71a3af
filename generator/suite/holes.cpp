#include "generator/suite/holes.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "generator/builtin_designers.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/scope_goals.hpp"
#include "generator/suite/group_limits.hpp"
#include "solver/base/text.hpp"
#include "solver/model/overview.hpp"

namespace tilesmith {
namespace {

std::set<int> caught_by(const TestSet& set, std::span<const Catches> catches, const std::vector<std::string>& groups) {
    std::set<int> caught;
    for (std::size_t index = 0; index < catches.size(); ++index)
        if (std::ranges::count(groups, set.cases[index].group) > 0)
            caught.insert(catches[index].begin(), catches[index].end());
    return caught;
}

/// A group of a few cases cannot reach both ends of every number, so only those of its sizes count.
std::vector<LimitGoal> goals_of_group(const Target& scope) {
    std::vector<LimitGoal> goals = goals_within(scope);
    std::erase_if(goals, [&](const LimitGoal& goal) {
        return !goal.ends.empty() && !scope.problem->input.tree->traits[goal.ends.front().variable].is_size;
    });
    return goals;
}

std::string list_models(const Problem& problem, const std::set<int>& models) {
    constexpr std::size_t most_named = 3;
    std::vector<std::string> names;
    names.reserve(models.size());
    for (const int model : models) names.push_back(problem.fault_models()[model].name);
    return first_few(names, most_named);
}

void add_rewarded_faults(const TestSet& set, std::span<const Catches> catches, const Group& group, const Target& scope,
                         std::vector<std::string>& holes) {
    std::set<int> stopped = caught_by(set, catches, groups_to_pass(group, set.groups));
    for (const Group& earlier : std::span(set.groups.data(), &group)) {
        // A group that is merely different, and not narrower, is meant to stop other solutions.
        const auto is_within_group = [&](const TestCase& each) {
            return each.group != earlier.name || scope.constraints.hold_for(each.records());
        };
        if (!std::ranges::all_of(set.cases, is_within_group)) continue;
        std::set<int> rewarded = caught_by(set, catches, {earlier.name});
        std::erase_if(rewarded, [&](int model) { return !stopped.insert(model).second; });
        if (rewarded.empty()) continue;
        holes.push_back(fmt::format(
            "a solution can fail the group {0} and still earn the points of {1} ({2}); give {1} \"depends\": [\"{0}\"]",
            earlier.name, group.name, list_models(*set.problem, rewarded)));
    }
}

}  // namespace

std::vector<std::string> find_holes(const TestSet& set, std::span<const Catches> catches, const Designer& designer) {
    std::vector<std::string> holes;
    std::vector<std::string> missed;
    for (const LimitCheck& check : check_limits(set))
        if (!check.reached) missed.push_back(check.limit);
    if (!missed.empty())
        holes.push_back(
            fmt::format("the limits allow {}, but no case has that{}", fmt::join(missed, " and "),
                        set.problem->input.is_plain()
                            ? ""
                            : R"(; ask for more cases, add one to "boards", or state in "where" why there is none)"));
    std::ranges::move(find_dull_answers(set), std::back_inserter(holes));

    for (const Group& group : set.groups) {
        const Target scope = scope_of(set, designer, group.constraints);
        for (const LimitGoal& goal : goals_of_group(scope)) {
            const auto reaches = [&](const TestCase& each) {
                return each.group == group.name && goal.is_reached_by(each);
            };
            if (std::ranges::none_of(set.cases, reaches) && std::ranges::count(missed, goal.name) == 0)
                holes.push_back(
                    fmt::format("no case of the group {} has {}; give it more \"cases\", or such a board of your own",
                                group.name, goal.name));
        }
        add_rewarded_faults(set, catches, group, scope, holes);
    }
    return holes;
}

bool is_beyond_limits(const FaultModel& model, const TestSet& head) {
    return (!model.needs.empty() || !model.tiles.empty()) &&
           !has_room_for(scope_of(head, designer_of(*head.problem)), model);
}

}  // namespace tilesmith
