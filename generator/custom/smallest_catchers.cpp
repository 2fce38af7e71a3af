#include "generator/custom/smallest_catchers.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "generator/corpus/executor.hpp"
#include "generator/custom/search.hpp"
#include "generator/search/shrink.hpp"
#include "solver/base/in_order.hpp"

namespace tilesmith {

Record shrink_catcher(const Target& scope, const Entry& catcher, int model) {
    // There are hundreds of models, so each gets a twentieth of a second.
    constexpr std::int64_t budget = 50'000;
    const Supply supply(*scope.problem);
    Executor executor(scope, supply, budget, Random(0));
    executor.counts_branches = false;
    Instance smallest = catcher;
    const auto first_catcher = [&](std::span<const Instance> instances) -> std::optional<std::size_t> {
        if (executor.is_spent()) throw OutOfTime{};
        std::vector<Entry> entries = executor.run(std::vector(instances.begin(), instances.end()));
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (entries[index].is_valid()) executor.try_faults({&entries[index], 1}, {&model, 1});
            if (!entries[index].findings.catches.empty()) return smallest = instances[index], index;
        }
        return std::nullopt;
    };
    try {
        shrink(*scope.problem, catcher, first_catcher);
    } catch (const OutOfTime&) {
        // What it has come to will do.
    }
    return make_record(*scope.problem, std::move(smallest));
}

std::vector<std::optional<Record>> smallest_catchers(const Target& scope, std::vector<Instance> seeds,
                                                     std::span<const int> models, int effort, const Task& task) {
    std::vector<Entry> entries =
        search_inputs({.scope = scope, .seeds = std::move(seeds), .effort = effort, .large_entries = 4}, task);
    std::ranges::stable_sort(entries, is_simpler);
    std::vector<std::optional<Record>> smallest;
    Progress progress(task, "boards shrunk", std::ssize(models));
    InOrder<std::optional<Record>> work(task.jobs, [&](std::optional<Record> record) {
        smallest.push_back(std::move(record));
        progress.advance();
    });
    for (const int model : models)
        work.submit([&, model] {
            const auto catcher = std::ranges::find_if(
                entries, [&](const Entry& each) { return std::ranges::binary_search(each.findings.catches, model); });
            return catcher == entries.end()
                       ? std::nullopt
                       : std::optional(shrink_catcher(scope.stopped_by(task.stop), *catcher, model));
        });
    work.finish();
    return smallest;
}

}  // namespace tilesmith
