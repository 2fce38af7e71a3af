#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "generator/corpus/entry.hpp"
#include "generator/search/target.hpp"
#include "solver/base/task.hpp"
#include "solver/format/supply.hpp"

namespace tilesmith {

/// A style that is worth an input at full size.
struct Blueprint {
    schema::Style style;
    std::string merit;  ///< Such as "a deep flood". It may be empty.
};

struct SurveyRequest {
    const Target& scope;
    const Supply& supply;
    std::int64_t budget = 0;
    /// Whether a bound on the area makes strips as large as squares.
    bool has_large_strips = false;
    /// Mutants that are right, but slower than their original.
    std::vector<int> slow_faults;
    int wanted = 0;
};

/// Draws scale models of large inputs, where runs are cheap. Returns the styles that together are costliest for the
/// reference, for slow programs and for naive algorithms, each with a usual answer and with a "no". The best is first.
std::vector<Blueprint> survey_styles(const SurveyRequest& request, Random& random, const Task& task);

}  // namespace tilesmith
