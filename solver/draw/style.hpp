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
        extreme   ///< Each at one of its ends, which gives strips.
    };

    /// Chooses the family of each variable, and its proportions.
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
};

}  // namespace tilesmith::schema
