#pragma once

#include "solver/run/judged_set.hpp"
#include "solver/run/runner.hpp"
#include "solver/run/solution.hpp"
#include "solver/run/verdict.hpp"

namespace tilesmith::run {

/// What a solution is asked.
struct Question {
    const Problem& problem;
    /// None for a set that has no game.
    FileView boards;
    std::string_view answer;
    /// What a program reads, if that is not simply those boards.
    std::optional<std::string_view> input;
    /// In place of the problem's.
    Rule rule;
};

/// More at once would pass the usual limit on open files.
inline constexpr int most_runners = 64;

/// Runs a solution on one case after another, and gives the verdicts. The solution must have compiled.
class CaseRunner {
public:
    CaseRunner(const Solution& solution, Sharing sharing);

    /// What is really shared.
    Sharing sharing() const { return sharing_; }

    /// Throws Interrupted and OutOfTime, and whatever the problem's checker throws.
    CaseResult run(const Question& question, const Limits& limits,
                   Clock::time_point deadline = Clock::time_point::max());
    CaseResult run(const Case& test, const Limits& limits, Clock::time_point deadline = Clock::time_point::max()) {
        return run(Question{test.problem(), test.records(), test.answer()}, limits, deadline);
    }

private:
    CaseResult verdict_for(const RunResult& result, const Question& question, const Allowance& allowance) const;
    CaseResult check_output(const RunResult& result, const Question& question) const;

    const Solution& solution_;
    Sharing sharing_;
    Runner runner_;
};

}  // namespace tilesmith::run
