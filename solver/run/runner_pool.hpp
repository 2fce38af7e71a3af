#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solver/run/case_runner.hpp"

namespace tilesmith::run {

/// Runners that work through boards side by side, and keep their processes from one call to the next.
class RunnerPool {
public:
    using Test = std::function<bool(const CaseResult&)>;

    RunnerPool(const Solution& solution, Sharing sharing, int jobs);

    Sharing sharing() const { return runners_.front().sharing(); }

    /// The results in order, up to the first that `ends_it` or up to the deadline; the same for any number of jobs.
    std::vector<CaseResult> run(std::span<const Record> records, const Limits& limits, Clock::time_point deadline,
                                const Test& ends_it);

private:
    std::vector<CaseRunner> runners_;
};

}  // namespace tilesmith::run
