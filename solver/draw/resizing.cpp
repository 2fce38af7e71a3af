#include "solver/draw/resizing.hpp"

#include <algorithm>
#include <array>

namespace tilesmith::schema {

bool Resizer::is_resized(std::optional<int> variable) const {
    return variable == resize_.variable && scope_.input[resize_.variable].size() == resize_.occurrence + 1;
}

Number Resizer::old_index(Number index, Number first) const {
    return index < first ? index : index < first + resize_.by ? -1 : index - resize_.by;
}

Number Resizer::carried_over(int variable, Number old) const {
    if (variable == resize_.variable && scope_.input[variable].size() == resize_.occurrence) return old + resize_.by;
    const Tree& tree = space_.tree;
    const Traits::Axis axis = tree.traits[variable].axis;
    if (axis == Traits::Axis::none || resize_.by == 0) return old;
    const bool is_col = axis == Traits::Axis::col;
    if (!is_resized(space_.variable_behind(tree.variables[*space_.first_grid].sizes.rbegin()[is_col ? 0 : 1])))
        return old;
    const Number first = (is_col ? resize_.first_col.value_or(resize_.first) : resize_.first) + tree.base;
    return old < first ? old : std::max(old + resize_.by, first);
}

Number Resizer::old_turn(int repeat, Number turn) const {
    const bool is_cut = is_resized(repeat) || is_resized(space_.variable_behind(space_.tree.variables[repeat].least));
    return is_cut ? old_index(turn, resize_.first) : turn;
}

std::vector<Number> Resizer::old_indexes(const Items& old, const Canvas& canvas, int dimension) const {
    const std::vector<Expression>& sizes = space_.tree.variables[canvas.variable].sizes;
    const auto place = std::ssize(sizes) - 3 + dimension;
    const bool is_cut = place >= 0 && resize_.by != 0 && is_resized(space_.variable_behind(sizes[place]));
    const Number first = dimension == 2 ? resize_.first_col.value_or(resize_.first) : resize_.first;
    std::vector<Number> indexes(canvas.grid.items().shape[dimension]);
    for (Number index = 0; index < std::ssize(indexes); ++index) {
        const Number source = is_cut ? old_index(index, first) : index;
        indexes[index] = source < old.shape[dimension] ? source : -1;
    }
    return indexes;
}

bool Resizer::covers(const Items& old, const Canvas& canvas) const {
    if (old.shape == canvas.grid.items().shape && resize_.by == 0) return true;
    return std::ranges::all_of(std::array{0, 1, 2}, [&](int dimension) {
        return std::ranges::count(old_indexes(old, canvas, dimension), -1) == 0;
    });
}

void Resizer::copy(const Items& old, const Canvas& canvas) const {
    const std::vector<Number> rows = old_indexes(old, canvas, 1);
    const std::vector<Number> cols = old_indexes(old, canvas, 2);
    int index = 0;
    for (const Number layer : old_indexes(old, canvas, 0))
        for (const Number row : rows)
            for (const Number col : cols) {
                if (std::min({layer, row, col}) >= 0)
                    canvas.grid.set(index,
                                    canvas.domain.nearest(old[(layer * old.shape.rows + row) * old.shape.cols + col]));
                ++index;
            }
}

}  // namespace tilesmith::schema
