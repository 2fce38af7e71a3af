#include "tools/export/own_solutions.hpp"

#include <filesystem>

#include "solver/base/error.hpp"
#include "solver/custom/problem_files.hpp"
#include "solver/run/languages.hpp"
#include "tools/export/submissions.hpp"

namespace tilesmith {

void judge_own_solutions(Package& package, const ExportOptions& options) {
    const run::JudgedSet set = run::JudgedSet::of(package.set);
    for (const run::Judgement& judgement : run::assess_files(options.solutions, set, {}, package.task)) {
        const std::string& file = judgement.solution;
        require_compiled(judgement);
        if (options.on_verdict) options.on_verdict(file, describe_judgement(judgement, set));
        if (!options.format->holds_solutions) continue;
        if (!run::language_of(file)) throw InputError("{} is an executable, but a package holds source code", file);
        const std::filesystem::path path(file);
        const std::string source = custom::read_standalone(path.parent_path(), path.filename(), "--solution");
        add_judged_submission(package, judgement, source, run::read_source(file));
    }
}

}  // namespace tilesmith
