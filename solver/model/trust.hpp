#pragma once

#include <string_view>

#include "solver/base/error.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

/// Whether a problem's solver may be used, which is whether `solver.solve` is set. It is not for a problem whose code
/// came in a catalog or a package, unless the user trusts it. The `play`, `answer_file`, `answer_faults` and `faults`
/// of such a problem from a catalog answer from what is stored, and otherwise throw NeedsTrust.
inline bool can_run(const Problem& problem) {
    return problem.solver.solve != nullptr;
}

/// What to tell a user who wants more of a problem that cannot run.
inline std::string how_to_run(const Problem& problem) {
    if (!problem.lacks_programs) return "add --trust to allow that, or name the problem's folder";
    return fmt::format("{} came without its programs, so name its folder, or use a package made with --with-sources",
                       problem.name);
}

/// Something was asked of a problem that cannot run. A caller that can do without it may catch this.
struct NeedsTrust : InputError {
    /// `work` is a phrase such as "solving a board".
    NeedsTrust(const Problem& problem, std::string_view work)
        : InputError("{} would run the code of {}; {}", work, problem.name, how_to_run(problem)) {}
    /// For code that is known to be at hand.
    NeedsTrust(std::string_view problem, std::string_view work) : NeedsTrust(Problem{std::string(problem)}, work) {}
};

}  // namespace tilesmith
