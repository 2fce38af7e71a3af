#include "tools/views/report/gathering.hpp"

#include <algorithm>

#include "db/empty_selection.hpp"
#include "db/findings.hpp"
#include "generator/builtin_designers.hpp"
#include "generator/suite/holes.hpp"
#include "generator/suite/measurements.hpp"
#include "generator/suite/plan.hpp"
#include "generator/suite/set_catches.hpp"
#include "generator/suite/stored_answers.hpp"
#include "generator/suite/survivors.hpp"
#include "solver/base/error.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith {
namespace {

/// Runs the fault models as `suite` does. What the notes hold already saves the dearest of those runs.
void run_fault_models(ReportSection& section, const Task& task) {
    const TestSet& set = section.listed();
    std::vector<FaultFindings> fresh = try_faults(set, task);
    std::vector<Candidate> tried;
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
        if (const auto& stored = section.notes[index].findings) fill_in(fresh[index], *stored);
        tried.push_back(
            {.test_case = set.cases[index], .catches = fresh[index].catches, .not_tried = fresh[index].not_tried});
    }
    try_survivors(tried, standard_effort, task);
    for (std::size_t index = 0; index < set.cases.size(); ++index)
        section.notes[index].findings = FaultFindings{tried[index].catches, tried[index].not_tried};
}

void find_witnesses(ReportSection& section, std::span<const Catches> catches, db::Connection& connection,
                    const Task& task) {
    const TestSet& set = section.listed();
    section.witnesses = smallest_witnesses(set, catches);
    for (auto& [model, index, difference] : section.witnesses)
        difference = db::read_wrong_answer(connection, set.cases[index].records(), set.problem->fault_models()[model]);
    if (can_run(*set.problem)) find_wrong_answers(section.witnesses, set, task);
}

void find_other_catchers(ReportSection& section, db::Connection& connection) {
    const Problem& problem = *section.listed().problem;
    const std::map<std::string, std::string> catchers = db::read_catchers(connection, problem);
    // Without any, the models may not be known either.
    if (catchers.empty()) return;
    for (int model = 0; model < std::ssize(problem.fault_models()); ++model) {
        const auto catcher = catchers.find(problem.fault_models()[model].name);
        if (catcher != catchers.end() && std::ranges::count(section.witnesses, model, &FaultWitness::model) == 0)
            section.other_catchers[model] = catcher->second;
    }
}

void recall_solutions(ReportSection& section) {
    const TestSet& set = section.listed();
    std::vector<SolutionRow> rows;
    for (const ListedSolution& listed : custom::materials_of(set).solutions)
        if (auto recalled = recall_verdicts(set, listed.file))
            rows.push_back({std::move(recalled->judgement), listed.expect});
    section.solutions.insert(section.solutions.begin(), rows.begin(), rows.end());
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
    const TestSet& set = section.listed();
    check_stored_answers(set, task);
    set.problem->prepare_faults(task);
    for (std::size_t index = 0; index < set.cases.size(); ++index)
        section.notes[index] = {catalog.find(id_text(set.cases[index].first().id())).tags,
                                db::read_fault_findings(catalog.connection(), set.cases[index].records())};
    if (can_run(*set.problem)) run_fault_models(section, task);
    std::vector<Catches> catches;
    for (const CaseNotes& notes : section.notes)
        catches.push_back(notes.findings ? notes.findings->catches : Catches{});
    find_witnesses(section, catches, catalog.connection(), task);
    if (custom::has_problem_files(*set.problem)) find_other_catchers(section, catalog.connection());
    if (!set.name.empty() && section.lists_all()) section.holes = find_holes(set, catches, designer_of(*set.problem));
    recall_solutions(section);
}

void judge_solutions(ReportSection& section, const std::vector<std::string>& files, const Limits& limits,
                     const Task& task) {
    TestSet set = section.listed();
    set.limits = limits;
    for (run::Judgement& judgement : run::assess_files(files, set, {}, task))
        section.solutions.push_back({std::move(judgement)});
}

}  // namespace tilesmith
