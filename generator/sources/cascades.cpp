#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "generator/sources/deepening.hpp"
#include "generator/sources/sources.hpp"

namespace tilesmith {

void build_cascades(Turn& turn) {
    Executor& executor = turn.executor;
    const Problem& problem = *executor.scope.problem;
    std::vector<const Entry*> entries;
    for (const EntryPointer& entry : turn.corpus.entries()) entries.push_back(entry.get());
    const std::vector<Gauge> gauges = choose_gauges(problem, entries);
    executor.spend(executor.budget() / 8 + 1);
    if (gauges.empty()) return;
    const Gauge& gauge = gauges[turn.number % gauges.size()];
    // The cost of a cascade grows with the square of its length, so a turn doubles each time that one has paid.
    constexpr int most_doublings = 5;
    const std::int64_t budget = executor.budget() << std::min(turn.successes + 1, most_doublings);
    const std::int64_t goal = gauge.metric ? executor.scope.constraints.metric(*gauge.metric).hi : Range::unbounded;
    std::optional<Entry> deepest = deepen(executor, gauge, budget, goal);
    if (!deepest) return;
    const auto is_as_deep = [&](const Entry* other) {
        return other->bulk() <= deepest->bulk() && gauge(*other) >= gauge(*deepest);
    };
    if (std::ranges::any_of(entries, is_as_deep)) return;
    deepest->look = "patches that are stacked to set each other off";
    turn.offer({std::move(*deepest)});
}

}  // namespace tilesmith
