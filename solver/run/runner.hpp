#pragma once

#include <memory>
#include <span>
#include <vector>

#include "solver/run/program.hpp"

namespace tilesmith::run {

/// Does every run of every program. It keeps its process from one run to the next, as far as the options allow; after a
/// crash or a limit, it starts a new one. All its calls must ask for the same sharing, arguments and hash seed.
class Runner {
public:
    explicit Runner(const Program& program) : program_(program) {}

    /// A result for each run, in order. Throws Interrupted and OutOfTime.
    std::vector<RunResult> run(std::span<const Run> runs, RunOptions options);

private:
    /// Appends a result for one run at least, unless several were sent to a server that then failed.
    void run_some(std::span<const Run> runs, const RunOptions& options, std::vector<RunResult>& results);
    /// Returns how it ended if it did not get ready.
    std::optional<RunResult> start(std::string_view input, const RunOptions& options);
    RunResult result_of_process(Event event);
    void complete(RunResult& result, const RunOptions& options) const;
    const Start& start_for(const RunOptions& options) const {
        return program_.parts().launch.starts.at(options.sharing);
    }
    void stop();

    const Program& program_;
    std::unique_ptr<Scratch> folder_;
    std::unique_ptr<Process> process_;
};

}  // namespace tilesmith::run
