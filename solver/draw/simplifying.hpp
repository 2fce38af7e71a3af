#pragma once

#include <functional>

#include "solver/draw/space.hpp"

namespace tilesmith::schema {

/// Calls `visit` with inputs that are a step simpler and keep the promises, the boldest step first, until it returns
/// false. Simpler inputs have fewer items, or else items that are nearer to 0 or earlier among their choices.
/// Unless it `clears_cells`, the cells of an array change only by whole kinds.
void for_each_simpler(const Space& space, const Input& input, bool clears_cells,
                      const std::function<bool(Input)>& visit);

}  // namespace tilesmith::schema
