#include "solver/run/judge.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <variant>

#include "solver/base/in_order.hpp"
#include "solver/base/lazy.hpp"
#include "solver/base/text.hpp"
#include "solver/run/case_runner.hpp"
#include "solver/run/grade.hpp"

namespace tilesmith::run {
namespace {

/// For a set with no game: programs, and answers that are compared token by token.
const Problem& problem_of(const JudgedSet& set) {
    static const Problem unknown{.name = "a set with no game"};
    return set.problem ? *set.problem : unknown;
}

/// Other people's files of a game may hold several boards, but its glue reads one.
CaseResult call_on_each_board(CaseRunner& runner, const JudgedCase& test, const Limits& limits) {
    CaseResult all;
    for (const Record& board : test.boards) {
        const CaseResult one = runner.run(board, limits);
        all = {one.verdict,
               std::max(all.ms, one.ms),
               std::string(trimmed(all.answer + ' ' + one.answer)),
               one.cause,
               one.errors,
               one.remark};
        if (!one.passed()) break;
    }
    return all;
}

CaseResult run_case(const Solution& solution, CaseRunner& runner, const JudgedCase& test, const JudgedSet& set) {
    if (solution.style() == Style::function && test.boards.size() > 1 && !solution.problem().input.has_several_boards())
        return call_on_each_board(runner, test, set.limits);
    Question question{.problem = solution.problem(), .boards = test.boards, .answer = test.answer, .rule = set.rule};
    if (test.own_input) question.input = *test.own_input;
    return runner.run(question, set.limits);
}

bool costs_whole_group(const JudgedCase& test, const JudgedSet& set) {
    const auto aggregation = set.aggregations.find(test.group);
    return counts_for_points(set, test) &&
           (aggregation == set.aggregations.end() || aggregation->second == Aggregation::least);
}

Judgement run_cases(const Solution& solution, const JudgedSet& set, const JudgeOptions& options, int jobs,
                    Progress& progress) {
    Judgement judgement{solution.file(), solution.language(), solution.style(), solution.compiler_errors()};
    if (!solution.compiled()) {
        judgement.cases.assign(set.cases.size(), {.verdict = Verdict::compile_error, .cause = "does not compile"});
        progress.advance(std::ssize(set.cases));
        return judgement;
    }
    const bool shared = options.one_process && solution.style() == Style::function;
    CaseRunner shared_runner(solution, Sharing::state);
    std::map<std::string, std::atomic<bool>> skips_rest;  // By group.
    std::atomic<bool> has_failed = false;
    InOrder<CaseResult> runs(shared ? 1 : std::min(jobs, most_runners), [&](CaseResult result) {
        judgement.cases.push_back(std::move(result));
        progress.advance();
    });
    std::map<const std::string*, Lazy<CaseResult>> by_input;
    for (const JudgedCase& test : set.cases) {
        Lazy<CaseResult> outcome([&] {
            CaseRunner own_runner(solution, Sharing::nothing);
            return run_case(solution, shared ? shared_runner : own_runner, test, set);
        });
        if (test.own_input) outcome = by_input.emplace(test.own_input.get(), outcome).first->second;
        runs.submit([&, outcome, &skips = skips_rest[test.group]]() -> CaseResult {
            if (skips || (options.stops_at_failure && has_failed))
                return {.verdict = Verdict::time_limit, .cause = "was not run", .was_run = false};
            const CaseResult& result = outcome.get();
            if (options.skips_after_time_out && result.verdict == Verdict::time_limit) skips = true;
            if (options.skips_lost_groups && !result.passed() && costs_whole_group(test, set)) skips = true;
            if (!result.passed()) has_failed = true;
            return result;
        });
    }
    runs.finish();
    return judgement;
}

/// Otherwise one student's string.py would be what another imports as `string`.
ProgramSource without_classmates(ProgramSource source, const std::vector<std::string>& files) {
    const std::filesystem::path folder = std::filesystem::path(source.file).parent_path();
    std::erase_if(source.siblings, [&](const auto& sibling) {
        return std::ranges::any_of(files, [&](const std::string& file) {
            std::error_code missing;
            return std::filesystem::equivalent(file, folder / sibling.first, missing);
        });
    });
    return source;
}

Judgement refused(const std::string& file, const Error& error, const JudgedSet& set) {
    const CaseResult not_run{.verdict = Verdict::compile_error, .cause = "cannot be run"};
    return {file, "", Style::program, error.what(), std::vector(set.cases.size(), not_run), error.blame()};
}

}  // namespace

std::optional<std::size_t> Judgement::first_failure() const {
    const auto failure =
        std::ranges::find_if(cases, [](const CaseResult& each) { return each.was_run && !each.passed(); });
    if (failure == cases.end()) return std::nullopt;
    return failure - cases.begin();
}

Verdict Judgement::verdict() const {
    const auto failure = first_failure();
    return failure ? cases[*failure].verdict : Verdict::accepted;
}

std::vector<Verdict> Judgement::verdicts() const {
    std::vector<Verdict> all(cases.size());
    std::ranges::transform(cases, all.begin(), &CaseResult::verdict);
    return all;
}

std::size_t Judgement::slowest() const {
    return std::ranges::max_element(cases, {}, &CaseResult::ms) - cases.begin();
}

Solution build_for(const JudgedSet& set, const ProgramSource& source, const JudgeOptions& options, StopToken stop) {
    return {source, problem_of(set), set.limits, options.style, stop, options.io.empty() ? set.io : options.io};
}

Judgement assess(const Solution& solution, const JudgedSet& set, const JudgeOptions& options, const Task& task) {
    Progress progress(task, "runs", std::ssize(set.cases));
    return run_cases(solution, set, options, task.jobs, progress);
}

std::vector<Judgement> assess_files(const std::vector<std::string>& files, const JudgedSet& set,
                                    const JudgeOptions& options, const Task& task) {
    using Built = std::variant<Solution, Error>;
    Progress progress(task, "runs", std::ssize(files) * std::ssize(set.cases));
    std::vector<Judgement> judgements;
    const auto judge = [&](const Built& built) {
        const std::string& file = files[judgements.size()];
        if (const Error* const error = std::get_if<Error>(&built))
            return judgements.push_back(refused(file, *error, set));
        try {
            judgements.push_back(run_cases(std::get<Solution>(built), set, options, task.jobs, progress));
        } catch (const CannotStart& error) {
            if (!options.keeps_going) throw;
            judgements.push_back(refused(file, error, set));
        }
    };
    // Some at a time, since each build holds a folder. No compiler runs while a solution is timed.
    for (std::span<const std::string> rest = files; !rest.empty(); rest = std::span(files).subspan(judgements.size())) {
        std::vector<Built> batch;
        InOrder<Built> builds(std::min(task.jobs, most_runners),
                              [&](Built built) { batch.push_back(std::move(built)); });
        for (const std::string& file : rest.first(std::min<std::size_t>(rest.size(), most_runners)))
            builds.submit([&]() -> Built {
                try {
                    return build_for(set, without_classmates(options.read(file), files), options, task.stop);
                } catch (const Error& error) {
                    if (!options.keeps_going) throw;
                    return error;
                }
            });
        builds.finish();
        for (const Built& built : batch) judge(built);
    }
    return judgements;
}

std::string describe_judgement(const Judgement& judgement, const JudgedSet& set) {
    const auto failure = judgement.first_failure();
    if (!failure) return "AC";
    if (judgement.verdict() == Verdict::compile_error) return "CE: " + judgement.first_compiler_error();
    const JudgedCase& test = set.cases[*failure];
    return fmt::format("{} on case {}: {}", to_string(judgement.verdict()), test.name,
                       describe_failure(judgement.cases[*failure], test.answer));
}

}  // namespace tilesmith::run
