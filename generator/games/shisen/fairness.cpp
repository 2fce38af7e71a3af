#include "generator/games/shisen/fairness.hpp"

#include "generator/games/shisen/inventory.hpp"
#include "solver/games/shisen/shisen.hpp"
#include "solver/games/shisen/variation.hpp"

namespace tilesmith::games::shisen {

bool is_for_judging(const Target& target) {
    return target.any_outcome && target.method == Method::construct;
}

bool must_be_fair(const Target& target) {
    return is_for_judging(target) || target.option(fair_option);
}

bool is_fair(const Record& record) {
    // More orders make an unfair board rarer, but each costs a search.
    constexpr std::uint64_t sampled_orders = 100;
    // A win is only sampled, so it gets a stricter limit than a proof, which takes as long in every order.
    constexpr int dead_ends_to_win = 200;
    constexpr int dead_ends_to_prove = 500;
    const Metrics& metrics = record.outcome.metrics;
    if (metrics[pairs] - metrics[kinds] <= few_choices) return true;
    const auto soon_ends = [&](const Variation& how, int dead_ends) {
        return play_variation(how, record.board, {.dead_ends = dead_ends}) != not_tried;
    };
    // A proof visits the same positions in any order.
    if (metrics[stuck] > 0) return soon_ends({}, dead_ends_to_prove);
    for (const auto scan : {Variation::Scan::from_the_top, Variation::Scan::kind_by_kind})
        if (!soon_ends({.scan = scan}, dead_ends_to_win)) return false;
    for (std::uint64_t order = 1; order <= sampled_orders && metrics[jams] > 0; ++order)
        if (!soon_ends({.shuffle = order}, dead_ends_to_win)) return false;
    return true;
}

}  // namespace tilesmith::games::shisen
