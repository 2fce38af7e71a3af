#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>
#include <string_view>
#include <utility>

#include "generator/sources/designs.hpp"

namespace tilesmith {
namespace {

/// An edge case has less freedom, so a search gains less there. One that is laid out cell by cell would lose its point.
int slip_budget_for(const Recipe& recipe) {
    constexpr int share_for_edge_case = 5;
    const int budget = recipe.target.designer->slip_budget;
    if (recipe.role == Role::sensitive) return budget;
    return recipe.role == Role::spare || recipe.build ? 0 : budget / share_for_edge_case;
}

std::optional<Entry> make_entry(Turn& turn, const Recipe& recipe, int number, const SlipTally& slips,
                                const Coverage& before) {
    Executor& executor = turn.executor;
    executor.spend(cost_of_design);
    std::optional<SlipCatcher> found =
        follow_recipe(recipe, executor.scope, slips, slip_budget_for(recipe), Random(executor.random.next()));
    if (!found) return std::nullopt;
    return designed_entry(std::move(*found), recipe.purpose, {recipe.role, number}, before, executor.scope.stop);
}

/// The attempts ask for less and less: first a band, then only a board that rewards no guess, then any new board.
std::optional<Entry> make_spare(Turn& turn, std::span<const Target> parts, int number, const Coverage& taken,
                                std::set<std::string_view>& missed_bands) {
    constexpr int in_band = 3;
    constexpr int while_guess_proof = 12;
    constexpr int tries = 300;
    const Band& band = bands[bands.size() - 1 - number % (bands.size() - 1)];
    std::optional<Entry> best;
    for (int attempt = 0; attempt < tries && (attempt < in_band || !best); ++attempt) {
        if (attempt < in_band && missed_bands.contains(band.name)) continue;
        const Target& within =
            attempt < while_guess_proof ? parts[(number + attempt) % parts.size()] : turn.executor.scope;
        Recipe recipe = attempt < in_band ? band_recipe(within, band) : Recipe{"a further board", within};
        recipe.role = Role::spare;
        std::optional<Entry> next = make_entry(turn, recipe, number, taken.slips(), taken);
        if (!next && attempt >= while_guess_proof) break;
        if (!next && attempt < in_band) missed_bands.insert(band.name);
        if (!next || taken.has(*next) || (attempt < while_guess_proof && taken.rewards_guessing(*next))) continue;
        if (!best || next->findings.catches.size() > best->findings.catches.size()) best = std::move(next);
    }
    return best;
}

}  // namespace

Recipe band_recipe(const Target& scope, const Band& band) {
    // The score does not measure area, so a larger limit would only make these slower.
    const Range sides = Range::at_most(std::max({scope.problem->sides().hi, scope.rows().lo, scope.cols().lo}));
    return {fmt::format("a board of {} difficulty", band.name),
            scope.with("rows", sides).with("cols", sides).with("difficulty", band.name)};
}

Entry designed_entry(SlipCatcher found, std::string purpose, Design design, const Coverage& before,
                     const StopToken& stop) {
    Entry entry{std::move(found.record)};
    entry.cost = handling_cost(entry);
    entry.distance = 0;
    entry.look = std::move(purpose);
    entry.design = design;
    const FileView file = entry;
    entry.findings = std::move(try_faults({&file, 1}, before.size_limit(), stop).front());
    entry.slips = std::move(found.slips);
    entry.is_weighed = true;
    return entry;
}

void offer_recipe(Turn& turn, const Recipe& recipe, int number, const Coverage& before) {
    SlipTally slips = before.slips();
    for (const EntryPointer& entry : turn.corpus.entries()) slips.add(entry->slips);
    if (std::optional<Entry> entry = make_entry(turn, recipe, number, slips, before)) turn.offer({std::move(*entry)});
}

void make_spares(Turn& turn, std::span<const Target> parts, int count, const Coverage& before) {
    Coverage taken = before;
    for (const EntryPointer& entry : turn.corpus.entries()) {
        if (taken.has(*entry) || taken.is_too_narrow(*entry) || taken.rewards_guessing(*entry)) {
            taken.exclude(*entry);
        } else {
            taken.add(as_candidate(*entry));
            --count;
        }
    }
    std::set<std::string_view> missed_bands;
    for (int number = 0; number < count; ++number) {
        std::optional<Entry> spare = make_spare(turn, parts, number, taken, missed_bands);
        if (!spare) return;
        taken.add(as_candidate(*spare));
        turn.offer({std::move(*spare)});
    }
}

}  // namespace tilesmith
