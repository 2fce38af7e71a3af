#include "generator/search/weighted_cover.hpp"

#include <algorithm>
#include <utility>

namespace tilesmith {

WeightedCover::WeightedCover(std::vector<Demand> demands, std::vector<Offer> offers)
    : demands_(std::move(demands)), offers_(std::move(offers)) {
    for (std::size_t place = 0; place < offers_.size(); ++place) queue_.push(rank_of(place));
}

WeightedCover::Rank WeightedCover::rank_of(std::size_t place) const {
    const Offer& offer = offers_[place];
    std::int64_t worth = 0;
    for (const int feature : offer.features) {
        const auto& [worths, surplus, met] = demands_[feature];
        worth += (met < std::ssize(worths) ? worths[met] : 0) + offer.surplus_factor * surplus / (met + 1);
    }
    return {worth, -offer.bulk, -static_cast<std::int64_t>(place)};
}

std::optional<std::size_t> WeightedCover::take_best(const std::function<bool(std::size_t)>& is_allowed) {
    // An offer's worth only falls, so one that is still on top when it is worked out again is the best.
    while (!queue_.empty() && std::get<0>(queue_.top()) > 0) {
        const Rank known = queue_.top();
        queue_.pop();
        const auto place = static_cast<std::size_t>(-std::get<2>(known));
        if (const Rank now = rank_of(place); now != known) {
            queue_.push(now);
        } else if (is_allowed && !is_allowed(place)) {
            refused_.push_back(place);
        } else {
            for (const int feature : offers_[place].features) ++demands_[feature].met;
            return place;
        }
    }
    return std::nullopt;
}

void WeightedCover::reconsider() {
    for (const std::size_t place : std::exchange(refused_, {})) queue_.push(rank_of(place));
}

void WeightedCover::drop_redundant(std::vector<std::size_t>& taken) {
    std::erase_if(taken, [&](std::size_t place) {
        const std::vector<int>& features = offers_[place].features;
        if (std::ranges::any_of(features, [&](int feature) { return demands_[feature].met == 1; })) return false;
        for (const int feature : features) --demands_[feature].met;
        return true;
    });
}

}  // namespace tilesmith
