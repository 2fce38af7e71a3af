#include "generator/custom/fault_hunt.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "generator/custom/edits.hpp"
#include "generator/custom/patterns.hpp"

namespace tilesmith {
namespace {

struct Catcher {
    Probe probe;
    std::size_t caught = 0;
};

}  // namespace

std::vector<Find> hunt_faults(Prober& prober, std::span<const Instance> seeds, const std::vector<int>& wanted,
                              int most) {
    const Target& scope = prober.scope;
    Random& random = prober.random;
    // Each model has the two boards that catch the most along with it.
    constexpr std::size_t boards_per_model = 2;
    std::map<int, std::vector<std::shared_ptr<const Catcher>>> catchers;
    const auto next = [&]() -> Instance {
        if (!catchers.empty() && random.one_in(2))
            return edited(scope,
                          random.pick(std::next(catchers.begin(), random.below(std::ssize(catchers)))->second)->probe,
                          random);
        if (seeds.empty() || random.one_in(2)) return draw_patterned(scope, prober.draw_size(), random);
        const Instance& seed = seeds[random.below(std::ssize(seeds))];
        return scope.allows(seed.board.size()) ? edited(scope, seed, random)
                                               : resized(scope, seed, prober.draw_size(), random);
    };
    while (!wanted.empty() && !prober.is_spent()) {
        std::vector<Probe> probes = prober.run_batch(next, true);
        std::erase_if(probes, [](const Probe& probe) { return !probe.is_in_scope(); });
        const auto catches = prober.catches(probes, wanted);
        for (std::size_t index = 0; index < probes.size(); ++index) {
            const auto catcher =
                std::make_shared<const Catcher>(Catcher{std::move(probes[index]), catches[index].size()});
            for (const int model : catches[index]) {
                auto& best = catchers[model];
                if (std::ranges::any_of(best,
                                        [&](const auto& known) { return known->probe.board == catcher->probe.board; }))
                    continue;
                best.insert(
                    std::ranges::find_if(best, [&](const auto& known) { return known->caught < catcher->caught; }),
                    catcher);
                best.resize(std::min(best.size(), boards_per_model));
            }
        }
    }
    std::vector<Find> finds;
    std::set<const Catcher*> taken;
    for (std::size_t rank = 0; rank < boards_per_model; ++rank)
        for (const auto& [model, best] : catchers)
            if (rank < best.size() && std::ssize(finds) < most && taken.insert(best[rank].get()).second)
                finds.push_back({best[rank]->probe, "catches rare faults"});
    return finds;
}

}  // namespace tilesmith
