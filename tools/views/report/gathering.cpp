#include "tools/views/report/gathering.hpp"

#include <algorithm>

#include "db/empty_selection.hpp"
#include "generator/suite/set_catches.hpp"
#include "solver/base/error.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/trust.hpp"
#include "solver/run/judge.hpp"

namespace tilesmith {
namespace {

CaseNotes stored_catches(const TestCase& each) {
    try {
        return {.catches = catches_of(each.records())};
    } catch (const NeedsTrust&) {
        return {.is_untried = true};
    }
}

}  // namespace

std::vector<ReportSection> gather_sections(const db::Catalog& catalog, const db::Selection& selection, int most_listed,
                                           const Task& task) {
    std::vector<ReportSection> sections;
    Progress progress(task, "boards", catalog.count(selection));
    catalog.for_each(selection, [&](const TestCase& each) {
        const Problem& problem = each.problem();
        auto section =
            std::ranges::find(sections, &problem, [](const ReportSection& it) { return it.listed().problem; });
        if (section == sections.end())
            section = sections.emplace(section, catalog.head_for(selection, problem), most_listed);
        section->add(each);
        progress.advance();
    });
    if (sections.empty()) throw InputError("{}", explain_empty(catalog, selection));
    return sections;
}

void annotate_cases(ReportSection& section, const db::Catalog& catalog, const Task& task) {
    const std::vector<TestCase>& cases = section.listed().cases;
    const Problem& problem = *section.listed().problem;
    problem.prepare_faults(task);
    const auto findings = can_run(problem) ? try_faults(section.listed(), task) : std::vector<FaultFindings>{};
    for (std::size_t index = 0; index < cases.size(); ++index) {
        CaseNotes& notes = section.notes[index];
        notes = can_run(problem)
                    ? CaseNotes{.catches = findings[index].catches, .models_not_tried = findings[index].not_tried}
                    : stored_catches(cases[index]);
        notes.tags = catalog.find(id_text(cases[index].first().id())).tags;
    }
}

void judge_solutions(ReportSection& section, const std::vector<std::string>& files, const Limits& limits,
                     const Task& task) {
    TestSet set = section.listed();
    set.limits = limits;
    for (const run::Judgement& judgement : run::assess_files(files, set, {}, task)) {
        SolutionRow row{judgement.solution, std::string(to_string(judgement.verdict()))};
        for (const run::CaseResult& result : judgement.cases) row.verdicts.emplace_back(to_string(result.verdict));
        section.solutions.push_back(std::move(row));
    }
}

}  // namespace tilesmith
