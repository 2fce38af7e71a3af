#pragma once

#include <string_view>

#include "solver/schema/tree.hpp"

// Each function throws a Mistake that quotes the text. Any name of the tree may be used.
namespace tilesmith::schema {

/// Arithmetic, such as "2*n + 1" or "min(n, 10^5)". What is constant in it is worked out.
Expression parse_formula(std::string_view text, const Tree& tree);

/// A condition, such as "count(g, 'S') == 1". The tree gains the words that it compares the answer with.
Expression parse_condition(std::string_view text, Tree& tree);

/// Some of the characters or words of a variable, written as they are between the quotes of a condition.
Symbols parse_symbols(std::string_view text, const Tree& tree, int variable);

/// "a-z" or ".#SG". A '-' that stands first or last is itself.
Symbols parse_characters(std::string_view text);

/// Adds a run that must not overlap the others.
void add_run(Symbols& symbols, Interval run, Type type);

bool is_name(std::string_view text);

}  // namespace tilesmith::schema
