#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <tuple>

#include "solver/run/run.hpp"
#include "solver/run/scratch.hpp"

namespace tilesmith::run {

struct Language;
class Runner;

/// One way to start a program.
struct Start {
    Words command;
    Channel channel = Channel::none;
    /// Whether a driver takes its request only as the sign to begin, and lets the program use the real streams.
    bool hands_over = false;
};

/// How to start what a language has built.
struct Launch {
    std::map<Sharing, Start> starts;  ///< It has one for Sharing::nothing at least.
    /// What the language's runtime may use on top of the memory limit.
    int runtime_mib = 0;
    /// A time-out with this much memory in use is a garbage collector's struggle with a full heap.
    std::optional<int> full_heap_mib;
    /// About how many microseconds a thousand steps take; 0 if steps are not counted.
    int cost_per_thousand_steps = 0;
    /// The standard under which C or C++ compiled.
    std::string standard;
};

/// A program that is ready to run; see build(). It may be used from several threads at once.
class Program {
public:
    struct Parts {
        std::string name;                    ///< Of its source file.
        const Language* language = nullptr;  ///< Null for an executable.
        std::shared_ptr<const Scratch> files;
        Launch launch;
        /// All but the command. Unless it names a folder, each process gets an empty one.
        Invocation invocation;
        /// It changes with the source, its headers and the compiler.
        std::string digest;
    };

    explicit Program(Parts parts);
    ~Program();

    const Parts& parts() const { return parts_; }
    /// The most that it can share, of what is wanted.
    Sharing sharing_within(Sharing wanted) const { return parts_.launch.starts.lower_bound(wanted)->first; }
    bool counts_steps() const { return parts_.launch.cost_per_thousand_steps > 0; }

    /// By a Runner that is idle, or else by a new one. Throws Interrupted and OutOfTime.
    std::vector<RunResult> run(std::span<const Run> runs, const RunOptions& options) const;
    RunResult run(std::string_view input, const RunOptions& options) const;

    /// About how many microseconds a run took. Budgets are counted in these and not by the clock, so that they end at
    /// the same point every time.
    std::int64_t cost_of(const RunResult& result, std::size_t input_size, Sharing sharing) const;
    /// How many steps it takes for this cost.
    std::int64_t steps_for(std::int64_t cost) const;

private:
    Parts parts_;
    mutable std::mutex mutex_;
    mutable std::multimap<std::tuple<Sharing, Words, int>, std::unique_ptr<Runner>> idle_;
};

}  // namespace tilesmith::run
