#pragma once

#include <span>
#include <string>
#include <vector>

#include "solver/run/judged_set.hpp"
#include "solver/run/verdict.hpp"

namespace tilesmith::run {

/// What a set with no groups is worth.
inline constexpr int points_of_whole_set = 100;

struct GroupGrade {
    std::string name;
    double points = 0;
    double max_points = 0;
    /// That of the first of the group's own cases that failed.
    Verdict verdict = Verdict::accepted;
    /// If those all passed, the first failed group that it depends on.
    std::string blocked_by;

    bool is_earned() const { return verdict == Verdict::accepted && blocked_by.empty(); }
};

struct Grade {
    double points = 0;
    double max_points = 0;
    std::vector<GroupGrade> groups;  ///< Those that have cases.
};

/// Whether a case can cost points. A sample cannot, unless the set has nothing else or a judge says so.
bool counts_for_points(const JudgedSet& set, const JudgedCase& test);

/// There is a verdict for each case. Unless the set's aggregations say otherwise, a group gives all of its points or
/// none, and so does a set with no groups.
Grade grade(const JudgedSet& set, std::span<const Verdict> verdicts);

}  // namespace tilesmith::run
