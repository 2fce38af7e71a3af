#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "generator/corpus/features.hpp"
#include "solver/base/random.hpp"

namespace tilesmith {

/// For each feature, the best input so far. A copy shares the entries.
class Corpus {
public:
    struct Holder {
        Feature feature;
        std::int64_t value = 0;
        EntryPointer entry;
    };

    /// The goals must outlive it.
    explicit Corpus(std::span<const LimitGoal> goals) : goals_(goals) {}

    /// Keeps an entry if it is the best at something. Returns at how many things it is clearly the best.
    int offer(const EntryPointer& entry);

    const std::vector<Holder>& holders() const { return holders_; }
    bool has(Feature feature) const { return places_.contains(feature.key()); }
    /// Each entry within the scope once, those that hold the most first.
    std::vector<EntryPointer> entries() const;
    /// An entry to edit, or null if none that costs at most `dearest` is found. Half of the time it has lately
    /// improved on another, since that is where further gains are.
    EntryPointer pick(Random& random, std::int64_t dearest) const;

private:
    std::span<const LimitGoal> goals_;
    std::vector<Holder> holders_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
    std::deque<EntryPointer> latest_;
};

}  // namespace tilesmith
