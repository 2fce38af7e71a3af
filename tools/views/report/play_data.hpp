#pragma once

#include "solver/base/json.hpp"
#include "tools/views/replay.hpp"

namespace tilesmith {

/// A board and its play in few bytes, as the `Play` of page.d.ts.
Json play_data(const Record& record, const OptionalPlay& played);

}  // namespace tilesmith
