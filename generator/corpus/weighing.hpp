#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generator/corpus/executor.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// Copies of the first entries of each scale, as far as the budget goes, with all their catches, their sensitivity and
/// their score.
std::vector<Entry> weigh(std::span<const EntryPointer> entries, const Target& scope, const Supply& supply,
                         std::int64_t budget, Random& random, const Task& task);

/// A few faults that were never wrong, but ran out of steps: they have lost a memo, a mark or a bound.
std::vector<int> find_slow_faults(std::span<const Entry> weighed);

/// The faults that few of the weighed entries catch, or that no small one does.
std::vector<int> find_rare_faults(std::span<const Entry> weighed, const Target& scope);

}  // namespace tilesmith
