#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "generator/sources/sources.hpp"

namespace tilesmith {

void draw_families(Turn& turn, int side) {
    Executor& executor = turn.executor;
    while (!executor.is_spent()) {
        std::vector<schema::Style> styles(executor.batch_size());
        for (schema::Style& style : styles) style = executor.any_style(side);
        turn.offer(executor.draw(styles));
    }
}

void draw_strips(Turn& turn) {
    using enum schema::Style::Sizes;
    Executor& executor = turn.executor;
    // No longer than the square of this, which is enough to be cheap.
    constexpr int side = 64;
    while (!executor.is_spent()) {
        schema::Style style = executor.any_style(side);
        style.sizes = executor.random.pick(std::array{wide, tall});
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
