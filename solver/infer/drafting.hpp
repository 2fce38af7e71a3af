#pragma once

#include "solver/infer/census.hpp"
#include "solver/infer/draft.hpp"

namespace tilesmith::infer {

/// Gives the slots their names and ranges. It guesses no promises. Throws an InputError for what no description can
/// say.
Draft draft_of(const Layout& layout, const Census& census);

}  // namespace tilesmith::infer
