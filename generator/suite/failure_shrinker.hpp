#pragma once

#include <optional>
#include <vector>

#include "generator/suite/evidence.hpp"
#include "solver/run/runner_pool.hpp"
#include "solver/run/solution.hpp"

namespace tilesmith {

/// A failure after shrinking, confirmed in a fresh process.
struct Shrunk {
    Trial trial;
    bool is_minimal = false;
};

/// Shrinks a solution's failures to boards that keep the verdict and meet the constraints.
struct FailureShrinker {
    const run::Solution& solution;
    const Constraints& constraints;
    run::RunnerPool& runners;
    Evidence& evidence;
    run::Clock::time_point deadline;

    /// For any failure but a time-out. It must be confirmed already.
    Shrunk shrink_failure(const Trial& failure) const;

    /// Nothing if the board turns out to be in time after all. With no time left to try again, the failure stands.
    std::optional<Shrunk> shrink_time_out(const Trial& failure) const;

private:
    /// Ever simpler boards on which the failure showed, from the first on.
    struct Chain {
        std::vector<Record> records;
        bool is_complete = true;

        bool is_dead_end() const { return is_complete && records.size() == 1; }
    };

    Chain follow(const Trial& failure, int time_ms, run::Clock::time_point until) const;
    std::optional<Shrunk> confirm(const Chain& chain, run::Verdict verdict, int time_ms) const;
};

/// Runs one board in a process of its own. Throws OutOfTime.
Trial try_alone(const run::Solution& solution, const Record& record, run::Clock::time_point deadline);

}  // namespace tilesmith
