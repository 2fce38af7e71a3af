#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "solver/base/json.hpp"
#include "solver/base/source.hpp"

namespace tilesmith {

/// A list at the top of a JSON object that may be too long to hold in memory.
struct LongList {
    std::string_view key;
    /// Gets each item in turn.
    std::function<void(const Json&)> take;
    /// The most values that one item and the rest of the object may have together.
    std::int64_t most_values = INT64_MAX;
};

/// As parse_json, but the text is read piece by piece, and the `list` is left empty.
Json parse_json_stream(const Source& source, const LongList& list);

}  // namespace tilesmith
