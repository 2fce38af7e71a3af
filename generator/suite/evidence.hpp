#pragma once

#include <map>
#include <vector>

#include "solver/base/task.hpp"
#include "solver/model/problem.hpp"
#include "solver/run/verdict.hpp"

namespace tilesmith {

/// A board, and how a solution did on it.
struct Trial {
    Record record;
    run::CaseResult result;
};

/// What a solution has been seen to do, as far as a modest amount of memory holds.
class Evidence {
public:
    explicit Evidence(StopToken stop) : stop_(stop) {}

    /// Each can take the whole time limit, so a few have to be enough to name a fault.
    static constexpr int costly_failures_wanted = 3;
    /// Whether the solution ran into one of its limits.
    static bool is_costly(const run::CaseResult& result);

    void add(const Record& record, const run::CaseResult& result);

    /// The fault models that fail on `failure` just as the solution does, and that further trials may bear out.
    std::vector<const FaultModel*> suspects(const Trial& failure) const;
    /// The suspects that agree best with the solution, if they do so on enough boards, and on nearly all of those on
    /// which either fails.
    std::vector<const FaultModel*> lookalikes(const Trial& failure) const;

private:
    struct TrialStore {
        std::map<BoardId, Trial> trials;
        std::int64_t cells = 0;
    };

    /// Counts of boards, without those on which the model was not run to the end.
    struct Agreement {
        int either_fails = 0;
        int fail_alike = 0;

        double share() const { return either_fails == 0 ? 0 : static_cast<double>(fail_alike) / either_fails; }
    };

    Agreement agreement_with(const FaultModel& model) const;
    /// Of the model and its variants, as far as they fail on `failure` just as the solution does.
    Agreement best_agreement(const FaultModel& model, const Trial& failure) const;

    StopToken stop_;
    TrialStore passed_;
    TrialStore failed_;
};

}  // namespace tilesmith
