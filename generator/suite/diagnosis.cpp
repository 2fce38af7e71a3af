#include "generator/suite/diagnosis.hpp"

#include <algorithm>
#include <set>

#include "generator/builtin_designers.hpp"
#include "generator/suite/counterexample.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith {
namespace {

// A failure is known already, so a short search will do, and a class has many solutions.
constexpr int boards_per_diagnosis = 200;
constexpr int seconds_per_diagnosis = 10;

/// Among the cases that fail as the first failure does, and are in its group.
std::size_t smallest_failed_case(const run::Judgement& judgement, const run::JudgedSet& set) {
    std::size_t smallest = judgement.first_failure().value();
    for (std::size_t index = smallest + 1; index < set.cases.size(); ++index)
        if (judgement.cases[index].verdict == judgement.verdict() &&
            set.cases[index].group == set.cases[smallest].group &&
            set.cases[index].input().size() < set.cases[smallest].input().size())
            smallest = index;
    return smallest;
}

/// Each step in shrinking a time-out costs time, and the input stays too large to read. A program that expects a file
/// of another layout would fail on any board of ours.
bool is_worth_shrinking(const run::JudgedSet& set, const run::JudgedCase& test, const run::Judgement& judgement) {
    if (!set.problem || !can_run(*set.problem) || judgement.verdict() == run::Verdict::time_limit) return false;
    return !test.own_input || judgement.style == run::Style::function ||
           have_same_tokens(*test.own_input, input_text(test.boards.front()));
}

/// Whether showing the case would give away a secret one, or a board of one.
bool gives_away_secret(const Case& shown, const run::JudgedSet& set) {
    std::set<BoardId> ids;
    for (const Record& record : shown.records()) ids.insert(record.id());
    const auto is_shown = [&](const Record& record) { return ids.contains(record.id()); };
    return std::ranges::any_of(set.cases, [&](const run::JudgedCase& test) {
        return !test.sample && std::ranges::any_of(test.boards, is_shown);
    });
}

std::optional<FailureExample> first_failed_sample(const run::Judgement& judgement, const run::JudgedSet& set) {
    for (std::size_t index = 0; index < set.cases.size(); ++index)
        if (const run::JudgedCase& test = set.cases[index]; test.sample && !judgement.cases[index].passed())
            return FailureExample{test.input(), test.answer, judgement.cases[index]};
    return std::nullopt;
}

}  // namespace

Diagnosis diagnose(const run::Judgement& judgement, const run::JudgedSet& set, const run::JudgeOptions& options,
                   const Task& task) {
    const std::size_t index = smallest_failed_case(judgement, set);
    const run::JudgedCase& test = set.cases[index];
    Diagnosis diagnosis{index, first_failed_sample(judgement, set)};
    if (!is_worth_shrinking(set, test, judgement)) return diagnosis;

    HackOptions search{.boards = boards_per_diagnosis + static_cast<int>(test.boards.size()),
                       .seconds = seconds_per_diagnosis,
                       .first = {Case(test.boards, test.answer)}};
    // Other boards may shrink further, but those of a problem folder take seconds to find.
    search.searches_on = !set.problem->solver.trace;
    if (const auto group = std::ranges::find(set.groups, test.group, &Group::name); group != set.groups.end())
        search.constraints = group->for_search();
    const run::Solution solution = run::build_for(set, run::read_program(judgement.solution), options, task.stop);
    const HackResult found = find_counterexample(solution, designer_of(*set.problem), search, task);
    const std::optional<Case> shrunk = found.failing_case();
    if (!shrunk || input_text(shrunk->records()).size() > test.input().size()) return diagnosis;
    if (!gives_away_secret(*shrunk, set))
        diagnosis.example = {input_text(shrunk->records()), shrunk->answer(),
                             found.failing_file ? found.failing_file->result : found.counterexample.value().result};
    for (const FaultModel* const model : found.looks_like) diagnosis.likely_faults.push_back(model->summary);
    return diagnosis;
}

}  // namespace tilesmith
