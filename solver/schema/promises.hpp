#pragma once

#include <string>
#include <string_view>

#include "solver/schema/tree.hpp"

namespace tilesmith::schema {

/// Adds a promise for each condition that `and` joins, at the first place in the file where it can be checked. With a
/// `group`, they hold only there. Throws a Mistake if there is no such place.
void add_promises(Tree& tree, Expression condition, const std::string& group = {});
void add_promises(Tree& tree, std::string_view condition, const std::string& group = {});

/// The condition that every item of a variable lies within `range`, or none if that is so anyway.
std::optional<Expression> items_within(const Tree& tree, int variable, Interval range);
/// The condition that no item of a variable is among `symbols`.
Expression none_among(const Tree& tree, int variable, Symbols symbols);
/// The condition that a formula lies within `range`, or none if `widest` does.
std::optional<Expression> within(const Expression& formula, Interval range, Interval widest);

}  // namespace tilesmith::schema
