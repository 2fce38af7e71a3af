#include "generator/suite/expectations.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "generator/suite/counterexample.hpp"
#include "generator/suite/rated_case.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/run/grade.hpp"

namespace tilesmith {
namespace {

/// A hunt is meant to end by its count of boards, which gives one seed one result.
constexpr int boards_per_hunt = 5000;
constexpr int seconds_per_hunt = 60;

/// Nothing for a verdict.
std::optional<int> expected_points(const ListedSolution& listed) {
    const auto points = parse_unsigned(listed.expect);
    return points ? std::optional(static_cast<int>(std::min<std::uint64_t>(*points, Range::unbounded))) : std::nullopt;
}

struct BuiltSolution {
    BuiltSolution(ListedSolution solution, const TestSet& head, StopToken stop)
        : listed(std::move(solution)),
          build({.file = listed.file, .text = listed.source, .is_trusted = head.problem->is_trusted}, *head.problem,
                head.limits, std::nullopt, stop) {
        if (!build.compiled())
            throw InputError("{} does not compile: {}", listed.file, run::first_error_in(build.compiler_errors()));
    }

    ListedSolution listed;
    run::Solution build;
    /// The places of the groups in which a case against it has been looked for.
    std::set<std::size_t> hunted_in;
};

class SuiteChecker {
public:
    SuiteChecker(Plan plan, const Designer& designer, const std::string& origin, const Task& task)
        : plan_(std::move(plan)), designer_(designer), origin_(origin), task_(task) {}

    CheckedSuite check() {
        const std::vector<ListedSolution> listed = custom::materials_of(plan_.head).solutions;
        const bool is_only_the_reference = custom::has_problem_files(*plan_.head.problem) && listed.size() == 1;
        if (!is_only_the_reference || plan_.derives_time_limit) compile(listed);
        for (;;) {
            CheckedSuite checked{make_suite(plan_, designer_, origin_, task_)};
            if (solutions_.empty()) return checked;
            run::JudgedSet set = run::JudgedSet::of(checked.suite.set);
            if (plan_.derives_time_limit) {
                checked.advice = run::derive_time_limit(timed_solutions(), set, task_);
                checked.suite.set.limits.time_ms = set.limits.time_ms = checked.advice->time_ms;
            }
            bool has_new_cases = false;
            for (const auto& solution : solutions_) {
                solution->build.set_time_limit(set.limits.time_ms);
                const run::Judgement& judgement = checked.judgements.emplace_back(run::assess(
                    solution->build, set, {.skips_after_time_out = solution->listed.expect == "FAIL"}, task_));
                checked.expected.push_back(solution->listed.expect);
                const auto unmet = find_unmet_expectation(solution->listed, judgement, set);
                if (!unmet) continue;
                checked.unmet.push_back(*unmet);
                has_new_cases = hunt(*solution, set, judgement.verdicts()) || has_new_cases;
            }
            if (!has_new_cases) return checked;
        }
    }

private:
    void compile(const std::vector<ListedSolution>& listed) {
        using Built = std::unique_ptr<BuiltSolution>;
        Progress progress(task_, "solutions compiled", std::ssize(listed));
        InOrder<Built> builds(task_.jobs, [&](Built built) {
            solutions_.push_back(std::move(built));
            progress.advance();
        });
        for (const ListedSolution& each : listed)
            builds.submit([&] { return std::make_unique<BuiltSolution>(each, plan_.head, task_.stop); });
        builds.finish();
    }

    std::vector<run::TimedSolution> timed_solutions() const {
        using enum run::TimedSolution::Role;
        std::vector<run::TimedSolution> timed;
        for (const auto& each : solutions_) {
            const ListedSolution& listed = each->listed;
            if (const auto points = expected_points(listed))
                timed.push_back({&each->build, listed.file, partial, *points});
            else if (listed.is_right() || listed.expect == "TLE")
                timed.push_back({&each->build, listed.file, listed.is_right() ? accepted : too_slow});
        }
        return timed;
    }

