#pragma once

#include <filesystem>
#include <vector>

#include "solver/run/judge.hpp"

namespace tilesmith {

/// Writes a letter to the author of each failing solution, and returns how many. A letter shows no secret case, and
/// names no other solution and no folder. An earlier letter about a solution that now passes is deleted.
int write_feedback(const std::filesystem::path& folder, const std::vector<run::Judgement>& judgements,
                   const run::JudgedSet& set, const run::JudgeOptions& options, const Task& task);

}  // namespace tilesmith
