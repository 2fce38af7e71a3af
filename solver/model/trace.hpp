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

/// What some fault models print on some files.
struct FaultAnswers {
    /// By file, and then by model.
    std::vector<std::vector<Printed>> printed;
    std::int64_t cost = 0;  ///< As for a Trace.
};

}  // namespace tilesmith
