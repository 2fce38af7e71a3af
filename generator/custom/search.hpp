#pragma once

#include <cstdint>
#include <vector>

#include "generator/corpus/entry.hpp"
#include "generator/search/target.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// A search for strong inputs of a problem whose rules only its solver knows.
struct SearchRequest {
    Target scope;
    /// Valid instances to start from.
    std::vector<Instance> seeds;
    int effort = 0;  ///< In percent of the standard amount of search.
    std::uint64_t seed = 0;
    /// Where the corpus holds fewer entries, random ones make up the number.
    int fewest_entries = 0;
    /// Without them, nothing needs compiling, and no entry is weighed.
    bool tries_faults = true;
    /// How many to build at full size. Any others are smaller, unless a limit or a generator asks for it.
    int large_entries = 0;
};

/// Some hundreds of distinct entries within the scope. They depend on the seed, and not on the number of jobs.
/// Throws an InputError if nearly every input is refused, or none can be drawn.
std::vector<Entry> search_inputs(const SearchRequest& request, const Task& task);

}  // namespace tilesmith
