#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "generator/search/target.hpp"
#include "solver/base/task.hpp"
#include "solver/model/record.hpp"

namespace tilesmith {

/// Part `index` of `count`, from 1.
struct Shard {
    int index = 1;
    int count = 1;
};

/// Board number i of a run comes from stream i of its seed, whatever else is asked for.
struct Run {
    std::uint64_t seed = 0;
    std::int64_t count = 1;  ///< Of the whole run, over all shards.
    std::int64_t first_index = 0;
    Shard shard;
    /// Scoring a board of a problem folder compiles and runs its mutants.
    bool needs_score = true;
    /// If set, runs on the worker threads, and its result is handed on in place of the record.
    std::function<std::string(const Record&)> format;

    std::int64_t shard_begin() const { return first_index + count * (shard.index - 1) / shard.count; }
    std::int64_t shard_end() const { return first_index + count * shard.index / shard.count; }
};

using TakeBoard = std::function<void(Record&& record, std::string_view formatted)>;

/// Hands `take` the run's distinct boards, in order and on the caller's thread, each solved, on target, and with the
/// command that makes it as its origin. Throws an InputError if the target is out of reach, the search gives up,
/// or there are too few distinct boards; what was taken until then stays good. A request to stop ends it early without
/// an error.
void generate(const Target& target, const Run& run, const TakeBoard& take, const Task& task = {});

}  // namespace tilesmith
