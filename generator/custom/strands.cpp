#include "generator/custom/strands.hpp"

#include <atomic>
#include <chrono>
#include <future>

#include "solver/base/in_order.hpp"

namespace tilesmith {

Prober StrandRunner::next_prober(const Target& scope, std::int64_t budget) {
    return {scope.stopped_by(task_.stop), budget, Random(seed_, streams_++)};
}

std::vector<Prospect> StrandRunner::run(std::string_view progress_unit, std::int64_t budget,
                                        const std::vector<Strand>& strands) {
    std::atomic<std::int64_t> spent = 0;
    auto all_found = std::async(std::launch::async, [&] {
        std::vector<Prospect> found;
        InOrder<std::pair<std::vector<Prospect>, Refusals>> work(task_.jobs, [&](auto result) {
            std::ranges::move(result.first, std::back_inserter(found));
            refusals_.add(result.second);
        });
        for (const Strand& strand : strands)
            work.submit([&, prober = next_prober(strand.scope, budget)]() mutable {
                prober.on_spent = [&](std::int64_t cost) { spent += cost; };
                std::vector<Prospect> prospects = strand.work(prober);
                prober.spend(prober.left());
                return std::pair(std::move(prospects), prober.refusals());
            });
        work.finish();
        return found;
    });
    // A strand may take half a minute, and progress may be told only from this thread.
    constexpr std::int64_t cost_per_unit = 1000;
    Progress progress(task_, progress_unit, std::ssize(strands) * budget / cost_per_unit);
    for (std::int64_t told = 0; all_found.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready;) {
        const std::int64_t done = spent / cost_per_unit;
        progress.advance(done - std::exchange(told, done));
    }
    return all_found.get();
}

}  // namespace tilesmith
