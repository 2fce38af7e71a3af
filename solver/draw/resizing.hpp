#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "solver/draw/mending.hpp"

namespace tilesmith::schema {

/// A change to one size, with the rows, columns or lines that come or go.
struct Resize {
    int variable = -1;
    std::size_t occurrence = 0;  ///< Which of its values, if it is in a repeat.
    Number first = 0;            ///< Counted from 0.
    Number by = 0;
    /// In place of `first`, for the columns of a square.
    std::optional<Number> first_col;
};

/// Says where the items of an old input go in the one that `scope` holds so far.
class Resizer {
public:
    Resizer(const Space& space, const Scope& scope, const Resize& resize)
        : space_(space), scope_(scope), resize_(resize) {}

    /// An old value, as the resizing leaves it. A row or a column keeps to its cell.
    Number carried_over(int variable, Number old) const;
    /// Which old turn of a repeat this one is. It is negative for a new one.
    Number old_turn(int repeat, Number turn) const;
    /// Whether every item of the canvas has an old one.
    bool covers(const Items& old, const Canvas& canvas) const;
    void copy(const Items& old, const Canvas& canvas) const;

private:
    bool is_resized(std::optional<int> variable) const;
    Number old_index(Number index, Number first) const;
    /// For each new index of one dimension, the old one or a negative number.
    std::vector<Number> old_indexes(const Items& old, const Canvas& canvas, int dimension) const;

    const Space& space_;
    const Scope& scope_;
    Resize resize_;
};

}  // namespace tilesmith::schema
