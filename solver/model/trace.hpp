#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "solver/model/outcome.hpp"
#include "solver/model/printed.hpp"

namespace tilesmith {

/// How often one branch of a program ran.
struct BranchCount {
    int branch = 0;
    std::uint32_t count = 0;
};

/// A quick run of a solver that is a program, for a search to steer by.
struct Trace {
    /// Why the instance breaks a promise that the input format cannot state; it is not solved then.
    std::string refusal;
    Outcome outcome;
    /// Empty if the program's branches cannot be counted, or were not asked for.
    std::vector<BranchCount> branches;
    /// About the microseconds that it took, but worked out from its steps, so the same every time.
    std::int64_t cost = 0;
};

/// What a program that makes inputs has printed.
struct ProgramOutput {
    std::string text;
    std::int64_t cost = 0;  ///< As for a Trace.
};

/// Some of a problem's fault models, as rising indexes into its fault_models().
using Catches = std::vector<int>;

/// How a problem's fault models do on one file.
struct FaultFindings {
    Catches catches;
    /// The models that were not run to the end.
    std::vector<int> not_tried;
    /// Those of the catches that are time-outs.
    std::vector<int> time_outs;

    /// The percentage of those that were tried, among so many models, which the file catches.
    int score(std::size_t models) const {
        return models == not_tried.size() ? 0 : static_cast<int>(100 * catches.size() / (models - not_tried.size()));
    }
};

/// The steps that a slow program takes on each of some files, as far as it was run on them.
struct SlowProgram {
    std::string name;
    bool is_listed = false;  ///< By the setter; otherwise it is a mutant.
    std::vector<std::int64_t> steps;
};

/// What some fault models print on some files.
struct FaultAnswers {
    /// By file, and then by model.
    std::vector<std::vector<Printed>> printed;
    std::int64_t cost = 0;  ///< As for a Trace.
};

}  // namespace tilesmith
