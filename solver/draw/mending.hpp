#pragma once

#include "solver/base/random.hpp"
#include "solver/draw/domain.hpp"
#include "solver/draw/grid.hpp"
#include "solver/draw/space.hpp"

namespace tilesmith::schema {

/// An array or a grid that is being drawn, and all that is known by then.
struct Canvas {
    const Space& space;
    Scope& scope;
    Outlook& outlook;
    int variable;
    Grid grid;
    Domain domain;
    /// The streams that Style::seed and Style::trim give it, and one for its noise.
    Random& style;
    Random& trim;
    Random& random;
};

/// The symbols of which the promises allow only a few, such as a start and a goal. A family must paint without them.
Symbols rare_symbols(const Canvas& canvas);

/// Changes as little as it can to keep the promises about the array. It may fail. If the array `is_fresh`, it first
/// gets its rare symbols. `line` is the node that it stands on.
void mend(const Canvas& canvas, const Node& line, bool is_fresh);

}  // namespace tilesmith::schema
