#include "tools/export/own_solutions.hpp"

#include "solver/base/error.hpp"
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
        const run::ProgramSource source = run::read_program(file);
        add_judged_submission(package, judgement, run::as_one_file(source), source.text);
    }
}

}  // namespace tilesmith
