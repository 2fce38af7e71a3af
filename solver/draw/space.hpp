#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "solver/schema/outlook.hpp"

namespace tilesmith::schema {

/// What the promises ask of a single value at the moment when it is drawn.
struct Rules {
    struct Bound {
        Op op;  ///< The value is on its left.
        const Expression* formula;
    };

    std::vector<Bound> bounds;
    /// The other conditions, which must still be able to hold.
    std::vector<const Expression*> tests;
    bool follows = false;  ///< An earlier value of its line bounds it from below.
    bool leads = false;    ///< It is such an earlier value.
};

/// The inputs that a tree allows, with all that can be worked out before any is drawn.
class Space {
public:
    explicit Space(Tree described);
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;

    /// For each field of a line, or for the count of a repeat that has no formula.
    const std::vector<Rules>& rules_of(const Node& node) const { return rules_.at(&node); }
    /// The promises that an array is in, in the order in which they are best mended.
    const std::vector<const Promise*>& promises_on(int array) const { return promises_on_[array]; }
    const Expression& name_of(int variable) const { return names_[variable]; }
    /// The variable that a formula is nothing but, even by way of other names.
    std::optional<int> variable_behind(const Expression& formula) const;
    /// Whether a size counts the rows or columns of a grid, or whole blocks.
    bool is_side(int variable) const { return sides_[variable]; }
    /// The most that a side can be while all other sides are at their greatest.
    Number thickest_strip(int side) const;
    /// The single numbers that say nothing of the input's size, nor of a place in it, such as a budget.
    std::vector<int> free_values() const;

    /// About the fewest bytes that these nodes can still take.
    Number least_bytes(const std::vector<Node>& nodes, Outlook& outlook) const;

    const Tree tree;
    const std::optional<int> first_grid = tree.first_grid();
    /// Of each variable's items, as narrow as the promises can be shown to make them.
    std::vector<Interval> ranges;
    /// The first size of the file that is a side, and can vary.
    std::optional<int> first_side;
    /// Why there is no input at all, if that can be shown.
    std::optional<std::string> contradiction;

private:
    void add_implied_conditions();
    void narrow_ranges();
    bool narrow_range(int variable, Op subject);
    bool depends_on(const Expression& part, int variable) const;
    Rules find_rules(int variable, const Node& node) const;
    Number width_of(int variable, Outlook& outlook) const;

    std::deque<Expression> implied_;
    std::vector<const Expression*> conditions_;
    std::vector<Expression> names_;
    std::vector<bool> sides_;
    /// For each variable, whether its bounds, its sizes or its list's count rest on each other one.
    std::vector<std::vector<bool>> rests_on_;
    std::map<const Node*, std::vector<Rules>> rules_;
    std::vector<std::vector<const Promise*>> promises_on_;
};

}  // namespace tilesmith::schema
