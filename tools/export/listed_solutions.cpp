#include "tools/export/listed_solutions.hpp"

#include <algorithm>
#include <optional>

#include "generator/suite/expectations.hpp"
#include "generator/suite/measurements.hpp"
#include "solver/base/error.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"
#include "solver/run/languages.hpp"
#include "tools/export/programs.hpp"
#include "tools/export/submissions.hpp"

namespace tilesmith {
namespace {

run::Judgement judge_listed(Package& package, const ListedSolution& listed, bool is_trusted) {
    const run::JudgedSet set = run::JudgedSet::of(package.set);
    run::Judgement judgement = run::assess_source({listed.file, listed.source, {}, is_trusted}, set, {}, package.task);
    require_compiled(judgement);
    return judgement;
}

void add_without_running(Package& package, const ListedSolution& listed, run::Style style,
                         std::vector<run::Verdict> verdicts) {
    package.submissions.push_back(as_submission(listed.file, listed.source, style, package));
    package.submissions.back().results = std::move(verdicts);
}

/// For a solution that may not be run, and has not been on all of these cases under these limits.
void add_unjudged(Package& package, const ListedSolution& listed, run::Style style,
                  const std::optional<RecalledVerdicts>& recalled) {
    const auto claimed = verdict_named(listed.expect);
    if (!recalled && !claimed)
        return package.warn("{} is left out, since only running it shows which groups it passes; --trust allows that",
                            listed.file);
    add_without_running(
        package, listed, style,
        recalled ? recalled->judgement.verdicts() : std::vector(package.set.cases.size(), claimed.value()));
    package.warn("{} is filed {}, since it has not been judged on these cases under these limits; --trust does that",
                 listed.file, recalled ? "by its earlier verdicts" : "as it is listed");
}

Expectations add_listed(Package& package, const ListedSolution& listed, const ExportOptions& options) {
    if (!run::language_of(listed.file)) {
        package.warn("{} is an executable, but a package holds source code", listed.file);
        return Expectations::met;
    }
    const bool is_of_folder = custom::has_problem_files(package.problem());
    const bool may_run = is_of_folder ? can_run(package.problem()) : options.runs_listed_solutions;
    const auto style = run::evident_style({listed.file, listed.source}, package.problem());
    const auto recalled = recall_verdicts(package.set, listed.file);
    const auto known = std::ranges::find(options.judged, listed.file, &run::Judgement::solution);
    // The answers are the reference's own, so a suite judges it only beside other solutions.
    const bool is_reference = is_of_folder && &listed == &package.materials.solutions.front();
    const bool is_settled = recalled ? recalled->is_current : is_reference;
    const auto find_unmet = [&](const run::Judgement& judgement) {
        return find_unmet_expectation(listed, judgement, run::JudgedSet::of(package.set));
    };

    if (known != options.judged.end() || (may_run && (!is_settled || style != run::Style::program))) {
        const run::Judgement judgement =
            known != options.judged.end() ? *known : judge_listed(package, listed, may_run);
        add_judged_submission(package, judgement, listed.source, listed.source);
        const auto unmet = find_unmet(judgement);
        if (unmet && known == options.judged.end()) package.warn("{}", *unmet);
        return unmet ? Expectations::unmet : Expectations::met;
    }
    if (!style)
        package.warn(
            "{} is left out, since only running it shows whether it is a function or a program; --trust allows that",
            listed.file);
    else if (is_settled)
        add_without_running(
            package, listed, *style,
            recalled ? recalled->judgement.verdicts() : std::vector(package.set.cases.size(), run::Verdict::accepted));
    else
        add_unjudged(package, listed, *style, recalled);
    if (!recalled || !find_unmet(recalled->judgement)) return is_settled ? Expectations::met : Expectations::unchecked;
    package.warn("{} is listed with \"expect\": {}, but did not get that when 'suite' judged it", listed.file,
                 listed.expect);
    return Expectations::unmet;
}

}  // namespace

Expectations add_listed_solutions(Package& package, const ExportOptions& options) {
    const std::vector<ListedSolution>& solutions = package.materials.solutions;
    package.submissions = accepted_solutions(package.problem());
    // Our Python was made for the game's own limit. Under the setter's it may fail, or raise a limit that a judge
    // derives.
    if (std::ranges::any_of(solutions, &ListedSolution::is_right))
        std::erase_if(package.submissions, [](const Submission& own) { return own.file_name.ends_with(".py"); });
    Expectations worst = Expectations::met;
    for (const ListedSolution& listed : solutions) worst = std::max(worst, add_listed(package, listed, options));
    return worst;
}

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
