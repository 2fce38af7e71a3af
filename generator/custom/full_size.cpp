#include "generator/custom/full_size.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>

#include "generator/corpus/executor.hpp"
#include "solver/base/in_order.hpp"
#include "solver/draw/drawing.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

std::optional<Entry> build_one(const Blueprint& blueprint, const Target& scope, const Supply& supply, Random& random) {
    scope.stop.throw_if_requested();
    const Problem& problem = *scope.problem;
    schema::Drawing drawing = draw(supply.space(), blueprint.style, random);
    if (!drawing.input) return std::nullopt;
    Instance instance = supply.finish(*std::exchange(drawing.input, std::nullopt));
    if (problem.solver.validate && problem.find_refusal(input_text(problem.input, instance), scope.constraints.group))
        return std::nullopt;
    Entry entry{make_record(problem, std::move(instance))};
    entry.cost = problem.solver.cost_of ? problem.solver.cost_of(entry) : handling_cost(entry);
    entry.distance = distance_to(scope.all_constraints(), entry);
    entry.look = problem.solver.build ? "" : drawing.remark;
    entry.merit = blueprint.merit;
    return entry.is_in_scope() ? std::optional(std::move(entry)) : std::nullopt;
}

/// Noise may break a promise by chance, such as that there is a way. Giving up would leave only the regular figures.
std::optional<Entry> build_valid(const Blueprint& blueprint, const Target& scope, const Supply& supply, Random random) {
    constexpr int most_tries = 3;
    for (int tries = 0; tries < most_tries; ++tries)
        if (auto entry = build_one(blueprint, scope, supply, random)) return entry;
    return std::nullopt;
}

}  // namespace

std::vector<Entry> build_at_full_size(std::span<const Blueprint> blueprints, const Target& scope, const Supply& supply,
                                      int count, std::int64_t budget, Random& random, const Task& task) {
    // The size of a wave must not depend on the number of jobs.
    constexpr std::size_t wave = 4;
    // A set is held in memory about three times over, and judges limit the size of a package too.
    std::int64_t bytes_left = 80'000'000;
    std::vector<Entry> entries;
    std::set<BoardId> ids;
    Progress progress(task, "inputs at full size", count);
    InOrder<std::optional<Entry>> builds(task.jobs, [&](std::optional<Entry> entry) {
        if (!entry || !ids.insert(entry->id()).second) return;
        budget -= entry->cost;
        bytes_left -= entry->bytes();
        entry->rank = static_cast<int>(entries.size());
        entries.push_back(std::move(*entry));
        progress.advance();
    });
    while (!blueprints.empty() && std::ssize(entries) < count && ((budget > 0 && bytes_left > 0) || entries.empty())) {
        const std::size_t size = std::min({wave, blueprints.size(), count - entries.size()});
        for (const Blueprint& blueprint : blueprints.first(size))
            builds.submit([&, own = Random(random.next())] { return build_valid(blueprint, scope, supply, own); });
        builds.finish();
        blueprints = blueprints.subspan(size);
    }
    return entries;
}

}  // namespace tilesmith
