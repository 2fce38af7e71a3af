#include "generator/suite/kept_cases.hpp"

#include <algorithm>
#include <variant>

#include "generator/suite/rated_case.hpp"
#include "solver/base/error.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

/// The case's own group if that still suits it, and otherwise the first that does.
std::optional<std::string> group_for_kept_case(const TestCase& test, const Plan& plan) {
    std::optional<std::string> found;
    for (const PlannedGroup& planned : plan.groups)
        if ((!found || planned.group.name == test.group) && planned.group.constraints.hold_for(test.records()) &&
            !test.problem().find_refusal(input_text(test.records()), planned.group.name))
            found = planned.group.name;
    return found;
}

/// A purpose such as "the largest input" need not hold once the problem has changed.
std::string purpose_in(const Problem& problem, const TestCase& old) {
    constexpr std::string_view mark = " (in an earlier version)";
    const bool still_holds = old.problem() == problem || old.sample || old.by_hand || old.purpose.empty();
    return still_holds || old.purpose.ends_with(mark) ? old.purpose : old.purpose + std::string(mark);
}

/// The case as one of the plan's, or why it cannot be. It goes by way of its text, since the format may have changed.
std::variant<TestCase, std::string> fitted_to_plan(const TestCase& old, const Plan& plan) {
    const Problem& problem = *plan.head.problem;
    StrictReading reading = read_leniently(input_text(old.records()), problem, plan.head.limits.max_side);
    if (const auto* const violation = std::get_if<Violation>(&reading)) return violation->describe("its input");
    auto& instances = std::get<std::vector<Instance>>(reading);
    for (const Instance& instance : instances)
        if (auto flaw = plan.head.limits.find_flaw(problem, instance)) return *flaw;
    if (auto refusal = problem.find_refusal(input_text(problem.input, instances))) return *refusal;
    TestCase test = rated(
        {Case(make_records(problem, std::move(instances))), old.sample, purpose_in(problem, old), old.group, true});
    test.set_origin(old.first().origin, old.first().recorded_by);
    if (test.sample) return test;
    const auto group = group_for_kept_case(test, plan);
    if (!group) return "it suits none of the groups";
    test.group = *group;
    return test;
}

}  // namespace

void keep_cases(Plan& plan, const TestSet& earlier, const Task& task) {
    for (std::size_t index = 0; index < earlier.cases.size(); ++index) {
        if (!earlier.cases[index].by_hand) continue;
        plan.head.problem->prepare_faults(task);
        auto fitted = fitted_to_plan(earlier.cases[index], plan);
        if (const auto* const cause = std::get_if<std::string>(&fitted))
            throw InputError(
                "case {0} of the set '{1}' was put there by hand, and does not fit the new suite: {2}; give it up with "
                "'tilesmith set drop {3} {0}', or choose another --set",
                index + 1, earlier.name, *cause, shell_word(earlier.name));
        plan.kept_cases.push_back(std::get<TestCase>(std::move(fitted)));
    }
}

KeptInputs keep_inputs(Plan& plan, TestSet earlier, const Task& task) {
    plan.head.problem->prepare_faults(task);
    plan.closes_holes = true;
    KeptInputs outcome;
    struct Fitted {
        std::string name;
        std::string old_answer;
        std::variant<TestCase, std::string> test;
    };
    const Plan before = plan;
    Progress progress(task, "cases solved again", std::ssize(earlier.cases));
    InOrder<Fitted> work(task.jobs, [&](Fitted fitted) {
        progress.advance();
        auto* const test = std::get_if<TestCase>(&fitted.test);
        if (!test)
            return outcome.dropped.push_back(fmt::format("{} ({})", fitted.name, std::get<std::string>(fitted.test)));
        if (test->sample && !plan.holds(*test))
            return outcome.dropped.push_back(fitted.name + " (it is no longer a sample)");
        if (test->answer() != fitted.old_answer) outcome.with_new_answers.push_back(fitted.name);
        ++outcome.kept;
        test->by_hand = false;
        const auto is_its_group = [&](const PlannedGroup& planned) { return planned.group.name == test->group; };
        if (!plan.holds(*test)) std::ranges::find_if(plan.groups, is_its_group)->add_own_case(std::move(*test));
    });
    for (std::size_t index = 0; index < earlier.cases.size(); ++index)
        work.submit([&, index] {
            // A large set should not be in memory twice.
            const TestCase old = std::move(earlier.cases[index]);
            return Fitted{case_name(index, earlier.cases.size()), std::string(old.answer()),
                          fitted_to_plan(old, before)};
        });
    work.finish();
    for (std::size_t group = 0; group < plan.groups.size(); ++group)
        outcome.beyond_plan += plan.groups[group].cases - before.groups[group].cases;
    plan.head.is_draft = earlier.is_draft && outcome.kept > 0;
    return outcome;
}

void add_kept_case(std::vector<Candidate>& cases, Candidate kept) {
    const TestCase& test = kept.test_case;
    const auto is_alike = [&](const Candidate& other) {
        return other.test_case.sample == test.sample && other.test_case.group == test.group;
    };
    // A setter may put one board into two groups.
    const auto same = std::ranges::find_if(cases, [&](const Candidate& other) {
        return !other.test_case.by_hand && (is_alike(other) || other.test_case.sample != test.sample) &&
               std::ranges::equal(other.test_case.records(), test.records(), {}, &Record::id, &Record::id);
    });
    if (same != cases.end() && is_alike(*same)) {
        *same = std::move(kept);
        return;
    }
    if (same != cases.end()) cases.erase(same);
    const auto last = std::find_if(cases.rbegin(), cases.rend(), is_alike);
    const auto place = last != cases.rend() || test.sample ? last.base() : cases.end();
    cases.insert(place, std::move(kept));
}

}  // namespace tilesmith
