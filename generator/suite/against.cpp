#include "generator/suite/against.hpp"

#include <algorithm>
#include <stdexcept>

#include "generator/suite/counterexample.hpp"
#include "generator/suite/rated_case.hpp"
#include "generator/suite/suite.hpp"

namespace tilesmith {
namespace {

/// The search is meant to end by its count of boards, which gives one seed one result.
constexpr int boards_to_try = 5000;
constexpr int generous_seconds = 120;
/// A suite of this size has its largest and costliest boards.
constexpr int cases_for_the_limits = 8;

void add_to_first_suited_group(Plan& plan, Case test, const std::string& purpose) {
    const auto suited = std::ranges::find_if(
        plan.groups, [&](const PlannedGroup& planned) { return planned.group.constraints.hold_for(test.records()); });
    if (suited == plan.groups.end()) throw std::logic_error("a counter-example left the group that it was found for");
    suited->add_own_case(rated({std::move(test), false, purpose}));
}

/// A shrunk board is only just too slow here, and a faster judge would pass it.
std::optional<Case> largest_too_slow(const Plan& plan, const PlannedGroup& planned, const Designer& designer,
                                     const run::Solution& solution, const Task& task) {
    Plan alone{plan.head, {{{.constraints = planned.group.constraints}, cases_for_the_limits}}, plan.effort};
    alone.head.cases.clear();
    std::vector<TestCase> cases = make_suite(alone, designer, {}, task).set.cases;
    std::ranges::stable_sort(cases, std::greater{}, &Case::bulk);
    run::CaseRunner runner(solution, run::Sharing::nothing);
    for (const TestCase& test : cases)
        if (runner.run(test, solution.limits()).verdict == run::Verdict::time_limit) return test;
    return std::nullopt;
}

}  // namespace

AgainstResult add_counterexample(Plan& plan, const Designer& designer, const std::string& file,
                                 const std::string& origin, const Task& task) {
    const run::Solution solution(run::read_program(file), *plan.head.problem, plan.head.limits, std::nullopt,
                                 task.stop);
    AgainstResult result{file};
    // The last group is usually the widest, so a failure is likeliest there.
    for (auto planned = plan.groups.rbegin(); planned != plan.groups.rend(); ++planned) {
        const HackOptions options{plan.head.seed.value(), planned->group.for_search(), boards_to_try, generous_seconds};
        const HackResult found = find_counterexample(solution, designer, options, task);
        result.boards_tried += found.boards_tried;
        if (auto test = found.failing_case()) {
            if (found.counterexample && found.counterexample->result.verdict == run::Verdict::time_limit)
                if (auto large = largest_too_slow(plan, *planned, designer, solution, task);
                    large && large->bulk() >= test->bulk())
                    test = std::move(large);
            result.failing_size = describe_size(test->records().back());
            test->set_origin(origin);
            if (!plan.holds(*test)) add_to_first_suited_group(plan, std::move(*test), "catches " + file);
            break;
        }
        if (planned->group.constraints.conditions.empty()) break;
    }
    return result;
}

}  // namespace tilesmith
