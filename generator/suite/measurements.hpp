#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/model/test_set.hpp"
#include "solver/run/judge.hpp"

// A set remembers how its listed solutions did, so that a package can file them without running them again.

namespace tilesmith {

/// The judgements are of the set's cases, under its limits.
void remember_verdicts(TestSet& set, std::span<const run::Judgement> judgements);

struct RecalledVerdicts {
    /// Only its verdicts and times are known. A case that the solution was not run on counts as passed.
    run::Judgement judgement;
    /// Whether it was run on every case, under the limits that the set has now.
    bool is_current = true;
};

/// Nothing if the solution was run on none of the cases.
std::optional<RecalledVerdicts> recall_verdicts(const TestSet& set, const std::string& file);

/// The reverse of to_string(); nothing for any other text.
std::optional<run::Verdict> verdict_named(std::string_view name);

}  // namespace tilesmith
