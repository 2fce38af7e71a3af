#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "solver/base/lazy.hpp"
#include "solver/custom/problem_files.hpp"
#include "solver/run/builder.hpp"

namespace tilesmith::custom {

using ProgramPointer = std::shared_ptr<const run::Program>;

/// The programs of a problem folder, each built when it is first needed. It may be used from several threads.
class Programs {
public:
    Programs(ProblemFiles files, StopToken stop)
        : files_(std::move(files)), description_(files_.description()), stop_(stop) {}

    /// For programs that have no problem.json.
    Programs(ProblemFiles files, Description description, StopToken stop)
        : files_(std::move(files)), description_(std::move(description)), stop_(stop) {}

    const ProblemFiles& files() const { return files_; }
    const Description& description() const { return description_; }
    /// What messages call a file.
    std::string name_of(const std::string& file) const { return files_.place + file; }
    run::BuildOptions build_options(run::Flavour flavour) const {
        return {.flavour = flavour, .memory_mib = description_.limits.memory_mib, .stop = stop_};
    }

    /// With the call, if it is a solution that is written as a function.
    run::ProgramSource source(const std::string& file) const;
    /// As on a judge. Throws an InputError with the compiler's words if it does not compile.
    const ProgramPointer& plain(const std::string& file) const;

    struct Built {
        ProgramPointer program;  ///< Null if it does not compile in this flavour.
        std::string objection;
    };
    const Built& built(const std::string& file, run::Flavour flavour) const;

    /// What one of them may use on an input of this size before it is said to hang, or to have run wild.
    run::RunOptions run_options(std::size_t input_size, run::Sharing sharing = run::Sharing::nothing) const;

    /// "chains/solution.cpp was killed by signal 11 (Segmentation fault)", with the end of its own messages.
    std::string describe_ending(const std::string& file, const run::RunResult& result) const;

    /// For a check that could not be made, or a faster way that could not be taken. Each topic is raised only once.
    void warn(const std::string& topic, const std::string& warning) const;
    std::vector<std::string> take_warnings() const;

private:
    ProblemFiles files_;
    Description description_;
    StopToken stop_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<std::string, run::Flavour>, Lazy<Built>> built_;
    mutable std::set<std::string> topics_;
    mutable std::vector<std::string> warnings_;
};

/// The most bytes of a line that a message quotes from what a program said.
inline constexpr std::size_t longest_quoted_line = 200;

/// The last line that a program wrote on standard error, or else on standard output.
std::string last_words_of(const run::RunResult& result);

}  // namespace tilesmith::custom
