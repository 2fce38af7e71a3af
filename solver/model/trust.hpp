#pragma once

#include <string_view>

#include "solver/base/error.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

/// For a command that can make do with what is stored. The `play`, `answer_file`, `answer_faults` and `faults` of an
/// untrusted problem from a catalog answer from that. Nothing's safety rests on this question: run::build() refuses
/// such code, whoever asks for it.
inline bool can_run(const Problem& problem) {
    return problem.is_trusted;
}

/// What to tell a user who wants more of a problem that cannot run.
inline std::string how_to_run(const Problem& problem) {
    if (!problem.lacks_programs) return "add --trust to allow that, or name the problem's folder";
    return fmt::format("{} came without its programs, so name its folder, or use a package made with --with-sources",
                       problem.name);
}

/// Something was asked of a problem that cannot run. A caller that can do without it may catch this.
struct NeedsTrust : InputError {
    explicit NeedsTrust(std::string_view file)
        : InputError(
              "this would run {}, which came in a catalog or a package; add --trust to allow that, or name the "
              "problem's folder",
              file) {}
    /// `work` is a phrase such as "solving a board".
    NeedsTrust(const Problem& problem, std::string_view work)
        : InputError("{} would run the code of {}; {}", work, problem.name, how_to_run(problem)) {}
};

}  // namespace tilesmith
