#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "generator/corpus/coverage.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// What a search is to find for one group.
struct CaseSearch {
    Target scope;
    /// Cases to start from, such as the samples.
    std::vector<TestCase> known;
    int cases = 0;
    int effort = 0;  ///< In percent of the standard amount of search.
    std::uint64_t seed = 0;
    std::string origin;
    /// How many inputs to build at full size.
    int large_cases = (cases + 1) / 2;
    /// Where a designer is to make most boards, if not in the whole scope.
    std::vector<Target> wide_parts;
};

/// Finished cases, and fewer than were asked for only if the scope seems to hold no more. `coverage` holds the cases
/// that count already.
std::vector<Candidate> find_cases(const CaseSearch& search, Coverage coverage, const Task& task);

}  // namespace tilesmith
