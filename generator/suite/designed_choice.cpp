#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "generator/search/fault_search.hpp"
#include "generator/search/weighted_cover.hpp"
#include "generator/suite/choice.hpp"

namespace tilesmith {
namespace {

// What a case is worth, each in a class above the next: a model's first catch, a further duty such as a second catch or
// a new band, an edge case, and then slips, of which a case has some hundreds.
constexpr std::int64_t first_catch = 80'000;
constexpr std::int64_t further_duty = 8000;
constexpr std::int64_t edge_case = 4000;

/// Each sensitive case is worth less than the last, so those are the first to go when there is no room.
WeightedCover::Demand demand_for_sensitive_cases(int count) {
    constexpr int cases_above_edge = 9;
    WeightedCover::Demand demand;
    for (int earlier = 0; earlier < count; ++earlier)
        demand.worths.push_back(
            std::max(further_duty - earlier * (further_duty - edge_case) / cases_above_edge, edge_case / 10));
    return demand;
}

WeightedCover cover_of(std::span<const Candidate> offered, const Coverage& coverage, int count) {
    enum class Kind { itself, fault, small_catch, band, sensitive, slip };
    std::map<std::pair<Kind, std::uint64_t>, int> features;
    std::vector<WeightedCover::Demand> demands;
    std::vector<WeightedCover::Offer> offers;
    const auto add = [&](Kind kind, std::uint64_t subject, WeightedCover::Demand demand) {
        const auto [feature, is_new] = features.try_emplace({kind, subject}, demands.size());
        if (is_new) demands.push_back(std::move(demand));
        offers.back().features.push_back(feature->second);
    };
    for (const Candidate& each : offered) {
        offers.emplace_back();
        add(Kind::itself, offers.size(), {{each.role == Role::edge || each.role == Role::limit ? edge_case : 1}});
        for (const int model : each.catches) {
            add(Kind::fault, model, {{first_catch, further_duty}, 0, coverage.catches(model)});
            if (!coverage.has_small_catch(model) && is_small(each.record(), coverage.designer()))
                add(Kind::small_catch, model, {{further_duty}});
        }
        if (const std::string_view band = each.record().difficulty(); !coverage.has_band(band))
            add(Kind::band, std::ranges::find(bands, band, &Band::name) - bands.begin(), {{further_duty}});
        if (each.role == Role::sensitive) add(Kind::sensitive, 0, demand_for_sensitive_cases(count));
        for (const SlipId slip : each.slips)
            add(Kind::slip, slip,
                {{SlipTally::worths.begin(), SlipTally::worths.end()}, 0, coverage.slips().catches(slip)});
    }
    return {std::move(demands), std::move(offers)};
}

}  // namespace

std::vector<std::size_t> choose_candidates(std::span<const Candidate> offered, Coverage& coverage, int count) {
    WeightedCover cover = cover_of(offered, coverage, count);
    // A board that alone catches a model is needed, even if guessing it is too easy.
    const auto is_allowed = [&](std::size_t place) {
        const Candidate& each = offered[place];
        return !coverage.is_too_narrow(each.record()) &&
               (!coverage.rewards_guessing(each.record()) || coverage.is_needed(each));
    };
    std::vector<std::size_t> chosen;
    for (std::optional<std::size_t> place; std::ssize(chosen) < count && (place = cover.take_best(is_allowed));)
        coverage.add(offered[chosen.emplace_back(*place)]);
    return chosen;
}

}  // namespace tilesmith
