#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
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

/// Keeps the inputs whose branches the fewest others have taken: a rare fault is likely to lie on a rare path.
void keep_unusual(std::vector<Entry>& entries, std::size_t count, std::map<int, int>& takers) {
    for (const Entry& entry : entries)
        for (const BranchCount& taken : entry.branches) ++takers[taken.branch];
    std::ranges::stable_sort(entries, {}, [&](const Entry& entry) {
        int fewest = Range::unbounded;
        for (const BranchCount& taken : entry.branches) fewest = std::min(fewest, takers[taken.branch]);
        return fewest;
    });
    if (entries.size() > count) entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(count), entries.end());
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
    std::map<int, int> takers;
    // Trying all the faults on an input costs as much as running the reference on many.
    const bool has_branches = std::ranges::any_of(
        turn.corpus.holders(), [](const Corpus::Holder& holder) { return !holder.entry->branches.empty(); });
    const int drawn_per_tried = has_branches ? 1 + static_cast<int>(turn.rare_faults.size()) / 4 : 1;
    while (!turn.rare_faults.empty() && !executor.is_spent()) {
        catchers.clear();
        for (const auto& [feature, value, entry] : turn.corpus.holders())
            if (feature.kind == Feature::Kind::fault && feature.scale < 3) catchers.push_back(entry);
        std::vector<Entry> entries;
        const int tried = (executor.batch_size() + drawn_per_tried - 1) / drawn_per_tried;
        const int count = tried * drawn_per_tried;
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
        keep_unusual(entries, tried, takers);
        executor.try_faults(entries, turn.rare_faults);
        turn.offer(std::move(entries));
        executor.spend(1);
    }
}

}  // namespace tilesmith
