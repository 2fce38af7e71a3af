#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "solver/schema/assets/scope.hpp"
#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// What a formula can still come to while a board is only partly drawn. It works on intervals, so it may allow what is
/// impossible, but never rules out what is possible. A condition is 0 or 1.
class Outlook {
public:
    /// A part of a formula that is taken to lie within `range`, whatever the scope holds.
    struct Guess {
        const Expression* subject = nullptr;
        std::size_t item = 0;  ///< If the subject is an item: its place.
        Interval range;
    };

    /// At first nothing is known, and then `scope` may be null.
    Outlook(const Tree& tree, std::vector<Interval> widest, Scope* scope = nullptr);

    Interval of(const Expression& expression);
    /// Of one item of the variable.
    Interval of(int variable);
    /// How many items it has: in one array, or on all the lines of its list.
    Interval length_of(int variable);

    bool allows(const Expression& condition) { return of(condition).hi > 0; }

    std::vector<Interval> ranges;
    std::vector<bool> is_known;  ///< The scope has the variable's value, or its whole array, for this line.
    /// For the variable of a repeat that is being drawn: how many lines follow this one. For a finished one it is 0.
    std::vector<std::optional<Number>> lines_left;
    std::optional<Guess> guess;
    /// Sizes that are not known yet are taken to be at least this, as far as they can be.
    Number least_size = 0;
    Calculator calculator;

private:
    /// A function of all items, over the lines of a list that have been drawn.
    struct Partial {
        std::size_t first = 0;
        std::size_t lines = 0;
        Number value = 0;
    };

    Interval of_operation(Op op, Interval a, Interval b);
    Interval of_item(const Expression& item);
    Interval of_all_items(const Expression& function);
    Interval of_unknown_items(const Expression& function, Interval length);
    Interval of_list_in_part(const Expression& function, Number left);

    const Tree& tree_;
    Scope* scope_;
    int depth_ = 0;
    std::map<const Expression*, Partial> partials_;
};

/// Whether anything within an interval may do.
using IntervalTest = std::function<bool(Interval)>;

/// The first number of `range`, from below or from above, that passes. If that takes too long to find, it is the first
/// that could not be ruled out.
std::optional<Number> first_possible(Interval range, bool from_below, const IntervalTest& allows);

/// `range` without the ends that fail. It is empty if all of it fails.
Interval narrowed(Interval range, const IntervalTest& allows);

/// `wanted`, or else the next number of `range` above it that passes, or else the next below.
std::optional<Number> nearest_possible(Interval range, Number wanted, const IntervalTest& allows);

/// The `widest` of each variable.
std::vector<Interval> widest_ranges(const Tree& tree);

}  // namespace tilesmith::schema
