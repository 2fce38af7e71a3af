#include "generator/search/shrink.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "solver/draw/simplifying.hpp"
#include "solver/format/supply.hpp"

namespace tilesmith {
namespace {

std::optional<Instance> simplify_once(const Problem& problem, const Supply& supply, const Instance& instance,
                                      const FindFailure& find_failure) {
    const std::optional<schema::Input> drawing = supply.drawing_of(instance);
    if (!drawing) return std::nullopt;
    // A batch is tried to its end, so a larger one would waste work on large boards.
    constexpr std::int64_t items_per_batch = 100'000;
    constexpr std::int64_t most_per_batch = 64;
    const std::int64_t largest_batch =
        std::clamp<std::int64_t>(items_per_batch / (instance.bulk() + 1), 1, most_per_batch);
    std::int64_t batch_size = 1;
    std::vector<schema::Input> batch;
    std::optional<Instance> found;
    const auto try_batch = [&] {
        std::int64_t cost = 0;
        std::vector<Instance> simpler = supply.finish(std::exchange(batch, {}), cost);
        std::erase_if(simpler, [&](const Instance& each) { return each.bulk() > instance.bulk(); });
        if (const auto index = simpler.empty() ? std::nullopt : find_failure(simpler))
            found = std::move(simpler[*index]);
        batch_size = std::min(2 * batch_size, largest_batch);
        return found.has_value();
    };
    // A game whose boards are full has no symbol that is simpler than another.
    const bool clears_cells = !problem.input.is_plain() || problem.input.alphabet.empty;
    for_each_simpler(supply.space(), *drawing, clears_cells, [&](schema::Input input) {
        batch.push_back(std::move(input));
        return std::ssize(batch) < batch_size || !try_batch();
    });
    if (!found) try_batch();
    return found;
}

}  // namespace

Instance shrink(const Problem& problem, Instance instance, const FindFailure& find_failure) {
    const Supply supply(problem);
    while (auto simpler = simplify_once(problem, supply, instance, find_failure)) instance = std::move(*simpler);
    return instance;
}

bool is_simpler(const Record& a, const Record& b) {
    if (a.bulk() != b.bulk()) return a.bulk() < b.bulk();
    const Alphabet& alphabet = a.problem->input.alphabet;
    const auto weight = [&](const Record& record) {
        return std::pair(-std::ssize(record.board.find_all(alphabet.vacancy())),
                         alphabet.kinds_on(record.board).size());
    };
    return weight(a) < weight(b);
}

}  // namespace tilesmith
