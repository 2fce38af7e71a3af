#pragma once

#include <map>
#include <optional>
#include <unordered_set>
#include <vector>

#include "solver/base/random.hpp"
#include "solver/draw/space.hpp"

namespace tilesmith::schema {

/// For each variable, what its next value should be.
using Hints = std::vector<std::optional<Number>>;

/// Finds values for a line where chance seldom does: cells that hold some symbol, and tuples that are still free.
class LineAims {
public:
    LineAims(const Space& space, Scope& scope, Outlook& outlook, Random& random)
        : tree_(space.tree), scope_(scope), outlook_(outlook), random_(random) {}

    /// For a promise such as `g[r][c] == '.'`, which the line has just broken. Returns whether it has given hints.
    bool aim_at_cell(const Promise& broken, const Node& line, Hints& hints);
    /// Most questions about several cells are dull unless those hold equal symbols.
    void aim_at_like_cells(const Node& line, Hints& hints);
    /// A start goes to the first open cell, and each later cell as far from the one before as a walk leads.
    void aim_at_far_cells(const Node& line, Hints& hints);
    /// It must be told of each new array.
    void forget_cells() { matching_.clear(); }

    void begin_list(const Node& repeat);
    void end_list(const Node& repeat);
    /// Takes the tuples of a line that has just been drawn. Returns the `distinct` that it breaks, or else null.
    const Expression* take_tuples(const Node& line);
    void aim_at_free_tuple(const Expression& distinct, Hints& hints);

private:
    struct Matches {
        std::vector<std::uint32_t> cells;
        std::size_t next = 0;
    };

    struct Tuples {
        const Expression* distinct = nullptr;
        std::vector<int> variables;
        std::unordered_set<std::uint64_t> taken;
        /// Goes through all tuples in order, from a random one.
        std::uint64_t next = 0;
    };

    /// The values of `item`'s indexes for a cell.
    void name_cell(const Expression& item, std::size_t cell, const std::function<void(int, Number)>& set) const;
    bool holds_at(const Promise& promise, const Expression& item, std::size_t cell);

    const Tree& tree_;
    Scope& scope_;
    Outlook& outlook_;
    Random& random_;
    std::map<const Expression*, Matches> matching_;
    std::vector<Tuples> lists_;
    std::optional<std::size_t> far_cell_;
};

}  // namespace tilesmith::schema
