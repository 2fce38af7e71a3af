#pragma once

#include <span>
#include <string>
#include <vector>

#include "generator/corpus/coverage.hpp"
#include "generator/corpus/entry.hpp"
#include "solver/model/limit_goals.hpp"

namespace tilesmith {

struct Choice {
    const Entry* entry = nullptr;
    std::string purpose;
    bool has_most_work = false;
};

/// Chooses up to `count` of the entries, as a weighted cover of the extremes, the limits, the faults and what is rare.
/// `coverage` holds the cases that count already.
std::vector<Choice> choose_entries(std::vector<const Entry*> entries, std::span<const LimitGoal> goals,
                                   Coverage coverage, const Designer& designer, int count);

}  // namespace tilesmith
