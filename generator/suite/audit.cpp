#include "generator/suite/audit.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "generator/builtin_designers.hpp"
#include "generator/custom/search.hpp"
#include "generator/suite/holes.hpp"
#include "generator/suite/plan.hpp"
#include "generator/suite/set_catches.hpp"
#include "generator/suite/survivors.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/limit_goals.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith {
namespace {

/// In percent; a few seconds.
constexpr int effort_to_catch_mutants = 45;

}  // namespace

bool Audit::has_holes() const {
    return std::ranges::any_of(findings, [](const Finding& finding) {
        return finding.defect == Defect::unreached_limit || finding.defect == Defect::surviving_fault;
    });
}

std::int64_t Audit::failures() const {
    return std::ssize(findings) - std::ranges::count(findings, Defect::twin, &Finding::defect);
}

void Auditor::report(Defect defect, std::string subject, std::string detail) {
    audit_.findings.push_back({defect, std::move(subject), std::move(detail)});
}

void Auditor::review(Case test, const std::string& name, const std::string& group) {
    if (!test.first().outcome.is_decided)
        return report(Defect::wrong_answer, name, name + ": the solver ran out of steps, so its answer is unchecked");
    if (const Constraints limits = audit_.set.limits.narrow(); !limits.hold_for(test.records()))
        report(Defect::invalid_input, name, fmt::format("{} breaks the set's limits, {}", name, limits.to_flags()));
    for (const Group& each : audit_.set.groups)
        if (each.name == group && !each.constraints.hold_for(test.records()))
            report(Defect::invalid_input, name,
                   fmt::format("{} breaks the constraints of its group '{}', {}", name, group,
                               each.constraints.to_flags()));
    std::vector<BoardId> ids = test.ids();
    std::vector<std::uint64_t> twin_keys;
    for (const Record& record : test.records()) twin_keys.push_back(twin_key(problem(), record));
    if (const auto [first, is_new] = first_with_ids_.emplace(ids, name); !is_new) {
        // A package repeats a case, such as a sample, in each group that is to have it.
        if (!ids_in_groups_.emplace(group, ids).second || group.empty())
            report(Defect::duplicate, name, fmt::format("{} has the same board as {}", name, first->second));
        return;
    }
    ids_in_groups_.emplace(group, std::move(ids));
    if (const auto [first, is_new] = first_with_twin_keys_.emplace(std::move(twin_keys), name); !is_new)
        report(Defect::twin, name, fmt::format("{} is a twin of {}", name, first->second));
    audit_.set.cases.push_back({std::move(test)});
}

Audit Auditor::finish(const Task& task) && {
    for (const LimitCheck& check : check_limits(audit_.set))
        if (!check.reached) report(Defect::unreached_limit, check.limit, "no case has " + check.limit);
    if (can_run(problem())) problem().faults_are_mutants() ? find_surviving_mutants(task) : find_survivors(task);
    if (can_run(problem())) audit_.fault_models = problem().fault_models().size();
    const std::string lack = can_run(problem()) ? "" : "not checked";
    audit_.checks = {{Defect::invalid_input, lack.empty() ? "" : lack + ", except against \"input\""},
                     {Defect::wrong_answer, lack},
                     {Defect::duplicate, ""},
                     {Defect::unreached_limit, ""},
                     {Defect::surviving_fault, lack}};
    std::ranges::stable_sort(audit_.findings, {}, &Finding::defect);
    return std::move(audit_);
}

// A mutant may be no fault at all, so it counts only if a short search finds a board that catches it.
void Auditor::find_surviving_mutants(const Task& task) {
    problem().prepare_faults(task);
    const std::vector<FaultModel>& models = problem().fault_models();
    std::vector<Candidate> cases;
    for (FaultFindings& found : try_faults(audit_.set, task))
        cases.push_back({audit_.set.cases[cases.size()], std::move(found.catches), {}, std::move(found.not_tried)});
    // Unlike a suite, the set may have no small case on which the mutants have been tried.
    try_survivors(cases, 4 * standard_effort, task);
    std::set<int> caught;
    for (const Candidate& each : cases) caught.insert(each.catches.begin(), each.catches.end());
    if (!models.empty())
        audit_.mutants_caught = fmt::format("{} of {}", caught.size(), counted(std::ssize(models), "mutant"));
    if (caught.size() == models.size()) return;

    const Target scope = Target::scope(problem(), designer_of(problem()), audit_.set.limits.max_side);
    std::set<int> catchable;
    for (const Entry& entry : search_inputs({scope, {}, effort_to_catch_mutants}, task))
        catchable.insert(entry.findings.catches.begin(), entry.findings.catches.end());
    for (int index = 0; index < std::ssize(models); ++index) {
        const FaultModel& model = models[index];
        if (!caught.contains(index) && (catchable.contains(index) || !model.may_be_equivalent))
            report(Defect::surviving_fault, model.name, model.name + ": " + model.summary);
    }
}

void Auditor::find_survivors(const Task& task) {
    // Small boards first: most models fail on one of those, and are then spared the large ones.
    std::vector<TestCase>& cases = audit_.set.cases;
    std::ranges::stable_sort(cases, {}, &Case::bulk);
    const std::vector<FaultModel>& models = problem().fault_models();
    Progress progress(task, "fault models", std::ssize(models));
    InOrder<const FaultModel*> workers(task.jobs, [&](const FaultModel* survivor) {
        if (survivor) report(Defect::surviving_fault, survivor->name, survivor->name + ": " + survivor->summary);
        progress.advance();
        task.stop.throw_if_requested();
    });
    for (const FaultModel& model : models)
        workers.submit([&] {
            const Size limit = audit_.set.largest_size();
            const auto catches = [&](const TestCase& each) { return exposes(each.records(), model, limit); };
            return std::ranges::any_of(cases, catches) || is_beyond_limits(model, audit_.set) ? nullptr : &model;
        });
    workers.finish();
}

}  // namespace tilesmith
