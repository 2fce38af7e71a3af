#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "generator/search/target.hpp"
#include "solver/base/random.hpp"
#include "solver/model/record.hpp"

// Searches for boards that expose fault models.

namespace tilesmith {

/// The scope with no side above `side`, or above the shortest that the input format allows if that is longer.
Target with_sides_up_to(const Target& scope, int side);
/// The scope, cut down to boards that someone can debug by eye.
Target small_scope(const Target& scope);
bool is_small(const Record& record, const Designer& designer);

/// Whether `scope` holds the kind of board that leads to a fault. If it does not, the fault will seldom show.
bool has_room_for(const Target& scope, const FaultModel& model);

/// A board within `scope` that exposes the model, if a search of `budget` steps finds one.
std::optional<Record> find_exposing(Target scope, const FaultModel& model, int budget, Random& random);

/// Changes `start` to expose as many of the `wanted` models as it can, and then shrinks it while it exposes those.
/// The result still exposes `wanted.front()`, as `start` must, and is `allowed` if `start` is.
Record expose_more(const Record& start, const Target& scope, const std::vector<const FaultModel*>& wanted,
                   const std::function<bool(const Record&)>& allowed, Random& random);

/// The smallest board found that exposes the model: a find is shrunk, and then smaller sizes are tried.
/// It is the same on every call.
std::optional<Record> smallest_exposing(const Problem& problem, const Designer& designer, const FaultModel& model);

}  // namespace tilesmith
