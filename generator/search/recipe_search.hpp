#pragma once

#include <optional>
#include <vector>

#include "generator/search/designer.hpp"

namespace tilesmith {

/// A board, and those of the wanted slips that it catches.
struct SlipCatcher {
    Record record;
    std::vector<SlipId> slips;
};

/// The slips that a board catches, of those that `tally` still wants.
std::vector<SlipId> slips_of(const Record& record, const Designer& designer, const SlipTally& tally);

/// Makes the recipe's boards, takes the one whose slips are worth the most, and goes on changing it for `slip_budget`
/// steps while it still meets the recipe. A limit that is missed gives the nearest board within `scope`.
std::optional<SlipCatcher> follow_recipe(const Recipe& recipe, const Target& scope, const SlipTally& tally,
                                         int slip_budget, Random random);

}  // namespace tilesmith
