#include "solver/run/runner_pool.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace tilesmith::run {

RunnerPool::RunnerPool(const Solution& solution, Sharing sharing, int jobs) {
    while (std::ssize(runners_) < std::min(jobs, most_runners)) runners_.emplace_back(solution, sharing);
}

std::vector<CaseResult> RunnerPool::run(std::span<const Record> records, const Limits& limits,
                                        Clock::time_point deadline, const Test& ends_it) {
    std::vector<std::optional<CaseResult>> slots(records.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&](CaseRunner& runner) {
        try {
            for (std::size_t index = next++; index < records.size(); index = next++) {
                slots[index] = runner.run(records[index], limits, deadline);
                if (ends_it(*slots[index])) next = records.size();
            }
        } catch (const OutOfTime&) {
            return;  // The slot stays empty, and the results end there.
        }
    };
    std::vector<std::future<void>> workers;
    for (CaseRunner& runner : runners_) workers.push_back(std::async(std::launch::async, work, std::ref(runner)));
    for (std::future<void>& worker : workers) worker.get();

    std::vector<CaseResult> results;
    for (std::optional<CaseResult>& slot : slots) {
        if (!slot) break;
        results.push_back(std::move(*slot));
        if (ends_it(results.back())) break;
    }
    return results;
}

}  // namespace tilesmith::run
