#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/run/judge.hpp"

namespace tilesmith {

/// An input on which a solution fails, and which is no secret.
struct FailureExample {
    std::string input;
    std::string expected;
    run::CaseResult result;
};

/// What the author of a failing solution may be told, to mend it.
struct Diagnosis {
    std::size_t failed_case = 0;  ///< The smallest of the first group that has one.
    std::optional<FailureExample> example;
    /// What the fault models that behave like the solution do wrong.
    std::vector<std::string> likely_faults;
};

/// Where the set's problem can be run, the failed case is shrunk, within its group's constraints. The example is the
/// result, unless a secret case holds it, and otherwise a failed sample. The solution must have compiled and failed.
Diagnosis diagnose(const run::Judgement& judgement, const run::JudgedSet& set, const run::JudgeOptions& options,
                   const Task& task);

}  // namespace tilesmith
