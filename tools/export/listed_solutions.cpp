#include "tools/export/listed_solutions.hpp"

#include <algorithm>
#include <optional>

#include "generator/suite/expectations.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"
#include "solver/run/languages.hpp"
#include "tools/export/programs.hpp"
#include "tools/export/submissions.hpp"

namespace tilesmith {
namespace {

/// Nothing for a number of points.
std::optional<run::Verdict> expected_verdict(const ListedSolution& listed) {
    using enum run::Verdict;
    for (const run::Verdict verdict : {accepted, wrong_answer, time_limit, memory_limit, runtime_error})
        if (to_string(verdict) == listed.expect) return verdict;
    return std::nullopt;
}

/// Nothing if only running it can tell.
std::optional<run::Style> evident_style(const ListedSolution& listed, const Problem& problem) {
    const run::Language& language = *run::language_of(listed.file);
    const run::SourceCode code(listed.source, language.syntax);
    constexpr int parameters = 3;  // m, n and board.
    if (!problem.has_function_style || !language.has_functions || code.solution_parameters() < parameters)
        return run::Style::program;
    return code.may_read_input() ? std::nullopt : std::optional(run::Style::function);
}

run::Judgement judge_listed(Package& package, const ListedSolution& listed, bool is_trusted) {
    const run::JudgedSet set = run::JudgedSet::of(package.set);
    run::Judgement judgement = run::assess_source({listed.file, listed.source, {}, is_trusted}, set, {}, package.task);
    require_compiled(judgement);
    if (const auto unmet = find_unmet_expectation(listed, judgement, set)) package.warn("{}", *unmet);
    return judgement;
}

void add_listed(Package& package, const ListedSolution& listed, const ExportOptions& options) {
    if (!run::language_of(listed.file))
        return package.warn("{} is an executable, but a package holds source code", listed.file);
    const auto verdict = expected_verdict(listed);
    const auto style = evident_style(listed, package.problem());
    const bool is_evident = style && (listed.is_right() || (verdict && package.subtasks.empty()));
    const bool may_run =
        custom::has_problem_files(package.problem()) ? can_run(package.problem()) : options.runs_listed_solutions;
    const auto known = std::ranges::find(options.judged, listed.file, &run::Judgement::solution);
    if (known != options.judged.end() || (may_run && (!is_evident || style == run::Style::function))) {
        const run::Judgement judgement = known != options.judged.end() ? *known : judge_listed(package, listed, may_run);
        add_judged_submission(package, judgement, listed.source, listed.source);
    } else if (verdict && style) {
        package.submissions.push_back(as_submission(listed.file, listed.source, *style, package));
        package.submissions.back().results.assign(package.set.cases.size(), *verdict);
    } else {
        package.warn("{} is left out, since only running it shows {}; --trust allows that", listed.file,
                     style ? "which groups it passes" : "whether it is a function or a program");
    }
}

}  // namespace

void add_listed_solutions(Package& package, const ExportOptions& options) {
    const std::vector<ListedSolution>& solutions = package.materials.solutions;
    package.submissions = accepted_solutions(package.problem());
    // Our Python was made for the game's own limit. Under the setter's it may fail, or raise a limit that a judge
    // derives.
    if (std::ranges::any_of(solutions, &ListedSolution::is_right))
        std::erase_if(package.submissions, [](const Submission& own) { return own.file_name.ends_with(".py"); });
    for (const ListedSolution& listed : solutions) add_listed(package, listed, options);
}

}  // namespace tilesmith
