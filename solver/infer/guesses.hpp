#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solver/infer/draft.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith::infer {

// Promises that some boards suggest, and that they are unlikely to keep by chance. The boards need not be all there
// are, so each has yet to be tried on the inputs.

/// A guess needs this many exceptions to be expected, if it were no promise. None then comes once in 150 times.
inline constexpr double expected_exceptions = 5;

/// About what the cells of a grid, or the items of a row of characters, hold where and how often.
std::vector<Draft::Promise> guess_about_cells(const schema::Tree& tree, std::span<const schema::Input> boards);

/// About the order of numbers, and which of them differ.
std::vector<Draft::Promise> guess_about_numbers(const schema::Tree& tree, std::span<const schema::Input> boards);

}  // namespace tilesmith::infer
