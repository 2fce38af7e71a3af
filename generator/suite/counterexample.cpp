#include "generator/suite/counterexample.hpp"

#include <algorithm>

#include "generator/search/shrink.hpp"
#include "generator/suite/failure_shrinker.hpp"
#include "generator/suite/trial_boards.hpp"
#include "solver/base/evenly_spaced.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

/// Failures of different boards can shrink to different dead ends, so several are collected.
constexpr std::size_t failures_wanted = 3;
constexpr std::int64_t boards_after_first_failure = 100;

/// With one process per board, whole batches of small boards could use up the time before the costly ones come.
constexpr std::size_t most_processes_per_batch = 100;
/// Of those that expose a suspect, and as many of any kind; together about a second's work.
constexpr std::size_t boards_to_tell_faults_apart = 30;

bool has_failed(const run::CaseResult& result) {
    return !result.passed();
}

class CounterexampleSearch {
public:
    CounterexampleSearch(const run::Solution& solution, const Designer& designer, const HackOptions& options,
                         const Task& task)
        : solution_(solution), designer_(designer), options_(options), task_(task) {}

    HackResult find() {
        TrialBoards boards(Target::scope(solution_.problem(), designer_, solution_.limits().max_side, constraints_),
                           options_.seed, {task_.jobs, task_.stop.with_deadline(search_end_)});
        try {
            search_for_failures(boards);
        } catch (const OutOfTime&) {
            found_.out_of_time = true;
        }
        for (const Trial& failure : failures_) keep_if_simpler(shrinker().shrink_failure(failure));
        // Mutants would have to be compiled first, and their names say little about another program.
        if (found_.counterexample && !solution_.problem().faults_are_mutants()) name_fault(boards);
        return found_;
    }

private:
    void search_for_failures(TrialBoards& boards) {
        search_known_cases();
        while (options_.searches_on && goes_on()) {
            const std::vector<Record> batch = boards.next_batch();
            search(runners_.sharing() == run::Sharing::nothing ? evenly_spaced(batch, most_processes_per_batch)
                                                               : batch);
            if (solution_.problem().input.has_several_boards() && failures_.empty() && !found_.counterexample)
                search_files(batch);
        }
    }

    bool goes_on() const {
        const bool must_stop = found_.out_of_time || found_.out_of_boards || found_.failing_file;
        return !found_.counterexample && !must_stop && found_.boards_tried < last_board_;
    }

    void search_known_cases() {
        const Problem& problem = solution_.problem();
        std::vector<Case> cases;
        if (custom::has_problem_files(problem))
            for (const TestCase& sample : custom::read_samples(problem)) cases.push_back(sample);
        for (const Instance& example : problem.examples) cases.emplace_back(make_record(problem, example));
        cases.insert(cases.end(), options_.first.begin(), options_.first.end());
        const auto is_out_of_scope = [&](Record record) {
            return solution_.limits().find_flaw(problem, record) || !rate_and_check(constraints_, record);
        };
        for (const Case& test : cases) {
            if (!goes_on() || !failures_.empty()) return;
            if (std::ranges::any_of(test.records(), is_out_of_scope)) continue;
            const std::vector<Record> boards(test.records().begin(), test.records().end());
            search(boards);
            if (boards.size() == 1 || !goes_on() || !failures_.empty()) continue;
            if (auto failure = file_trials_.try_file(boards, search_end_))
                found_.failing_file = file_trials_.shrink(std::move(*failure), end_);
        }
    }

    void search(const std::vector<Record>& batch) {
        found_.out_of_boards = batch.empty();
        // In slices, so that progress shows.
        constexpr std::int64_t slice = 200;
        for (std::span<const Record> rest = batch; !rest.empty() && goes_on();) {
            const auto records = rest.first(std::min({std::ssize(rest), slice, last_board_ - found_.boards_tried}));
            const std::vector<run::CaseResult> results =
                runners_.run(records, solution_.limits(), search_end_, has_failed);
            for (std::size_t index = 0; index < results.size(); ++index) {
                ++found_.boards_tried;
                if (results[index].passed())
                    evidence_.add(records[index], results[index]);
                else
                    examine({records[index], results[index]}, records.first(index));
            }
            progress_.advance(std::ssize(results));
            rest = rest.subspan(results.size());
            found_.out_of_time = run::Clock::now() > search_end_;
        }
    }

    void search_files(const std::vector<Record>& batch) {
        if (auto failure = file_trials_.find(batch, search_end_))
            found_.failing_file = file_trials_.shrink(std::move(*failure), end_);
    }

    void examine(Trial failure, std::span<const Record> earlier) {
        if (!confirm_input(failure.record, constraints_)) return;
        if (failure.result.verdict == run::Verdict::time_limit) return examine_time_out(failure);
        const Trial alone = try_alone(solution_, failure.record, end_);
        if (alone.result.verdict == run::Verdict::time_limit) return examine_time_out(alone);
        if (alone.result.passed()) {
            // Memory that piles up over thousands of calls is no fault on any judge.
            if (!found_.stray && failure.result.verdict != run::Verdict::memory_limit) explain_stray(failure, earlier);
            return share_less();
        }
        evidence_.add(alone.record, alone.result);
        failures_.push_back(alone);
        found_.unshrunk.push_back(alone.record);
        const std::int64_t more = failures_.size() < failures_wanted ? boards_after_first_failure : 0;
        last_board_ = std::min(last_board_, found_.boards_tried + more);
    }

