#pragma once

#include "generator/search/target.hpp"
#include "solver/base/task.hpp"
#include "solver/games/paths/path.hpp"

namespace tilesmith::games::sichuan {

/// What a construction is to build. It labels pairs A, B, C, ... in any order; the caller chooses the real letters.
struct LayoutSpec {
    Size size;
    PathRule rule;
    int pairs = 1;
    int depth = 1;
    int stuck = 0;
    /// The stuck pairs must come free with one more turn.
    bool near_miss = false;
    /// The board should have the lower end, and must not have more than the upper.
    Range obstacles;
    StopToken stop;

    PathRule rule_with_one_more_turn() const { return {rule.turns + 1, rule.outside}; }
};

}  // namespace tilesmith::games::sichuan
