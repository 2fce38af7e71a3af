#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "generator/sources/deepening.hpp"
#include "generator/sources/sources.hpp"

namespace tilesmith {
namespace {

constexpr std::string_view look_of_cascade = "patches that are stacked to set each other off";

std::int64_t goal_for(const Gauge& gauge, const Target& scope) {
    return gauge.metric ? scope.constraints.metric(*gauge.metric).hi : Range::unbounded;
}

}  // namespace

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
    std::optional<Entry> deepest = deepen(executor, gauge, budget, goal_for(gauge, executor.scope));
    if (!deepest) return;
    const auto is_as_deep = [&](const Entry* other) {
        return other->bulk() <= deepest->bulk() && gauge(*other) >= gauge(*deepest);
    };
    if (std::ranges::any_of(entries, is_as_deep)) return;
    deepest->look = look_of_cascade;
    turn.offer({std::move(*deepest)});
}

void build_longest_cascade(Turn& turn) {
    // Twice the length takes four times the budget.
    constexpr std::array percents_of_budget{10, 50, 300};
    // Short turns are enough for a grid that has few cells for each round.
    constexpr int cells_per_round = 8;
    Executor& executor = turn.executor;
    const Gauge gauge = choose_gauges(*executor.scope.problem, {}).front();
    std::int64_t longest = 0;
    for (const EntryPointer& entry : turn.corpus.entries()) longest = std::max(longest, gauge(*entry));
    for (std::int64_t before = 0; const int percent : percents_of_budget) {
        std::optional<Entry> deepest =
            deepen(executor, gauge, executor.budget() * percent / 100 + 1, goal_for(gauge, executor.scope));
        if (!deepest) return;
        const std::int64_t length = gauge(*deepest);
        const bool is_full = length * cells_per_round >= deepest->board.area();
        // It must keep growing, and stand a chance of overtaking what other sources have found.
        const bool has_paid = 4 * length > 5 * std::exchange(before, length) && 3 * length > longest;
        deepest->look = look_of_cascade;
        turn.offer({std::move(*deepest)});
        if (is_full || !has_paid) return;
    }
}

}  // namespace tilesmith
