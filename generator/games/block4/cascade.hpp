#pragma once

#include <optional>
#include <string>

#include "generator/search/target.hpp"
#include "solver/base/random.hpp"
#include "solver/base/task.hpp"

namespace tilesmith::games::block4 {

struct CascadeSpec {
    Size size;
    int square = 2;
    std::string palette;  ///< Two letters or more.
    int rounds = 1;       ///< From 1 to most_rounds(); the board has exactly this many.
    /// The board never goes above these, and gets as near to their lower ends as there is room for.
    Range removed;
    Range overlaps;
    Range splits;
    /// From 0, single squares in one sweep, which always works out, to 100, as irregular as there is room for.
    int irregularity = 0;
    StopToken stop;
};

/// Builds a cascade by playing backwards. Returns nothing if it runs into a dead end.
std::optional<Board> build_cascade(const CascadeSpec& spec, Random& random);

}  // namespace tilesmith::games::block4