    /// Whether it gave the plan a case. The last group is usually the widest, so a failure is likeliest there.
    bool hunt(BuiltSolution& solution, const run::JudgedSet& set, std::vector<run::Verdict> verdicts) {
        const std::optional<int> points = expected_points(solution.listed);
        const auto has_passed = [](run::Verdict verdict) { return verdict == run::Verdict::accepted; };
        if (!points && !std::ranges::all_of(verdicts, has_passed)) return false;
        bool has_found = false;
        for (std::size_t group = plan_.groups.size(); group-- > 0;) {
            std::vector<run::Verdict> if_caught = verdicts;
            for (std::size_t index = 0; index < verdicts.size(); ++index)
                if (!set.cases[index].sample && set.cases[index].group == plan_.groups[group].group.name)
                    if_caught[index] = run::Verdict::wrong_answer;
            const double left = run::grade(set, if_caught).points;
            if (points && (left < *points || left == run::grade(set, verdicts).points)) continue;
            if (!solution.hunted_in.insert(group).second || !hunt_in(group, solution)) continue;
            if (!points) return true;
            has_found = true;
            verdicts = std::move(if_caught);
        }
        return has_found;
    }

    bool hunt_in(std::size_t group, const BuiltSolution& solution) {
        PlannedGroup& planned = plan_.groups[group];
        const HackOptions options{plan_.head.seed.value() + group, planned.group.for_search(), boards_per_hunt,
                                  seconds_per_hunt};
        const HackResult found = find_counterexample(solution.build, designer_, options, task_);
        // Two groups' failures often shrink to one board, which a set may hold only once. A time-out is surer unshrunk.
        std::vector<Case> choices(found.unshrunk.begin(), found.unshrunk.end());
        const bool is_time_out =
            found.counterexample && found.counterexample->result.verdict == run::Verdict::time_limit;
        if (const auto shrunk = found.failing_case())
            choices.insert(is_time_out ? choices.end() : choices.begin(), *shrunk);
        const auto fresh = std::ranges::find_if_not(choices, [&](const Case& test) { return plan_.holds(test); });
        if (fresh == choices.end()) return false;
        fresh->set_origin(origin_);
        planned.add_own_case(rated({*fresh, false, "catches " + solution.listed.file}));
        return true;
    }

    Plan plan_;
    const Designer& designer_;
    const std::string& origin_;
    const Task& task_;
    std::vector<std::unique_ptr<BuiltSolution>> solutions_;
};

}  // namespace

CheckedSuite make_checked_suite(Plan plan, const Designer& designer, const std::string& origin, const Task& task) {
    return SuiteChecker(std::move(plan), designer, origin, task).check();
}

std::optional<std::string> find_unmet_expectation(const ListedSolution& listed, const run::Judgement& judgement,
                                                  const run::JudgedSet& set) {
    const std::optional<int> points = expected_points(listed);
    if (listed.expect == "FAIL")
        return judgement.first_failure() ? std::nullopt : std::optional(listed.file + " should fail, but gets AC");
    if (!points && to_string(judgement.verdict()) == listed.expect) return std::nullopt;
    if (!points)
        return fmt::format("{} should get {}, but gets {}", listed.file, listed.expect,
                           describe_judgement(judgement, set));
    const run::Grade grade = run::grade(set, judgement.verdicts());
    if (grade.points == *points) return std::nullopt;
    std::vector<std::string> earned;
    for (const run::GroupGrade& group : grade.groups)
        if (group.is_earned()) earned.push_back(group.name);
    return fmt::format("{} should earn {}, but earns {}{}", listed.file, counted(*points, "point"), grade.points,
                       earned.empty() ? "" : fmt::format(", in {}", fmt::join(earned, ", ")));
}

}  // namespace tilesmith
