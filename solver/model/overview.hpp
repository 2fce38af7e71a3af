#pragma once

#include <string>
#include <vector>

#include "solver/model/test_set.hpp"

namespace tilesmith {

/// What a set reaches, for a setter to check at a glance.
struct Overview {
    struct Extent {
        std::string name;
        Interval allowed;
        Interval reached;  ///< Empty if no case has such a value.

        /// "1..500"
        std::string allowed_text() const;
        /// Likewise, or "both ends".
        std::string reached_text() const;
    };

    std::vector<Extent> extents;
    /// "500×500 (251,008 bytes)"
    std::string largest_case;
    /// "-1 in 7 cases, 0 in 2 cases, and 21 other answers"
    std::string answers;
};

Overview overview_of(const TestSet& set);

/// A sentence, with a remedy, for each way in which the answers of a set test little.
std::vector<std::string> find_dull_answers(const TestSet& set);

}  // namespace tilesmith
