#pragma once

#include <cstdint>
#include <vector>

#include "generator/corpus/source.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// Gives the sources their turns, several at once, and merges what they find into the corpus. The result depends on the
/// random numbers, and not on the number of jobs.
class Scheduler {
public:
    /// All but the sources must outlive it.
    Scheduler(std::vector<InputSource> sources, Corpus& corpus, const Target& scope, const Supply& supply,
              Random& random);

    /// Until about `budget` is spent, or no source has more to give.
    void run(std::int64_t budget, const std::vector<int>& rare_faults, const Task& task);

    const Refusals& refusals() const { return refusals_; }

private:
    struct Account {
        InputSource source;
        int turns = 0;
        int successes = 0;
        int failures_in_a_row = 0;
        /// What it has spent for each part of its share. The least goes next.
        std::int64_t pass = 0;
        std::int64_t usual_cost = 0;
        bool is_idle = false;
    };

    Account* next_account(bool is_spent);
    /// Returns what the turn has cost.
    std::int64_t merge(Account& account, const Turn& turn);

    std::vector<Account> accounts_;
    Corpus& corpus_;
    const Target& scope_;
    const Supply& supply_;
    Random& random_;
    Refusals refusals_;
};

}  // namespace tilesmith
