#include "solver/run/grade.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <numeric>
#include <optional>

namespace tilesmith::run {

namespace {

/// A case that the judge would not have come to gets the verdict of the one that stopped it.
std::vector<Verdict> as_far_as_judged(const JudgedSet& set, std::span<const Verdict> verdicts) {
    std::vector<Verdict> judged;
    std::optional<Verdict> end_of_judging;
    std::map<std::string, Verdict> ends_of_groups;
    for (const JudgedCase& test : set.cases) {
        const auto ended = ends_of_groups.find(test.group);
        const Verdict verdict = judged.emplace_back(
            end_of_judging.value_or(ended == ends_of_groups.end() ? verdicts[judged.size()] : ended->second));
        if (verdict == Verdict::accepted) continue;
        if (test.marking.failure == Marking::Failure::ends_judging) end_of_judging = verdict;
        if (test.marking.failure == Marking::Failure::ends_group) ends_of_groups.emplace(test.group, verdict);
    }
    return judged;
}

double aggregate(Aggregation aggregation, const std::vector<double>& points) {
    if (aggregation == Aggregation::sum) return std::accumulate(points.begin(), points.end(), 0.0);
    return aggregation == Aggregation::least ? std::ranges::min(points) : std::ranges::max(points);
}

/// Three thirds of 100 must come to 100.
double tidied(double points) {
    constexpr double steps_per_point = 1e6;
    return std::round(points * steps_per_point) / steps_per_point;
}

/// The counted cases of one group.
struct MarkedCases {
    Verdict first_failure = Verdict::accepted;
    std::vector<double> earned;
    std::vector<double> possible;

    GroupGrade grade(const JudgedSet& set, const std::string& name, double all_or_nothing) const {
        const auto found = set.aggregations.find(name);
        if (found == set.aggregations.end())
            return {name, first_failure == Verdict::accepted ? all_or_nothing : 0, all_or_nothing, first_failure};
        return {name, tidied(aggregate(found->second, earned)), tidied(aggregate(found->second, possible)),
                first_failure};
    }
};

}  // namespace

bool counts_for_points(const JudgedSet& set, const JudgedCase& test) {
    return !test.sample || !test.group.empty() || test.marking.points > 0 ||
           std::ranges::all_of(set.cases, &JudgedCase::sample);
}

Grade grade(const JudgedSet& set, std::span<const Verdict> verdicts) {
    std::map<std::string, MarkedCases> by_group;
    const std::vector<Verdict> judged = as_far_as_judged(set, verdicts);
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
        const JudgedCase& test = set.cases[index];
        if (!counts_for_points(set, test)) continue;
        MarkedCases& marked = by_group[set.groups.empty() ? "" : test.group];
        if (marked.first_failure == Verdict::accepted) marked.first_failure = judged[index];
        marked.earned.push_back(judged[index] == Verdict::accepted ? test.marking.points : 0);
        marked.possible.push_back(test.marking.points);
    }

    Grade total;
    const auto add = [&](const GroupGrade& part) {
        total.points = tidied(total.points + part.points);
        total.max_points = tidied(total.max_points + part.max_points);
    };
    if (by_group.contains("") || set.groups.empty())
        add(by_group[""].grade(set, "", set.groups.empty() ? points_of_whole_set : 0));
    for (const Group& group : set.groups) {
        if (!by_group.contains(group.name)) continue;
        GroupGrade& part = total.groups.emplace_back(by_group.at(group.name).grade(set, group.name, group.points));
        const std::vector<std::string> needed = groups_to_pass(group, set.groups);
        const auto failed = std::ranges::find_if(needed, [&](const std::string& name) {
            return name != group.name && by_group.contains(name) &&
                   by_group.at(name).first_failure != Verdict::accepted;
        });
        if (failed != needed.end()) part.points = 0;
        if (failed != needed.end() && part.verdict == Verdict::accepted) part.blocked_by = *failed;
        add(part);
    }
    return total;
}

}  // namespace tilesmith::run
