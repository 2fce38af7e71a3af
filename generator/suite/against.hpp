#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generator/search/designer.hpp"
#include "generator/suite/plan.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// What came of the search against one solution.
struct AgainstResult {
    std::string solution;
    std::int64_t boards_tried = 0;
    std::optional<std::string> failing_size;  ///< Of the board that it fails on, if one was found.
};

/// Gives the plan a board that the solution fails on, in the first group that it suits. It is shrunk, or
/// for a solution that is too slow, as large as can be.
AgainstResult add_counterexample(Plan& plan, const Designer& designer, const std::string& file,
                                 const std::string& origin, const Task& task);

}  // namespace tilesmith
