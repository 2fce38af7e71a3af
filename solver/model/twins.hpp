#pragma once

#include <cstdint>

namespace tilesmith {

struct Instance;
struct Problem;

/// The changes to a board that leave it the same puzzle. Boards that they turn into each other are twins.
struct Symmetries {
    bool relabel = true;     ///< Kinds of tile swap their names.
    bool mirror = false;     ///< Left for right.
    bool flip = false;       ///< Top for bottom.
    bool transpose = false;  ///< Rows for columns.

    static constexpr Symmetries all() { return {true, true, true, true}; }
};

/// A hash that is the same for twins under the same rules, in every catalog.
std::uint64_t twin_key(const Problem& problem, const Instance& instance);

}  // namespace tilesmith
