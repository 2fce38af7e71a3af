#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "generator/suite/coverage.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// What a search that is guided by the setter's reference is to find.
struct GuidedSearch {
    Target scope;
    /// Cases to start from, such as the samples.
    std::vector<TestCase> known;
    int cases = 0;
    int effort = 0;  ///< In percent of the standard amount of search.
    std::uint64_t seed = 0;
    std::string origin;
    /// How many inputs to build at full size.
    int large_cases = (cases + 1) / 2;
};

/// Finished cases, and fewer than were asked for only if the scope seems to hold no more. `coverage` holds the cases
/// that count already.
std::vector<Candidate> find_guided_cases(const GuidedSearch& search, Coverage coverage, const Task& task);

}  // namespace tilesmith
