#include "generator/suite/suite.hpp"

#include <algorithm>

#include "generator/search/scope_goals.hpp"
#include "generator/search/weighted_cover.hpp"
#include "generator/suite/case_search.hpp"
#include "generator/suite/group_limits.hpp"
#include "generator/suite/holes.hpp"
#include "generator/suite/kept_cases.hpp"
#include "generator/suite/rated_case.hpp"
#include "generator/suite/survivors.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/format/file_room.hpp"
#include "solver/model/limit_goals.hpp"

namespace tilesmith {
namespace {

constexpr int cases_offered_for_holes = 12;
constexpr int large_cases_for_holes = 4;

/// The fewest of the offered cases that reach the goals and catch the models which the coverage lacks.
std::vector<Candidate> cover_holes(std::vector<Candidate> offered, const std::vector<LimitGoal>& goals,
                                   const Coverage& coverage) {
    if (offered.empty()) return {};
    const auto models = static_cast<int>(offered.front().test_case.problem().fault_models().size());
    std::vector<WeightedCover::Demand> demands(models + goals.size(), {{1}});
    for (int model = 0; model < models; ++model) demands[model].met = coverage.catches(model);
    std::vector<WeightedCover::Offer> offers;
    for (const Candidate& candidate : offered) {
        std::vector<int>& features =
            offers.emplace_back(WeightedCover::Offer{candidate.catches, candidate.test_case.bulk()}).features;
        for (int goal = 0; goal < std::ssize(goals); ++goal)
            if (goals[goal].is_reached_by(candidate.test_case)) features.push_back(models + goal);
    }
    WeightedCover cover(std::move(demands), std::move(offers));
    std::vector<Candidate> cases;
    while (const auto place = cover.take_best()) cases.push_back(std::move(offered[*place]));
    return cases;
}

/// Each group starts from the cases of the earlier ones, so it needs less search than a set of its own.
int effort_per_group(const Plan& plan) {
    return std::max(2 * plan.effort / (static_cast<int>(plan.groups.size()) + 1), 1);
}

/// `earlier` are the cases that the set has so far. Samples count towards a group only if it is the only one, and other
/// groups only if it depends on them, since a solution must be stopped in each group whose points it does not deserve.
Coverage coverage_before(const Plan& plan, const Designer& designer, const PlannedGroup& planned,
                         const std::vector<Candidate>& earlier, int size) {
    Coverage coverage(plan.head, designer, size);
    const std::vector<std::string> to_pass = groups_to_pass(planned.group, plan.subtasks());
    for (const Candidate& candidate : earlier) {
        if (plan.groups.size() == 1)
            coverage.add(candidate);
        else if (std::ranges::count(to_pass, candidate.test_case.group) > 0)
            coverage.inherit(candidate);
        else
            coverage.exclude(candidate.record());
    }
    for (const PlannedGroup& other : plan.groups)
        for (const TestCase& own : other.own_cases) coverage.exclude(own.first());
    return coverage;
}

/// Whether copies of one of their boards would make a file that is twice as large as any of these.
bool leave_much_room(std::span<const TestCase> cases, const InputFormat& format) {
    if (!format.has_several_boards()) return false;
    const FileRoom room(format);
    std::int64_t reached = 0;
    std::int64_t possible = 0;
    for (const TestCase& test : cases) {
        reached = std::max(reached, test.bulk());
        possible = std::max(possible, room.copies_of(test.first()) * test.first().bulk());
    }
    return possible >= 2 * reached;
}

/// For a group whose planned places are all `taken` by kept cases.
std::vector<Candidate> find_missing_cases(const Plan& plan, const PlannedGroup& planned, const Target& scope,
                                          std::span<const Candidate> taken, Coverage coverage, std::uint64_t seed,
                                          const std::string& origin, const Task& task) {
    std::vector<LimitGoal> goals = goals_within(scope);
    std::erase_if(goals, [&](const LimitGoal& goal) {
        return std::ranges::any_of(planned.own_cases, [&](const Case& test) { return goal.is_reached_by(test); }) ||
               (plan.groups.size() > 1 && goal.ends.size() == 1);
    });
    // A limit that has been raised needs more than one case that just reaches it.
    const int large =
        goals.empty() && !leave_much_room(planned.own_cases, scope.problem->input) ? 0 : planned.cases / 3;
    std::vector<Candidate> offered = find_cases({scope, planned.own_cases, cases_offered_for_holes + large,
                                                 effort_per_group(plan) / 2 + 1, seed, origin, large},
                                                coverage, task);
    std::int64_t largest = 0;
    for (const Candidate& own : taken) {
        coverage.inherit(own);
        largest = std::max(largest, own.test_case.bulk());
    }
    std::vector<Candidate> found;
    for (const Candidate& each : offered) {
        if (std::ssize(found) == large || each.test_case.bulk() <= largest) continue;
        coverage.inherit(found.emplace_back(each));
        std::erase_if(goals, [&](const LimitGoal& goal) { return goal.is_reached_by(each.test_case); });
    }
    std::ranges::move(cover_holes(std::move(offered), goals, coverage), std::back_inserter(found));
    return found;
}

std::vector<Candidate> build_group(const Plan& plan, const Designer& designer, const PlannedGroup& planned,
                                   const std::vector<Candidate>& earlier, std::uint64_t seed, const std::string& origin,
                                   const Task& task) {
    const int size = planned.cases + (plan.groups.size() == 1 ? static_cast<int>(earlier.size()) : 0);
    const Target scope = scope_of(plan.head, designer, planned.group.for_search()).stopped_by(task.stop);
    Coverage coverage = coverage_before(plan, designer, planned, earlier, size);
    std::vector<Target> wide_parts;
    if (&planned != &plan.groups.front()) {
        const Constraints& narrower = std::prev(&planned)->group.constraints;
        wide_parts = parts_beyond(scope, narrower);
        if (!wide_parts.empty()) coverage.keep_most_beyond(narrower);
    }

    std::vector<Candidate> taken;
    for (const TestCase& own : planned.own_cases) coverage.add(taken.emplace_back(coverage.weigh(own, task.stop)));
    const int wanted = planned.cases - static_cast<int>(taken.size());
    std::vector<Candidate> found;
    if (wanted > 0) {
        std::vector<TestCase> known = planned.own_cases;
        for (const Candidate& candidate : earlier) known.push_back(candidate.test_case);
        CaseSearch search{scope, std::move(known), wanted, effort_per_group(plan), seed, origin};
        search.wide_parts = std::move(wide_parts);
        found = find_cases(search, coverage, task);
    } else if (plan.closes_holes) {
        try_survivors(taken, plan.effort, task);
        found = find_missing_cases(plan, planned, scope, taken, coverage, seed, origin, task);
    }
    std::ranges::move(found, std::back_inserter(taken));
    // Where nothing describes the input, there are only as many cases as the setter has given.
    if (std::ssize(taken) < (scope.problem->input.is_described() ? planned.cases : 1))
        throw InputError("found only {} for {}, which is to have {}; ask for fewer cases, or widen the limits",
                         counted(std::ssize(taken), "distinct board"),
                         planned.group.name.empty() ? "the suite"
                                                    : fmt::format("the group {} (groups[{}])", planned.group.name,
                                                                  &planned - plan.groups.data()),
                         planned.cases);
    std::ranges::stable_sort(taken, {}, [](const Candidate& each) { return each.record().bulk(); });
    for (Candidate& candidate : taken) candidate.test_case.group = planned.group.name;
    return taken;
}

std::vector<std::string> verify(const TestSet& head, std::span<const TestCase> cases, const Task& task) {
    if (!head.problem->solver.verify) return {};
    std::vector<GroupedFile> files;
    for (const TestCase& test : cases) files.push_back({test.records(), test.group});
    return head.problem->solver.verify(files, task);
}

}  // namespace

Suite make_suite(const Plan& plan, const Designer& designer, const std::string& origin, const Task& task) {
    // Mistakes in the problem's programs should not wait for the end of the search.
    Suite suite{plan.head, {}, {}, verify(plan.head, {}, task)};
    plan.head.problem->prepare_faults(task);
    std::vector<Candidate> cases;
    const Coverage nothing_yet(plan.head, designer, 0);
    for (const TestCase& sample : plan.head.cases) cases.push_back(nothing_yet.weigh(rated(sample), task.stop));
    Random seeds(plan.head.seed.value());
    for (const PlannedGroup& planned : plan.groups) {
        for (Candidate& taken : build_group(plan, designer, planned, cases, seeds.next(), origin, task))
            cases.push_back(std::move(taken));
        if (!planned.group.name.empty()) suite.set.groups.push_back(planned.group);
    }
    for (const TestCase& kept : plan.kept_cases) add_kept_case(cases, nothing_yet.weigh(kept, task.stop));
    try_survivors(cases, plan.effort, task);
    const bool has_searched = std::ranges::any_of(cases, &Candidate::is_searched_for);
    if (designer.searcher && has_searched && plan.effort < standard_effort / 2) suite.set.is_draft = true;
    suite.set.cases.clear();
    for (Candidate& candidate : cases) {
        suite.not_tried.push_back(std::move(candidate.not_tried));
        suite.set.cases.push_back(std::move(candidate.test_case));
        suite.catches.push_back(std::move(candidate.catches));
    }
    std::ranges::move(verify(suite.set, suite.set.cases, task), std::back_inserter(suite.warnings));
    std::ranges::move(find_holes(suite.set, suite.catches, designer), std::back_inserter(suite.warnings));
    return suite;
}

std::vector<TestCase> close_holes(const TestSet& set, const Designer& designer, std::uint64_t seed,
                                  const std::string& origin, const Task& task) {
    Coverage coverage(set, designer, Range::unbounded / 2);
    for (const TestCase& test_case : set.cases) coverage.add(coverage.weigh(test_case, task.stop));
    const Target scope = scope_of(set, designer).stopped_by(task.stop);
    std::vector<Candidate> offered = find_cases(
        {scope, set.cases, standard_suite_size, standard_effort, seed, origin, large_cases_for_holes}, coverage, task);

    std::vector<LimitGoal> goals = limit_goals(set);
    std::erase_if(goals, [&](const LimitGoal& goal) {
        return std::ranges::any_of(set.cases, [&](const Case& test) { return goal.is_reached_by(test); });
    });
    std::vector<TestCase> cases;
    for (Candidate& each : cover_holes(std::move(offered), goals, coverage)) cases.push_back(std::move(each.test_case));
    return cases;
}

}  // namespace tilesmith
