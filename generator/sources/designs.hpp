#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "generator/corpus/coverage.hpp"
#include "generator/corpus/source.hpp"
#include "generator/search/recipe_search.hpp"

// The sources of a designer that knows the rules. `before` holds the cases that count already, and each source aims at
// what those and the corpus leave open.
namespace tilesmith {

/// About what one designed board costs.
inline constexpr std::int64_t cost_of_design = 20'000;

/// Offers the recipe's board, as the design with that number.
void offer_recipe(Turn& turn, const Recipe& recipe, int number, const Coverage& before);
/// Goes on until each fault that can be caught has a small catcher, and two in all.
void build_catchers(Turn& turn, const Coverage& before);
/// Boards of no special purpose, until a suite may take `count` entries or the scope seems to hold no more. Most are
/// from the `parts` of the scope.
void make_spares(Turn& turn, std::span<const Target> parts, int count, const Coverage& before);

Recipe band_recipe(const Target& scope, const Band& band);
/// A board that is tried against every fault.
Entry designed_entry(SlipCatcher found, std::string purpose, Design design, const Coverage& before,
                     const StopToken& stop);

}  // namespace tilesmith
