#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/custom/failure.hpp"
#include "solver/custom/sanitizers.hpp"
#include "solver/custom/setter_checker.hpp"
#include "solver/custom/validators.hpp"

namespace tilesmith::custom {

/// The metrics of a setter's problem: those that the reference reports, the values, `kinds` and `work`.
std::vector<Metric> metrics_of(const Description& description);

/// Solves a setter's problem by running its reference. Every answer but that of trace() is what a plain run printed, on
/// an input on which the reference has no undefined behaviour and gives one answer. Each function throws a
/// ProgramFailure if a program goes wrong, and may be called from several threads at once.
class Reference {
public:
    /// `problem` need not be complete yet, but must outlive this.
    Reference(ProblemFiles files, const Problem& problem, StopToken stop);

    const Programs& programs() const { return programs_; }
    const Problem& problem() const { return problem_; }

    /// Builds the jury's programs side by side, and tries them on the samples and the smallest inputs. The other
    /// functions do that too, if it has not been done.
    void prepare(const Task& task) const;
    /// Those inputs, with the reference's plain runs.
    const std::vector<Witness>& witnesses() const { return tried_out().witnesses; }
    const std::vector<std::vector<Instance>>& files_of_witnesses() const { return tried_out().files; }

    /// Why a file that fits the input format is not valid: a validator refuses it, or an answer breaks a promise.
    std::optional<std::string> refusal(const std::string& input, const std::string& group) const;

    void solve(std::span<Record> records) const;
    std::string answer_file(FileView file) const;
    Play play(const Instance& instance) const;
    /// What it writes on standard error when it is asked for reports.
    std::string reports_on(const Instance& instance) const {
        return may_report() ? answer({&instance, 1}).observed.errors : "";
    }
    std::int64_t cost_of(FileView file) const;
    std::vector<Trace> trace(std::span<const Instance> instances, const std::string& group, bool with_branches) const;

    /// By the checker if there is one, and else as the problem compares answers.
    Ruling rule_on(const std::string& input, std::string_view expected, std::string_view given) const;
    /// The check that another solution, which should be right, agrees with the reference.
    Check agrees_with(const std::string& file) const;
    /// The check that the checker accepts what the reference prints.
    Check passes_own_checker() const;

private:
    struct TriedOut {
        std::vector<std::vector<Instance>> files;
        std::vector<Witness> witnesses;
        FastPath path;
    };
    struct Answered {
        std::string answer;
        /// A run that printed the same, with its reports and its steps.
        run::RunResult observed;
    };

    const TriedOut& tried_out(const Task& task = on_all_cores()) const;
    TriedOut try_out(const Task& task) const;
    void try_checker(const TriedOut& tried) const;
    /// False if its source has no "@", with which every report begins.
    bool may_report() const;
    int hash_seed_for(int attempt) const;
    run::RunResult run_plainly(const std::string& file, const std::string& input, int attempt = 0) const;
    /// A reference may assert what is promised about its answer, such as that there is one.
    std::optional<std::string> refusal_by_assertion(const run::RunResult& result) const;
    /// Where the answer is promised to be small, a reference need not have room for a larger one.
    std::optional<std::string> refusal_by_overflow(const std::string& input) const;
    /// A plain run that ended well, and that the sanitizers have nothing against.
    run::RunResult sound_run(std::span<const Instance> file, const std::string& input) const;
    /// If it `waits` a second between the runs, it also sees random numbers that are seeded with the time.
    void require_one_answer(std::span<const Instance> file, const std::string& input, bool waits) const;
    /// For a reference whose answer differs when it is built for the search.
    [[noreturn]] void refuse_other_answer(std::span<const Instance> file, const std::string& input,
                                          const std::string& difference) const;
    Answered answer(std::span<const Instance> file, bool with_branches = false) const;
    Outcome outcome_of(const Instance& instance, std::string answer, const run::RunResult& observed) const;

    Programs programs_;
    const Problem& problem_;
    mutable Validators validators_{programs_};
    SetterChecker checker_{programs_};
    Sanitizers sanitizers_{programs_, programs_.description().solution};
    Memo<Outcome> outcomes_;
    Memo<std::string> answers_of_files_;
    Memo<std::string> refusals_by_answer_;
    mutable std::mutex mutex_;
    mutable std::optional<TriedOut> tried_out_;
};

}  // namespace tilesmith::custom
