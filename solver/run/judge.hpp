#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/run/judged_set.hpp"
#include "solver/run/solution.hpp"
#include "solver/run/verdict.hpp"

// Judging in one call:  run::assess_files({"a.py", "b.cpp"}, set, {}, {.jobs = 4})

namespace tilesmith::run {

struct JudgeOptions {
    /// Runs a function on all the cases in one process, in order. A program always gets one process per case.
    bool one_process = false;
    /// Without one, each file's own is worked out.
    std::optional<Style> style;
    /// In place of the set's.
    IoFiles io;
    /// A file that cannot be run gets CE, with the cause as its compiler's errors. Otherwise that error is thrown.
    bool keeps_going = false;
    /// After a time-out, the later cases of that group count as TLE without being run.
    bool skips_after_time_out = false;
    /// Likewise after any failure that costs all the points of its group.
    bool skips_lost_groups = false;
    /// After any failure, all later cases count as TLE without being run.
    bool stops_at_failure = false;
    /// Gives the program that a file's name stands for.
    std::function<ProgramSource(const std::string&)> read = read_program;
};

/// How one solution did on a set.
struct Judgement {
    std::string solution;
    std::string_view language;
    Style style = Style::program;
    std::string compiler_errors;
    /// One for each case of the set, in its order. All are CE if the solution did not compile.
    std::vector<CaseResult> cases;
    /// Set if the file could not even be tried.
    std::optional<Blame> refusal;

    /// That of the first failed case.
    Verdict verdict() const;
    std::optional<std::size_t> first_failure() const;
    std::vector<Verdict> verdicts() const;
    /// The place of the case that took longest. There must be a case.
    std::size_t slowest() const;
    std::string first_compiler_error() const { return first_error_in(compiler_errors); }
};

/// Compiles a solution for the set, and throws what Solution's constructor does.
Solution build_for(const JudgedSet& set, const ProgramSource& source, const JudgeOptions& options, StopToken stop);

/// Runs a solution on every case under the set's limits.
Judgement assess(const Solution& solution, const JudgedSet& set, const JudgeOptions& options, const Task& task);

/// Both of those.
inline Judgement assess_source(const ProgramSource& source, const JudgedSet& set, const JudgeOptions& options,
                               const Task& task) {
    return assess(build_for(set, source, options, task.stop), set, options, task);
}

/// The same for each file. Throws Interrupted.
std::vector<Judgement> assess_files(const std::vector<std::string>& files, const JudgedSet& set,
                                    const JudgeOptions& options, const Task& task = {});
inline std::vector<Judgement> assess_files(const std::vector<std::string>& files, const TestSet& set,
                                           const JudgeOptions& options, const Task& task = {}) {
    return assess_files(files, JudgedSet::of(set), options, task);
}

/// "AC", "CE: ..." or "WA on case 07: expected 14, got 12".
std::string describe_judgement(const Judgement& judgement, const JudgedSet& set);

}  // namespace tilesmith::run
