#include "tools/views/report/findings_data.hpp"

#include <algorithm>
#include <span>

#include "generator/suite/expectations.hpp"
#include "generator/suite/holes.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/overview.hpp"
#include "solver/model/trust.hpp"
#include "solver/run/grade.hpp"
#include "tools/views/grades.hpp"
#include "tools/views/report/page_json.hpp"

namespace tilesmith {
namespace {

std::span<const FaultModel> known_faults(const Problem& problem) {
    try {
        return problem.fault_models();
    } catch (const NeedsTrust&) {
        return {};
    }
}

Json models_data(const ReportSection& section) {
    Json models = array_of(known_faults(*section.listed().problem), [&](const FaultModel& model) {
        Json data{{"name", shown(model.name)}, {"summary", shown(model.summary)}};
        if (model.may_be_equivalent) data["mayBeEquivalent"] = true;
        if (is_beyond_limits(model, section.listed())) data["isBeyondLimits"] = true;
        if (const auto& edit = model.edit)
            data["edit"] = {{"file", shown(edit->file)},
                            {"line", edit->line},
                            {"before", shown(edit->before)},
                            {"after", shown(edit->after)},
                            {"note", shown(edit->note)}};
        return data;
    });
    for (const auto& [model, id] : section.other_catchers) models[model]["otherCatcher"] = id;
    return models;
}

Json witness_data(const FaultWitness& witness) {
    Json data{{"model", witness.model}, {"case", witness.case_index}};
    if (witness.difference) data["difference"] = difference_json(*witness.difference);
    return data;
}

Json overview_data(const TestSet& set) {
    const Overview overview = overview_of(set);
    const auto extent = [](const Overview::Extent& it) {
        return Json{{"name", it.name},
                    {"allowed", it.allowed_text()},
                    {"reached", it.reached_text()},
                    {"isCovered", it.reached == it.allowed}};
    };
    return {{"extents", array_of(overview.extents, extent)},
            {"largestCase", overview.largest_case},
            {"answers", overview.answers}};
}

Json solution_data(const SolutionRow& row, const run::JudgedSet& set) {
    const run::Judgement& judgement = row.judgement;
    const run::Grade grade = run::grade(set, judgement.verdicts());
    const auto group = [](const run::GroupGrade& it) {
        return Json{{"name", shown(it.name)},
                    {"points", it.points},
                    {"maxPoints", it.max_points},
                    {"whyNot", shown(why_not_earned(it))}};
    };
    const auto verdict = [](const run::CaseResult& it) { return it.was_run ? to_string(it.verdict) : ""; };
    const bool is_unmet =
        !row.expect.empty() && find_unmet_expectation({judgement.solution, row.expect}, judgement, set);
    return {{"name", shown(judgement.solution)},
            {"expected", shown(row.expect)},
            {"isUnmet", is_unmet},
            {"verdict", to_string(judgement.verdict())},
            {"points", grade.points},
            {"groups", array_of(grade.groups, group)},
            {"verdicts", array_of(judgement.cases, verdict)},
            {"ms", array_of(judgement.cases, [](const run::CaseResult& it) { return it.ms; })}};
}

Json solutions_data(const ReportSection& section) {
    if (section.solutions.empty()) return Json::array();
    const run::JudgedSet set = run::JudgedSet::of(section.listed());
    return array_of(section.solutions, [&](const SolutionRow& row) { return solution_data(row, set); });
}

}  // namespace

Json findings_data(const ReportSection& section) {
    const TestSet& set = section.listed();
    const bool lists_solutions = !custom::materials_of(set).solutions.empty();
    const auto is_unmeasured = [&](const TestCase& test) {
        return lists_solutions &&
               (test.measured.time_ms != set.limits.time_ms || test.measured.memory_mib != set.limits.memory_mib);
    };
    return {{"overview", overview_data(set)},
            {"holes", array_of(section.holes, shown)},
            {"isDraft", set.is_draft},
            {"models", models_data(section)},
            {"canRun", can_run(*set.problem)},
            {"witnesses", array_of(section.witnesses, witness_data)},
            {"solutions", solutions_data(section)},
            {"timeLimit", set.limits.time_ms},
            {"unmeasured", std::ranges::count_if(set.cases, is_unmeasured)}};
}

}  // namespace tilesmith
