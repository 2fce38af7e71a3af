#pragma once

#include <cstdint>

#include "solver/base/range.hpp"
#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// How to draw an input. With another `side`, the same style gives a like input of another size.
struct Style {
    enum class Sizes {
        any,
        smallest,
        largest,  ///< All at once, and as nearly equal as a bound on their product allows.
        extreme,  ///< Each at one of its ends.
        /// Strips: the first side, or else every other one, is 1, 2 or what the longest strip allows. The rest is
        /// largest.
        wide,
        tall
    };

    /// Chooses the family of the first grid, and its proportions.
    std::uint64_t seed = 0;
    /// The most rows or columns, unless the tree asks for more. Other sizes and numbers shrink with it.
    Number side = any_number.hi;
    Sizes sizes = Sizes::any;
    /// In place of families: whatever the promises leave is equally likely.
    bool is_uniform = false;
    /// How many different symbols a grid is to have.
    Range kinds;
    /// In bytes.
    Number room = most_bytes;
    /// Chooses all else: the other values, where a start and a goal stand, and a twist to the family.
    std::uint64_t trim = ~seed;

    bool is_strip() const { return sizes == Sizes::wide || sizes == Sizes::tall; }
    bool is_full() const { return sizes == Sizes::largest || is_strip(); }
};

}  // namespace tilesmith::schema
