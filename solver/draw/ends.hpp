#pragma once

#include <vector>

#include "solver/draw/space.hpp"

namespace tilesmith::schema {

/// The least or the greatest item that a variable can have.
struct End {
    int variable = 0;
    Number value = 0;
    bool is_greatest = false;
};

/// Ends that one input is to reach together.
using Ends = std::vector<End>;

/// Both ends of each number that can vary, and the greatest of all sizes at once. Each is one that some input reaches.
std::vector<Ends> reachable_ends(const Space& space);

/// The tree with the promise that the ends are reached.
Tree reaching(Tree tree, const Ends& ends);

/// The least and the greatest item of a column. It is empty if the column is.
Interval extent_of(const Column& column);

}  // namespace tilesmith::schema
