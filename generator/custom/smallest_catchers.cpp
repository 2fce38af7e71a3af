#include "generator/custom/smallest_catchers.hpp"

#include <algorithm>

#include "generator/custom/exploration.hpp"
#include "generator/search/shrink.hpp"
#include "solver/base/in_order.hpp"

namespace tilesmith {
namespace {

Record shrink_catcher(const Target& scope, const Probe& catcher, int model) {
    // There are hundreds of models, so each gets a twentieth of a second.
    constexpr std::int64_t budget = 50'000;
    Prober prober(scope, budget, Random(0));
    const auto first_catcher = [&](std::span<const Instance> instances) -> std::optional<std::size_t> {
        if (prober.is_spent()) return std::nullopt;
        const std::vector<Probe> probes = prober.run({instances.begin(), instances.end()});
        for (std::size_t index = 0; index < probes.size(); ++index)
            if (probes[index].is_valid() && !prober.catches({&probes[index], 1}, {&model, 1}).front().empty())
                return index;
        return std::nullopt;
    };
    return make_record(*scope.problem, shrink(*scope.problem, catcher, first_catcher));
}

}  // namespace

std::vector<std::optional<Record>> smallest_catchers(const Target& scope, std::vector<Instance> seeds,
                                                     std::span<const int> models, int effort, const Task& task) {
    std::vector<Prospect> prospects = explore(scope, std::move(seeds), effort, 0, task);
    std::ranges::stable_sort(prospects, is_simpler, &Prospect::probe);
    std::vector<std::optional<Record>> smallest;
    Progress progress(task, "boards shrunk", std::ssize(models));
    InOrder<std::optional<Record>> work(task.jobs, [&](std::optional<Record> record) {
        smallest.push_back(std::move(record));
        progress.advance();
    });
    for (const int model : models)
        work.submit([&, model] {
            const auto catcher = std::ranges::find_if(
                prospects, [&](const Prospect& each) { return std::ranges::binary_search(each.catches, model); });
            return catcher == prospects.end()
                       ? std::nullopt
                       : std::optional(shrink_catcher(scope.stopped_by(task.stop), catcher->probe, model));
        });
    work.finish();
    return smallest;
}

}  // namespace tilesmith
