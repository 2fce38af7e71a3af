#pragma once

#include <optional>
#include <vector>

#include "solver/draw/amounts.hpp"
#include "solver/draw/space.hpp"
#include "solver/draw/style.hpp"

namespace tilesmith::schema {

/// The lines that a value is drawn among: the whole board, or one turn of a repeat.
struct Block {
    const std::vector<Node>* nodes = nullptr;
    Number room = 0;  ///< The bytes that they may take.
    Number turn = 0;
    Number turns = 1;
};

/// Draws single values in a style, so that the promises can still be kept.
class ValueChooser {
public:
    ValueChooser(const Space& space, const Style& style, Scope& scope, Outlook& outlook, Random& random);

    /// As near to the `hint` as it can be, if there is one. If it `is_second_try`, the style is set aside.
    std::optional<Number> choose(int variable, const Rules& rules, const Block& block, std::optional<Number> hint,
                                 bool is_second_try);

    /// All that its bounds leave of a variable's items here.
    Interval range_of(int variable);

    /// What a value of a repeated line is like, over all the lines.
    std::string_view look_of(int variable) { return trend_of(variable).look; }

    /// How far sizes that are to be the smallest may be above that.
    int slack = 0;

private:
    /// How the values on the lines of a list go together.
    enum class Lines { each_its_own, random, widest, narrowest, in_a_cycle };

    struct Trend {
        Random style;
        Amounts amounts;
        Lines lines;
        bool repeats_others;
        bool has_strays;
        std::string_view look = "random";  ///< Of the way in which the latest value was drawn.
    };

    Trend& trend_of(int variable);
    Number size_in_style(int variable, Interval range, const IntervalTest& allows);
    /// Of those that are drawn by now.
    Number largest_size() const;
    Number single_value_in_style(int variable, const Rules& rules, const Domain& domain, Random& own) const;
    Number item_in_style(int variable, const Rules& rules, Interval range, const Block& block);

    const Space& space_;
    const Style& style_;
    Scope& scope_;
    Outlook& outlook_;
    Random& random_;
    std::vector<std::optional<Trend>> trends_;
};

}  // namespace tilesmith::schema
