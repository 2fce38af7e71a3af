#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "generator/corpus/entry.hpp"
#include "generator/suite/audit.hpp"
#include "tools/packages/study.hpp"

namespace tilesmith {

// What a package's tests lack, by a search that starts from them.

/// The tests as cases of the problem. Unless the set `is_solved`, nothing is run and they have the package's answers.
TestSet tests_as_set(const Study& study, const Problem& problem, bool is_solved, const Task& task);

/// Some hundreds of valid inputs, the simplest first.
std::vector<Entry> search_from(const TestSet& tests, std::uint64_t seed, int effort, const Task& task);

/// Finds the faults of the accepted solutions that would stop a suite, as far as a short search does.
void try_solutions_in_a_search(Study& study, const Task& task);

/// A finding for each limit that no test reaches, with an input that does if the entries give one.
std::vector<Finding> find_unreached_limits(const TestSet& tests, std::span<const Entry> entries);

struct MissedMutants {
    std::vector<Finding> findings;
    /// How many the entries catch. Only those are known to be faults.
    std::size_t catchable = 0;
    /// How many of them could not be run on all the tests.
    std::size_t undecided = 0;
};

/// Each finding has a small input, which several may share.
MissedMutants find_missed_mutants(const TestSet& tests, std::span<const Entry> entries, const Task& task);

}  // namespace tilesmith
