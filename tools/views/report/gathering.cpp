#include "tools/views/report/gathering.hpp"

#include <algorithm>
#include <map>

#include "db/empty_selection.hpp"
#include "generator/suite/set_catches.hpp"
#include "generator/suite/stored_answers.hpp"
#include "solver/base/error.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/trust.hpp"
#include "solver/run/judge.hpp"

namespace tilesmith {
namespace {

CaseNotes notes_from(const FaultFindings& findings) {
    return {.catches = findings.catches, .models_not_tried = findings.not_tried};
}

/// A catalog stores only catches, so every other model counts as not tried.
CaseNotes stored_catches(const TestCase& each) {
    try {
        const FileView file = each.records();
        return notes_from(try_faults({&file, 1}).front());
    } catch (const NeedsTrust&) {
        return {.is_untried = true};
    }
}

/// The models that are caught, by the index of the smallest case that catches them.
std::map<std::size_t, Catches> models_by_smallest_case(const ReportSection& section) {
    const std::vector<TestCase>& cases = section.listed().cases;
    std::map<int, std::size_t> smallest;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        for (const int model : section.notes[index].catches) {
            std::size_t& best = smallest.try_emplace(model, index).first->second;
            if (cases[index].bulk() < cases[best].bulk()) best = index;
        }
    }
    std::map<std::size_t, Catches> models;
    for (const auto& [model, index] : smallest) models[index].push_back(model);
    return models;
}

std::vector<FaultWitness> find_witnesses(const ReportSection& section, const Task& task) {
    const TestSet& set = section.listed();
    std::vector<FaultWitness> witnesses;
    for (const auto& [index, models] : models_by_smallest_case(section)) {
        task.stop.throw_if_requested();
        const FileView file = set.cases[index].records();
        std::vector printed(models.size(), not_tried);
        if (can_run(*set.problem)) printed = answers_of_faults({&file, 1}, models, set.largest_size()).printed.front();
        for (std::size_t place = 0; place < models.size(); ++place) {
            witnesses.push_back({models[place], index});
            // A mutant that reads stray memory may be right this time.
            if (is_failure(file, set.cases[index].answer(), printed[place]))
                witnesses.back().printed = std::move(printed[place].text);
        }
    }
    return witnesses;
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
    check_stored_answers(section.listed(), task);
    problem.prepare_faults(task);
    const auto findings = can_run(problem) ? try_faults(section.listed(), task) : std::vector<FaultFindings>{};
    for (std::size_t index = 0; index < cases.size(); ++index) {
        CaseNotes& notes = section.notes[index];
        notes = can_run(problem) ? notes_from(findings[index]) : stored_catches(cases[index]);
        notes.tags = catalog.find(id_text(cases[index].first().id())).tags;
    }
    section.witnesses = find_witnesses(section, task);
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
