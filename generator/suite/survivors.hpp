#pragma once

#include <span>

#include "generator/corpus/coverage.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// A large case is at first tried on only a few mutants. This runs each one that no case catches on all the cases, as
/// far as the effort pays for, and adds what it finds to theirs.
void try_survivors(std::span<Candidate> cases, int effort, const Task& task);

}  // namespace tilesmith
