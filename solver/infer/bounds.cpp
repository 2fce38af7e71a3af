#include "solver/infer/bounds.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace tilesmith::infer {

namespace {

struct BoundEvidence {
    int boards = 0;
    int met = 0;  ///< Boards on which a number equals the bound.
    /// Boards on which the bound says more than the greatest number of all does.
    int telling = 0;
    bool is_always_met = true;
    double closest = 0;  ///< The greatest ratio of a number to the bound, on those.
};

std::optional<BoundEvidence> evidence_for(const Amount& amount, const Census& census, int slot) {
    BoundEvidence evidence;
    for (const std::vector<Spread>& board : census.boards) {
        const Interval numbers = board[slot].numbers;
        if (numbers.empty()) continue;
        const std::optional<Number> most =
            amount.evaluate([&](int size) { return std::optional(board[size].numbers.lo); });
        if (!most || numbers.hi > *most) return std::nullopt;
        ++evidence.boards;
        evidence.met += numbers.hi == *most ? 1 : 0;
        evidence.is_always_met = evidence.is_always_met && numbers.lo == *most;
        if (*most >= census.slots[slot].numbers.hi) continue;
        ++evidence.telling;
        evidence.closest =
            std::max(evidence.closest, static_cast<double>(numbers.hi + 1) / static_cast<double>(*most + 1));
    }
    return evidence;
}

}  // namespace

std::optional<Bound> find_bound(const Census& census, int slot, std::span<const int> sizes, int preferred,
                                bool may_be_cell) {
    using enum Amount::Form;
    std::vector<Amount> amounts;
    for (const int size : sizes) {
        amounts.push_back({scaled, 0, size});

        amounts.push_back({scaled, -1, size});
    }
    for (const int size : sizes)
        for (const int other : sizes)
            if (other < size) amounts.push_back({product, 0, other, size});

    const SlotCensus& all = census.slots[slot];
    std::optional<Bound> best;
    std::tuple<bool, int, bool> best_rank;
    for (const Amount& amount : amounts) {
        const auto evidence = evidence_for(amount, census, slot);
        if (!evidence || all.numbers.lo < 0) continue;
        // With a few files, there is nothing to go by but whether a list's numbers stay within a size.
        constexpr int many_boards = 6;
        const bool is_likely =
            evidence->boards < many_boards
                ? amount.form == scaled && ((all.items > 2 * evidence->boards && all.numbers.lo <= 1) ||
                                            (may_be_cell && amount.uses(preferred)))
                : evidence->telling >= 2 && evidence->closest > 0.5;
        // A number that starts at 1 and seldom comes close to a size has most likely just not reached it.
        if (!is_likely || (amount.offset < 0 && all.numbers.lo > 0 && evidence->met < many_boards / 2)) continue;
        const std::tuple rank(amount.form == scaled, evidence->met, amount.uses(preferred));
        if (best && rank <= best_rank) continue;
        best_rank = rank;
        best = {amount, evidence->is_always_met && evidence->boards >= many_boards,
                amount.evaluate([&](int size) { return std::optional(census.slots[size].numbers.hi); })
                    .value_or(schema::any_number.hi)};
    }
    return best;
}

}  // namespace tilesmith::infer
