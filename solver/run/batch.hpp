#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/trace.hpp"

namespace tilesmith::run {

/// One run of a program in a batch.
struct BatchRun {
    std::string_view input;  ///< Not empty.
    int variant = 0;
    std::int64_t step_limit = 0;  ///< 0 for none.
};

/// How all the runs of a batch are done.
struct BatchMode {
    /// Each run gets a process of its own. Otherwise the program is put back as it was, which is ten times as quick.
    bool isolated = true;
    bool with_errors = true;
    bool with_branches = false;
    /// The results end with the first run that fails, since each further one might take its whole time.
    bool stops_at_failure = false;
    int time_ms = 2000;  ///< Of processor time, for each run.
};

struct RunResult {
    enum class Ending : char { exited = 'e', signalled = 's', over_steps = 'l', over_time = 't' };

    Ending ending = Ending::exited;
    int code = 0;  ///< The exit status or the signal.
    /// How many branches it took, in Python weighted by their size; 0 where those cannot be counted.
    std::int64_t steps = 0;
    std::string output;
    std::string errors;
    std::vector<BranchCount> branches;

    bool succeeded() const { return ending == Ending::exited && code == 0; }
    bool timed_out() const { return ending == Ending::over_steps || ending == Ending::over_time; }
};

}  // namespace tilesmith::run
