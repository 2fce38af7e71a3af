#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "generator/sources/sources.hpp"

namespace tilesmith {
namespace {

/// Edits pay only where many can be tried.
std::vector<EntryPointer> pick_parents(Turn& turn, int count, std::int64_t runs_per_edit) {
    constexpr int fewest_edits = 30;
    const std::int64_t dearest = turn.executor.budget() / fewest_edits / runs_per_edit;
    std::vector<EntryPointer> parents;
    for (int tries = 0; tries < count; ++tries) {
        EntryPointer parent = turn.corpus.pick(turn.executor.random, dearest);
        if (parent && handling_cost(*parent) * fewest_edits <= turn.executor.budget())
            parents.push_back(std::move(parent));
    }
    return parents;
}

}  // namespace

void edit_entries(Turn& turn) {
    Executor& executor = turn.executor;
    while (!executor.is_spent()) {
        const std::vector<EntryPointer> parents = pick_parents(turn, executor.batch_size(), 1);
        // The corpus may soon have a cheap entry, so this must not look like having nothing to give.
        if (parents.empty()) executor.spend(executor.budget() / 8 + 1);
        turn.offer(executor.edit(parents));
    }
}

void hunt_rare_faults(Turn& turn) {
    Executor& executor = turn.executor;
    Random& random = executor.random;
    std::vector<EntryPointer> catchers;
    while (!turn.rare_faults.empty() && !executor.is_spent()) {
        catchers.clear();
        for (const auto& [feature, value, entry] : turn.corpus.holders())
            if (feature.kind == Feature::Kind::fault && feature.scale < 3) catchers.push_back(entry);
        std::vector<Entry> entries;
        const int count = executor.batch_size();
        if (const int way = random.below(3); way == 0) {
            std::vector<schema::Style> styles(count);
            for (schema::Style& style : styles) style = executor.any_style(random.pick(std::array{4, 8, 8, 16}));
            entries = executor.draw(styles);
        } else {
            std::vector<EntryPointer> parents = pick_parents(turn, count, 4);
            for (EntryPointer& parent : parents)
                if (way == 1 && !catchers.empty()) parent = random.pick(catchers);
            entries = executor.edit(parents);
        }
        std::erase_if(entries, [](const Entry& entry) { return !entry.is_in_scope(); });
        executor.try_faults(entries, turn.rare_faults);
        turn.offer(std::move(entries));
        executor.spend(1);
    }
}

}  // namespace tilesmith
