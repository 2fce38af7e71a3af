#include "generator/custom/thresholds.hpp"

#include <numeric>

#include "generator/custom/random_instance.hpp"

namespace tilesmith {

std::optional<Find> at_threshold(Prober& prober, const Instance& instance) {
    const Problem& problem = *prober.scope.problem;
    const InputFormat& format = problem.input;
    std::vector<int> values = format.all_values(instance);
    int chosen = prober.random.below(std::ssize(values));
    while (is_side(format.values[chosen].name)) chosen = prober.random.below(std::ssize(values));
    const Value& value = format.values[chosen];
    Range range = value.bounds(values);
    for (const Condition& condition : prober.scope.constraints.conditions)
        if (condition.name == value.name) range &= condition.range;
    if (range.lo >= range.hi) return std::nullopt;

    const auto run_with = [&](int number) {
        values[chosen] = number;
        const Instance changed{instance.board, format.own_values(values), instance.queries};
        return std::move(prober.run({fitted(prober.scope, changed, prober.random)}, true).front());
    };
    Probe low = run_with(range.lo);
    Probe high = run_with(range.hi);
    if (!low.is_valid() || !high.is_valid() || low.outcome.answer == high.outcome.answer) return std::nullopt;
    // The answer may change many times. Most searches go to the last change, since small values are tried anyway.
    const bool seeks_first = prober.random.one_in(3);
    while (range.lo + 1 < range.hi) {
        const int middle = std::midpoint(range.lo, range.hi);
        Probe probe = run_with(middle);
        if (!probe.is_valid()) return std::nullopt;
        const bool is_below =
            seeks_first ? probe.outcome.answer == low.outcome.answer : probe.outcome.answer != high.outcome.answer;
        (is_below ? range.lo : range.hi) = middle;
        (is_below ? low : high) = std::move(probe);
    }
    if (prober.random.one_in(2))
        return Find{std::move(low), "one more of " + value.name + " changes the answer", range.lo};
    return Find{std::move(high), "one less of " + value.name + " changes the answer", range.hi};
}

}  // namespace tilesmith
