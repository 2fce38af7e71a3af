#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "generator/sources/sources.hpp"

namespace tilesmith {
namespace {

constexpr std::int64_t full_size = schema::any_number.hi;

/// The style of an entry that has the largest answer, or the most of a metric or a branch, among many.
std::optional<schema::Style> proven_style(const Corpus& corpus, Random& random) {
    using enum Feature::Kind;
    const Feature::Kind kind = random.pick(
        std::array{largest_answer, largest_answer, most_of_metric, most_of_branch, kind_of_answer, varied_answer});
    std::vector<schema::Style> styles;
    for (const auto& [feature, value, entry] : corpus.holders())
        if (feature.kind == kind && feature.scale > 1 && entry->style && entry->style->side != full_size)
            styles.push_back(*entry->style);
    return styles.empty() ? std::nullopt : std::optional(random.pick(styles));
}

}  // namespace

void draw_families(Turn& turn, int side) {
    Executor& executor = turn.executor;
    while (!executor.is_spent()) {
        std::vector<schema::Style> styles(executor.batch_size());
        for (schema::Style& style : styles) style = executor.any_style(side);
        turn.offer(executor.draw(styles));
    }
}

void draw_at_full_size(Turn& turn) {
    using enum schema::Style::Sizes;
    constexpr std::array sizes{largest, largest, extreme, largest, largest, any};
    Executor& executor = turn.executor;
    for (int draws = turn.number; !executor.is_spent(); ++draws) {
        schema::Style style = executor.any_style(full_size);
        if (const auto proven = proven_style(turn.corpus, executor.random); proven && !executor.random.one_in(4))
            style.seed = proven->seed;
        style.sizes = sizes[draws % sizes.size()];
        turn.offer(executor.draw({&style, 1}));
    }
}

void aim_at_limits(Turn& turn, std::span<const LimitGoal> goals) {
    // If these many turns have missed a goal, a validator or the answer stands in its way.
    constexpr int most_turns = 6;
    constexpr int tries_per_turn = 8;
    Executor& executor = turn.executor;
    for (int goal = 0; goal < std::ssize(goals) && turn.number < most_turns; ++goal) {
        const Feature reached{Feature::Kind::limit, goal};
        if (turn.corpus.has(reached)) continue;
        const Supply supply(*executor.scope.problem, executor.scope.all_constraints(), goals[goal].ends);
        for (int tries = 0; tries == 0 || (tries < tries_per_turn && !turn.corpus.has(reached) && !executor.is_spent());
             ++tries) {
            const schema::Style style = executor.any_style(executor.random.between(1, 6));
            turn.offer(executor.draw({&style, 1}, supply));
        }
    }
}

}  // namespace tilesmith
