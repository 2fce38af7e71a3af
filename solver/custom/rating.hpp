#pragma once

#include <span>

#include "solver/format/supply.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith::custom {

/// Sets each record's score to the percentage of its problem's faults that it catches, of those that were tried on it.
/// Where there are no mutants, it is the percentage of some one-cell changes that alter the answer.
void rate_by_strength(std::span<Record> records);

/// Up to `count` valid instances, each with one item changed and whatever else the promises then ask for. What that
/// costs is added to `cost`.
std::vector<Instance> with_one_item_changed(const Supply& supply, const Instance& instance, int count, Random& random,
                                            std::int64_t& cost);

}  // namespace tilesmith::custom
