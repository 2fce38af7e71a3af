#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/assets.hpp"
#include "solver/model/trace.hpp"
#include "solver/run/process.hpp"

// What goes into a run of a program, and what comes out.
namespace tilesmith::run {

/// What one run has in common with the next, from the most to the least. Only `nothing` is sure to be what a judge
/// does.
enum class Sharing {
    state,    ///< One process, in which a function is loaded once.
    process,  ///< One process, whose memory is put back after each run.
    runtime,  ///< A process that is started once, and forks or loads the program anew for each run.
    nothing
};

/// The files that a solution reads and writes. An empty name stands for the standard stream.
struct IoFiles {
    std::string input;
    std::string output;

    bool empty() const { return input.empty() && output.empty(); }
};

struct Run {
    std::string_view input;
    int variant = 0;              ///< The mutant to switch on; 0 for none.
    std::int64_t step_limit = 0;  ///< 0 for none.
};

/// How some runs are done.
struct RunOptions {
    /// Where a program cannot share that much, it shares less.
    Sharing sharing = Sharing::nothing;
    /// For each run. The memory of the language's runtime comes on top.
    Allowance allowance;
    bool with_branches = false;
    /// The results end with the first run that fails, since each further one might take its whole time.
    bool stops_at_failure = false;
    Words arguments;
    /// It decides the order of a Python set. A fixed one makes a verdict that rests on that order repeatable.
    int hash_seed = 0;
    /// What is put into the folder in which the program runs, which is otherwise empty.
    Files files;
    /// A file that the program is to write there.
    std::string result_file;
};

struct RunResult {
    enum class Ending { exited, signalled, over_steps, over_time, over_memory, over_output };

    Ending ending = Ending::exited;
    int code = 0;  ///< The exit status or the signal.
    /// False if it ended while its runtime was starting, or while it was being loaded.
    bool has_started = true;
    /// Whether an exception or a panic that was not caught ended one of its threads.
    bool has_raised = false;
    int ms = 0;
    /// How many branches it took, in Python weighted by their size; 0 where those cannot be counted.
    std::int64_t steps = 0;
    std::string output;
    std::string errors;
    std::optional<std::string> result_file;
    std::vector<BranchCount> branches;

    bool exited_with(int status) const { return ending == Ending::exited && code == status; }
    bool succeeded() const { return exited_with(0); }
    bool timed_out() const { return ending == Ending::over_steps || ending == Ending::over_time; }
    bool has_failed_assertion() const;
    /// Completes "it ": "exited with status 1".
    std::string describe_ending() const;
};

}  // namespace tilesmith::run
