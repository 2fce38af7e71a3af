#pragma once

#include <string>
#include <vector>

#include "solver/run/judge.hpp"

// A time limit from measured runs.

namespace tilesmith::run {

/// What a limit must do to a solution.
struct TimedSolution {
    enum class Role { accepted, too_slow, partial };

    const Solution* solution = nullptr;
    std::string name;
    Role role = Role::accepted;
    int points = 0;  ///< What a partial solution is to earn.
};

/// A solution's slowest run among those that matter.
struct Timing {
    std::string solution;
    std::string test;  ///< The case's name.
    int ms = 0;
    bool was_stopped = false;  ///< It would have taken longer.
};

struct LimitAdvice {
    /// At least twice each accepted run.
    int time_ms = 0;
    /// Slowest first. A partial solution is here for the groups that it must pass, and below for those that it must
    /// not.
    std::vector<Timing> accepted;
    std::vector<Timing> too_slow;  ///< Fastest first.

    /// Whether each too-slow solution takes at least 1.5 times the limit.
    bool separates() const;
};

/// The roundest limit that separates these runs, or else the round one that only the accepted runs call for.
/// Throws an InputError if there are none of those.
LimitAdvice advise_limit(std::vector<Timing> accepted, std::vector<Timing> too_slow);

/// Measures the solutions on the set, whatever its own time limit is. Throws an InputError if none is to be accepted,
/// or if one of those does not finish.
LimitAdvice derive_time_limit(const std::vector<TimedSolution>& solutions, JudgedSet set, const Task& task);

/// The same for solutions that have been judged. One is too slow if it ran out of time or is among the `too_slow`.
/// The others count if they were accepted, and their times are taken as they are.
LimitAdvice suggest_time_limit(const std::vector<Judgement>& judgements, const std::vector<std::string>& too_slow,
                               JudgedSet set, JudgeOptions options, const Task& task);

/// Whether an accepted solution is so slow that another machine may fail it.
bool is_near_limit(const Judgement& judgement, const Limits& limits);

}  // namespace tilesmith::run
