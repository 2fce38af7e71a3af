#include "tools/packages/gaps.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "generator/builtin_designers.hpp"
#include "generator/custom/search.hpp"
#include "generator/custom/smallest_catchers.hpp"
#include "generator/search/shrink.hpp"
#include "solver/base/in_order.hpp"
#include "solver/custom/failure.hpp"
#include "solver/custom/reports.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/limit_goals.hpp"
#include "tools/packages/problem_folder.hpp"

namespace tilesmith {

namespace {

Target widest_scope(const TestSet& tests) {
    return Target::scope(*tests.problem, designer_of(*tests.problem), tests.limits.max_side);
}

/// The package's answer may be wrong, so it is taken only where the reference gives none.
TestCase case_of(const run::JudgedCase& test, const Problem& problem, bool is_solved) {
    auto instances = std::get<std::vector<Instance>>(read_by_format(*test.own_input, problem.input));
    const std::string answer = custom::as_answer(test.answer, problem.input.alphabet);
    std::vector<Record> records;
    if (is_solved)
        records = make_records_for_search(problem, std::move(instances), "");
    else
        for (Instance& instance : instances) records.push_back({std::move(instance), &problem});
    for (Record& record : records) record.outcome.metrics.resize(problem.metrics.size());
    if (records.size() == 1 && (!is_solved || !records.front().outcome.is_decided))
        records.front().outcome.answer = answer;
    return {Case(std::move(records), answer)};
}

/// A file with that many boards, of the simplest entries in turn.
std::string file_of_many(const Problem& problem, std::span<const Entry> entries, int boards) {
    constexpr std::size_t most_kinds = 20;
    std::vector<Instance> file;
    for (int index = 0; index < boards && !entries.empty(); ++index)
        file.push_back(entries[index % std::min(entries.size(), most_kinds)]);
    return file.empty() ? "" : input_text(problem.input, file);
}

}  // namespace

TestSet tests_as_set(const Study& study, const Problem& problem, bool is_solved, const Task& task) {
    TestSet set = TestSet::of(problem);
    if (is_solved) problem.prepare(task);
    Progress progress(task, "tests read", std::ssize(study.tests));
    InOrder<TestCase> work(task.jobs, [&](TestCase test) {
        set.cases.push_back(std::move(test));
        progress.advance();
    });
    for (const run::JudgedCase* const test : study.tests)
        work.submit([&, test] { return case_of(*test, problem, is_solved); });
    work.finish();
    return set;
}

std::vector<Entry> search_from(const TestSet& tests, std::uint64_t seed, int effort, const Task& task) {
    constexpr std::size_t most_seeds = 60;
    constexpr std::int64_t largest_seed = 20'000;
    constexpr int large_entries = 6;
    std::vector<Instance> seeds;
    for (const TestCase& test : tests.cases)
        if (seeds.size() < most_seeds && test.first().bulk() <= largest_seed) seeds.push_back(test.first());
    std::vector<Entry> entries = search_inputs({.scope = widest_scope(tests),
                                                .seeds = std::move(seeds),
                                                .effort = effort,
                                                .seed = seed,
                                                .large_entries = large_entries},
                                               task);
    std::ranges::stable_sort(entries, is_simpler);
    return entries;
}

void try_solutions_in_a_search(Study& study, const Task& task) {
    if (!study.draft || study.needs_tests) return;
    const Problem& problem = problem_of(study, study.references.front(), task.stop);
    constexpr int effort = 10;
    constexpr int large_entries = 3;
    std::vector<std::string> inputs;
    try {
        for (const Entry& entry : search_inputs({.scope = widest_scope(TestSet::of(problem)),
                                  .effort = effort,
                                  .tries_faults = false,
                                  .large_entries = large_entries},
                                                task))
            inputs.push_back(input_text(entry));
    } catch (const custom::ProgramFailure& failure) {
        inputs.push_back(input_text(problem.input, failure.instances));
    }
    study.try_solutions_on(std::move(inputs), task);
}

std::vector<Finding> find_unreached_limits(const TestSet& tests, std::span<const Entry> entries) {
    std::vector<Finding> findings;
    std::vector<const Entry*> taken;
    for (const LimitGoal& goal : limit_goals(tests)) {
        if (std::ranges::any_of(tests.cases, [&](const Case& test) { return goal.is_reached_by(test); })) continue;
        Finding& finding =
            findings.emplace_back(Finding{Defect::unreached_limit, goal.name, "no case has " + goal.name});
        if (!goal.boards.is_any()) finding.input = file_of_many(*tests.problem, entries, goal.boards.lo);
        const auto reaches = [&](const Entry& entry) {
            return goal.is_reached_by(static_cast<const Instance&>(entry));
        };
        const auto known = std::ranges::find_if(taken, [&](const Entry* entry) { return reaches(*entry); });
        const auto found = std::ranges::find_if(entries, reaches);
        if (found != entries.end())
            finding.input = input_text(known != taken.end() ? **known : *taken.emplace_back(&*found));
    }
    return findings;
}

MissedMutants find_missed_mutants(const TestSet& tests, std::span<const Entry> entries, const Task& task) {
    const Problem& problem = *tests.problem;
    // One that only takes more steps may well be right, and fast enough.
    std::map<int, const Entry*> catchers;
    for (const Entry& entry : entries)
        for (const int model : entry.findings.catches)
            if (std::ranges::count(entry.findings.time_outs, model) == 0) catchers.emplace(model, &entry);
    std::vector<int> models;
    models.reserve(catchers.size());
    for (const auto& [model, entry] : catchers) models.push_back(model);
    std::vector<FileView> files;
    for (const TestCase& test : tests.cases) files.push_back(test.records());

    // In microseconds for each mutant. Most fail on one of the first tests, and only a survivor uses it up.
    constexpr std::int64_t budget = 10'000'000;
    std::set<int> undecided;
    const std::vector<FaultFindings> on_tests =
        problem.solver.sweep_faults(files, models, budget * std::ssize(models), task);
    for (const FaultFindings& found : on_tests) undecided.insert(found.not_tried.begin(), found.not_tried.end());
    for (const FaultFindings& found : on_tests) {
        for (const int model : found.catches) {
            catchers.erase(model);
            undecided.erase(model);
        }
    }

    MissedMutants missed{.catchable = models.size(), .undecided = undecided.size()};
    std::vector<Record> taken;
    for (const auto& [index, entry] : catchers) {
        if (undecided.contains(index)) continue;
        const FaultModel& model = problem.fault_models()[index];
        auto catcher = std::ranges::find_if(taken, [&](const Record& record) { return exposes(record, model); });
        if (catcher == taken.end())
            catcher = taken.insert(catcher, shrink_catcher(widest_scope(tests).stopped_by(task.stop), *entry, index));
        missed.findings.push_back(
            {Defect::surviving_fault, model.name, model.name + ": " + model.summary, input_text(*catcher)});
    }
    return missed;
}

}  // namespace tilesmith
