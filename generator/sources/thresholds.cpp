#include <fmt/format.h>

#include <bit>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "generator/sources/sources.hpp"
#include "solver/draw/drawing.hpp"

namespace tilesmith {
namespace {

struct Setting {
    std::int64_t value = 0;
    Entry entry;
};

std::optional<Entry> at_threshold(Executor& executor, schema::Input input, int variable) {
    const schema::Space& space = executor.supply.space();
    const auto run_with = [&](std::int64_t value) -> Setting {
        input[variable].set(0, value);
        const std::optional<schema::Input> fitted = refit(space, input, executor.random);
        if (!fitted) return {};
        return {(*fitted)[variable][0], std::move(executor.run(std::span(&*fitted, 1)).front())};
    };
    Setting low = run_with(space.ranges[variable].lo);
    Setting high = run_with(space.ranges[variable].hi);
    if (!low.entry.is_valid() || !high.entry.is_valid() || low.entry.outcome.answer == high.entry.outcome.answer)
        return {};
    // The answer may change many times. Most searches go to the last change, since small values are tried anyway.
    const bool seeks_first = executor.random.one_in(3);
    constexpr int most_overrun = 4;
    while (low.value < high.value - 1) {
        // Most thresholds lie far below the limit, so the order of magnitude is found first.
        const bool is_wide = low.value >= 0 && high.value / 4 > low.value + 1;
        const int bits =
            std::midpoint<int>(std::bit_width<std::uint64_t>(low.value), std::bit_width<std::uint64_t>(high.value));
        const std::int64_t middle = is_wide ? std::int64_t{1} << bits : std::midpoint(low.value, high.value);
        Setting next = run_with(middle);
        if (!next.entry.is_valid() || next.value != middle || executor.spent() > most_overrun * executor.budget())
            return {};
        const std::string& answer = next.entry.outcome.answer;
        const bool is_below = seeks_first ? answer == low.entry.outcome.answer : answer != high.entry.outcome.answer;
        (is_below ? low : high) = std::move(next);
    }
    const bool takes_low = executor.random.one_in(2);
    Setting& chosen = takes_low ? low : high;
    chosen.entry.threshold = chosen.value;
    chosen.entry.look = fmt::format("one {} of {} changes the answer", takes_low ? "more" : "less",
                                    space.tree.variables[variable].name);
    return std::move(chosen.entry);
}

}  // namespace

void aim_at_thresholds(Turn& turn) {
    Executor& executor = turn.executor;
    const std::vector<int> values = executor.supply.space().free_values();
    while (!values.empty() && !executor.is_spent()) {
        constexpr int runs_per_search = 10;
        const EntryPointer parent = turn.corpus.pick(executor.random, executor.budget() / runs_per_search);
        executor.spend(parent ? handling_cost(*parent) : executor.budget() / 8 + 1);
        std::optional<schema::Input> input = parent ? executor.supply.drawing_of(*parent) : std::nullopt;
        if (!input || handling_cost(*parent) > executor.budget() / runs_per_search) continue;
        if (auto entry = at_threshold(executor, std::move(*input), executor.random.pick(values)))
            turn.offer({std::move(*entry)});
    }
}

}  // namespace tilesmith
