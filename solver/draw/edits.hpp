#pragma once

#include <optional>

#include "solver/base/random.hpp"
#include "solver/draw/space.hpp"

// Each returns nothing if what it has made cannot be brought to keep the promises.
namespace tilesmith::schema {

/// The input after one or a few random edits. If it `may_resize`, one of those may add or drop rows, columns or lines.
std::optional<Input> edited(const Space& space, Input input, Random& random, bool may_resize = true);

/// The input with one item changed, and whatever else the promises then ask for.
std::optional<Input> with_one_item_changed(const Space& space, Input input, Random& random);

}  // namespace tilesmith::schema
