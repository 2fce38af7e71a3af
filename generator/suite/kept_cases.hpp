#pragma once

#include <vector>

#include "generator/corpus/coverage.hpp"
#include "generator/suite/plan.hpp"

// What a setter put into a set by hand stays in it when the suite is made again.

namespace tilesmith {

/// Gives the plan the cases of `earlier` that were added or edited by hand, each solved again.
/// Throws an InputError for one that the plan's problem, limits or groups have no place for.
void keep_cases(Plan& plan, const TestSet& earlier, const Task& task);

/// What has become of an earlier set's cases, by their names in it.
struct KeptInputs {
    int kept = 0;
    int beyond_plan = 0;  ///< How many of those the plan had no place for.
    std::vector<std::string> with_new_answers;
    std::vector<std::string> dropped;  ///< Each with its cause.
};

/// Gives the plan's groups the other cases of `earlier` too, each solved again, as far as they still fit.
KeptInputs keep_inputs(Plan& plan, TestSet earlier, const Task& task);

/// Puts a kept case after the others of its group. It takes the place of the same case, if the suite has chosen that.
void add_kept_case(std::vector<Candidate>& cases, Candidate kept);

}  // namespace tilesmith