    void examine_time_out(const Trial& failure) {
        if (!failures_.empty()) {
            last_board_ = found_.boards_tried;
        } else if (const auto shrunk = shrinker().shrink_time_out(failure)) {
            evidence_.add(failure.record, failure.result);
            found_.unshrunk.push_back(failure.record);
            keep_if_simpler(*shrunk);
        } else {
            share_less();
        }
    }

    void explain_stray(const Trial& failure, std::span<const Record> earlier) {
        if (runners_.sharing() == run::Sharing::runtime) return;  // Then our way of reloading it may be to blame.
        found_.stray = {failure, runners_.sharing() == run::Sharing::state};
        if (!found_.stray->after_other_calls) return;
        // The board itself is a suspect too: it stands in for the earlier slices, which are gone.
        const auto latest = earlier.last(std::min<std::size_t>(earlier.size(), task_.jobs + 2));
        std::vector<Record> suspects(latest.rbegin(), latest.rend());
        suspects.push_back(failure.record);
        for (const Record& suspect : suspects) {
            run::CaseRunner runner(solution_, run::Sharing::state);
            runner.run(suspect, solution_.limits(), end_);
            if (const run::CaseResult result = runner.run(failure.record, solution_.limits(), end_); !result.passed()) {
                found_.stray = {{failure.record, result}, true, suspect.board};
                return;
            }
        }
    }

    void name_fault(TrialBoards& boards) {
        try {
            gather_evidence(boards);
        } catch (const OutOfTime&) {
            // The trials so far may be enough.
        }
        try {
            found_.looks_like = evidence_.lookalikes(*found_.counterexample);
        } catch (const OutOfTime&) {
            // The board is worth having without a name.
        }
    }

    /// Many faults look alike on the tiny boards that are tried first. Boards that expose a suspect show whether the
    /// solution fails wherever it does, and boards of any kind whether the solution also fails elsewhere.
    void gather_evidence(TrialBoards& boards) {
        const std::vector<const FaultModel*> suspects = evidence_.suspects(*found_.counterexample);
        if (suspects.empty()) return;
        std::vector<Record> telling;
        for (const FaultModel* const model : suspects)
            std::ranges::copy(boards.exposing(*model, boards_to_tell_faults_apart), std::back_inserter(telling));
        add_to_evidence(evenly_spaced(telling, boards_to_tell_faults_apart));
        add_to_evidence(evenly_spaced(boards.next_batch(), boards_to_tell_faults_apart));
    }

    void add_to_evidence(std::span<const Record> records) {
        while (!records.empty() && costly_trials_ < Evidence::costly_failures_wanted) {
            const auto results = runners_.run(records, solution_.limits(), end_, Evidence::is_costly);
            if (results.empty()) return;
            for (std::size_t index = 0; index < results.size(); ++index) evidence_.add(records[index], results[index]);
            if (Evidence::is_costly(results.back())) ++costly_trials_;
            records = records.subspan(results.size());
        }
    }

    void share_less() {
        const run::Sharing less =
            runners_.sharing() == run::Sharing::state ? run::Sharing::runtime : run::Sharing::nothing;
        runners_ = run::RunnerPool(solution_, less, task_.jobs);
    }

    void keep_if_simpler(const Shrunk& shrunk) {
        const std::optional<Trial>& best = found_.counterexample;
        if (best && !is_simpler(shrunk.trial.record, best->record)) return;
        found_.counterexample = shrunk.trial;
        found_.is_minimal = shrunk.is_minimal;
    }

    FailureShrinker shrinker() { return {solution_, constraints_, runners_, evidence_, end_}; }

    const run::Solution& solution_;
    const Designer& designer_;
    const HackOptions& options_;
    const Task& task_;
    Constraints constraints_ = solution_.limits().narrow(options_.constraints);
    Progress progress_{task_, "boards"};
    run::Clock::time_point start_ = run::Clock::now();
    run::Clock::duration time_ = std::chrono::seconds(options_.seconds);
    run::Clock::time_point end_ = start_ + time_;
    /// The rest of the time is kept for shrinking.
    run::Clock::time_point search_end_ = start_ + time_ * 4 / 5;
    std::int64_t last_board_ = options_.boards;
    run::RunnerPool runners_{solution_, run::Sharing::state, task_.jobs};
    FileTrials file_trials_{solution_, constraints_, options_.seed};
    /// Naming the fault comes last, and may run a little over.
    Evidence evidence_{task_.stop.with_deadline(end_ + time_ / 20)};
    int costly_trials_ = 0;
    std::vector<Trial> failures_;
    HackResult found_;
};

}  // namespace

HackResult find_counterexample(const run::Solution& solution, const Designer& designer, const HackOptions& options,
                               const Task& task) {
    if (!solution.compiled()) throw InputError("{} does not compile", solution.file());
    // Compiling must not count as time to search.
    solution.problem().prepare(task);
    return CounterexampleSearch(solution, designer, options, task).find();
}

}  // namespace tilesmith
