#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <tuple>
#include <vector>

namespace tilesmith {

/// Chooses cases greedily, by what their features are still worth. A feature is a number.
class WeightedCover {
public:
    /// What one feature is worth. It must not rise from one case to the next.
    struct Demand {
        /// To the first case that has it, to the second, and so on.
        std::vector<std::int64_t> worths;
        /// Any case also gets this, divided by one more than the number of cases that have the feature already.
        std::int64_t surplus = 0;
        int met = 0;
    };

    struct Offer {
        std::vector<int> features;
        std::int64_t bulk = 0;  ///< Of two equal offers the smaller is taken, and then the earlier.
        int surplus_factor = 1;
    };

    WeightedCover(std::vector<Demand> demands, std::vector<Offer> offers);

    /// The place of the worthiest offer, unless none is worth anything. One that is refused is not asked about again.
    std::optional<std::size_t> take_best(const std::function<bool(std::size_t)>& is_allowed = {});
    /// Gives those that were refused another chance.
    void reconsider();
    /// Takes out of `taken` each offer that has no feature which the others lack.
    void drop_redundant(std::vector<std::size_t>& taken);

    const Offer& offer(std::size_t place) const { return offers_[place]; }
    const Demand& demand(int feature) const { return demands_[feature]; }

private:
    /// The worth, and then the negatives of the bulk and the place.
    using Rank = std::tuple<std::int64_t, std::int64_t, std::int64_t>;

    Rank rank_of(std::size_t place) const;

    std::vector<Demand> demands_;
    std::vector<Offer> offers_;
    std::priority_queue<Rank> queue_;
    std::vector<std::size_t> refused_;
};

}  // namespace tilesmith
