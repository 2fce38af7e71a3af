#include "generator/custom/guided_designer.hpp"

#include "generator/custom/deepening.hpp"
#include "generator/custom/edits.hpp"
#include "generator/custom/format_designer.hpp"
#include "generator/custom/patterns.hpp"
#include "generator/custom/random_instance.hpp"

namespace tilesmith {
namespace {

/// Of the microseconds that a Trace estimates.
constexpr int cost_of_search_step = 20;

bool has_flaw(const Instance& instance, const Target& target) {
    return target.problem->find_flaw(instance, largest_side).has_value();
}

/// Of the patterns that the budget pays for, the nearest to the target that the setter's validator accepts.
std::optional<Instance> nearest_pattern(Prober& prober, Size size) {
    // Beyond these, editing is the better way to get nearer.
    constexpr int enough_valid = 8;
    Probe nearest;
    for (int valid = 0; valid < enough_valid && !nearest.is_in_scope() && !prober.is_spent();) {
        Probe probe = std::move(prober.run({draw_patterned(prober.scope, size, prober.random)}).front());
        valid += probe.is_valid() ? 1 : 0;
        if (probe.distance < nearest.distance) nearest = std::move(probe);
    }
    return nearest.is_valid() ? std::optional<Instance>(std::move(nearest)) : std::nullopt;
}

Instance construct_any(const Reach& reach, int attempt, Random& random) {
    // Patterns are far quicker, and reach small counts with more variety.
    constexpr int least_for_cascade = 4;
    constexpr int share_of_budget = 10;
    const Target& target = reach.target();
    Prober prober(target, std::int64_t{target.budget} * cost_of_search_step / share_of_budget, Random(random.next()));
    for (const Gauge& gauge : choose_gauges(*target.problem, {})) {
        const Range wanted = target.constraints.metric(*gauge.metric);
        if (wanted.lo < least_for_cascade || attempt % 2 == 1 || target.problem->input.copies.rule != Copies::Rule::any)
            continue;
        if (auto deep = deepen(prober, reach.size(), gauge, wanted.lo)) return std::move(*deep);
    }
    std::optional<Instance> pattern = nearest_pattern(prober, reach.size());
    return pattern ? std::move(*pattern) : draw_instance(target, reach.size(), random);
}

void edit_any(Instance& instance, const Reach& reach, Random& random) {
    if (Instance changed = edited(reach.target(), instance, random); !has_flaw(changed, reach.target()))
        instance = std::move(changed);
}

/// An instance that the validator refuses is left undecided, which no target accepts.
Record evaluate_by_trace(Instance instance, const Target& target) {
    Record record =
        std::move(make_records_for_search(*target.problem, {std::move(instance)}, target.constraints.group).front());
    if (record.outcome.is_decided && !target.constraints.score().is_any()) rate({&record, 1});
    return record;
}

}  // namespace

Designer make_guided_designer() {
    Designer designer = make_format_designer();
    designer.construct = construct_any;
    designer.mutate = edit_any;
    designer.evaluate = evaluate_by_trace;
    designer.solve_cost = [](Size size) {
        constexpr int of_round_trip = 10;
        constexpr int cells_per_step = 10;
        return of_round_trip + size.area() / cells_per_step;
    };
    return designer;
}

}  // namespace tilesmith
