#pragma once

#include <span>
#include <vector>

#include "solver/infer/walker.hpp"

namespace tilesmith::infer {

// What can come next in a layout. Costs measure how much a description has to say, so the cheapest explains the most.

struct CostedPart {
    Part part;
    int cost = 0;
};

/// The values that sizes may refer to, and so the amounts that can be formed from them.
std::vector<Amount> amounts_over(const Layout& layout);

int cost_of(const Amount& amount);

/// What it adds to the cost of a line if all the next lines of its form are taken for a list.
int cost_of_repeating(const LineForm& form, std::span<const Walker> files);

/// The parts that every file may have next. If the search `is_loose`, an array need not have a stated size.
std::vector<CostedPart> next_parts(const Layout& layout, std::span<const Walker> files, bool is_loose);

}  // namespace tilesmith::infer
