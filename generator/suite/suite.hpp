#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "generator/search/designer.hpp"
#include "generator/suite/plan.hpp"
#include "solver/base/task.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {

struct Suite {
    TestSet set;
    /// For each case, the fault models that it exposes.
    std::vector<Catches> catches;
    /// For each case, those that were not run on it.
    std::vector<std::vector<int>> not_tried;
    /// The set's holes, and what is suspect about the problem's own programs.
    std::vector<std::string> warnings;
};

/// Builds the strongest set that the plan allows: the samples, then each group from its smallest board up.
/// The plan must have a seed. `origin` is recorded as the command that makes the boards again.
/// Throws an InputError if a group's constraints leave too few boards.
Suite make_suite(const Plan& plan, const Designer& designer, const std::string& origin, const Task& task = {});

/// The few cases that reach the size limits which `set` does not, and catch the fault models that survive it.
std::vector<TestCase> close_holes(const TestSet& set, const Designer& designer, std::uint64_t seed,
                                  const std::string& origin, const Task& task = {});

}  // namespace tilesmith
