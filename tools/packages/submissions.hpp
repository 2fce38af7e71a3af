#pragma once

#include <span>
#include <string>
#include <vector>

#include "solver/run/judge.hpp"
#include "tools/import/contest_package.hpp"

namespace tilesmith {

// The solutions that a package holds, on its own cases.

/// Those in a language that tilesmith runs. It warns of the others.
std::vector<ListedSolution> runnable_submissions(const ContestPackage& package, const ReadOptions& options);

std::vector<std::string> files_of(std::span<const ListedSolution> submissions, bool are_accepted);

/// A file that cannot be run gets CE.
std::vector<run::Judgement> judge_submissions(const ContestPackage& package, const std::vector<std::string>& files,
                                              const run::JudgedSet& set, run::JudgeOptions options, const Task& task);

/// Whether the judge would work the time limit out from the accepted submissions.
inline bool derives_time_limit(const ContestPackage& package) {
    return !package.settings().time_ms && package.settings().time_multiplier;
}

/// Gives the set that limit, and returns the judgements that it rests on.
std::vector<run::Judgement> measure_time_limit(const ContestPackage& package, const std::vector<std::string>& accepted,
                                               run::JudgedSet& set, const ReadOptions& options, const Task& task);

/// A jury files a solution under a verdict that it gets on some case, which need not be the first that it fails.
bool is_as_filed(const run::Judgement& judgement, const std::string& verdict);

}  // namespace tilesmith
