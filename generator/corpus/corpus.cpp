#include "generator/corpus/corpus.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace tilesmith {

int Corpus::offer(const EntryPointer& entry) {
    if (!entry->is_valid()) return 0;
    int gains = 0;
    bool has_improved = false;
    for_each_feature(*entry, goals_, [&](Feature feature, std::int64_t value) {
        const auto [place, is_new] = places_.try_emplace(feature.key(), holders_.size());
        if (is_new) holders_.push_back({feature, value, entry});
        Holder& holder = holders_[place->second];
        // A count can be raised by a little for ever.
        constexpr int clear_share = 8;
        if (is_new || value - std::abs(value) / clear_share > holder.value) ++gains;
        has_improved = has_improved || is_new || value > holder.value;
        // A metric climbs in rare steps, so its holder may drift while it is no worse.
        const bool may_drift = feature.kind == Feature::Kind::nearness || feature.kind == Feature::Kind::most_of_metric;
        if (value > holder.value || (value == holder.value && may_drift)) holder = {feature, value, entry};
    });
    constexpr std::size_t lately = 8;
    if (has_improved) latest_.push_back(entry);
    if (latest_.size() > lately) latest_.pop_front();
    return gains;
}

std::vector<EntryPointer> Corpus::entries() const {
    std::vector<EntryPointer> all;
    std::unordered_map<const Entry*, int> weights;
    for (const auto& [feature, value, entry] : holders_) {
        if (!entry->is_in_scope()) continue;
        if (!weights.contains(entry.get())) all.push_back(entry);
        using enum Feature::Kind;
        weights[entry.get()] += feature.kind == rare_branch ? 1 : feature.kind == most_of_branch ? 3 : 100;
    }
    std::ranges::stable_sort(all, std::greater{}, [&](const EntryPointer& entry) { return weights[entry.get()]; });
    return all;
}

EntryPointer Corpus::pick(Random& random, std::int64_t dearest) const {
    constexpr int most_draws = 20;
    for (int draws = 0; draws < most_draws && !holders_.empty(); ++draws) {
        const EntryPointer& entry = random.one_in(2) ? latest_[random.below(std::ssize(latest_))]
                                                     : holders_[random.below(std::ssize(holders_))].entry;
        if (entry->cost <= dearest) return entry;
    }
    return nullptr;
}

}  // namespace tilesmith
