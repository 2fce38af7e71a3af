#include "solver/custom/verification.hpp"

#include <algorithm>
#include <set>

#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/reports.hpp"
#include "solver/model/assets/same_answer.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::custom {
namespace {

struct Subject {
    std::vector<Instance> file;
    std::string input;
    std::string answer;
    std::string group;
};

/// A board of digits and dots may look like a fraction, but then other words with a dot do not.
void require_tolerance_for_fractions(const Programs& programs, const std::vector<Subject>& subjects) {
    const Description& description = programs.description();
    if (description.states_tolerance || !description.checker.file.empty()) return;
    std::string fraction;
    for (const Subject& subject : subjects) {
        for (std::string_view rest = subject.answer, word; !(word = take_token(rest)).empty();) {
            if (word.find('.') == std::string_view::npos) continue;
            long double number = 0;
            if (word.starts_with('.') || word.ends_with('.') || !read_decimal(std::string(word), number)) return;
            fraction = word;
        }
    }
    if (!fraction.empty())
        throw InputError(
            R"({} prints fractions such as {}, so say how far they may be off: add "tolerance": 1e-6 to {}, )"
            R"(or "tolerance": 0 to compare them as text)",
            programs.name_of(description.solution), excerpt(fraction), description_file);
}

/// A package holds each program with its siblings pasted in.
void require_same_as_one_file(const Reference& reference, const std::string& file) {
    const Programs& programs = reference.programs();
    run::ProgramSource source = programs.source(file);
    if (source.siblings.empty()) return;
    programs.plain(file);
    source.text = programs.files().standalone(file);
    source.siblings.clear();
    std::string flaw;
    try {
        const auto joined = run::build(source, programs.build_options(run::Flavour::plain));
        for (const Witness& witness : reference.witnesses())
            if (file == programs.description().solution &&
                !is_same_result(joined->run(witness.input, programs.run_options(witness.input.size())), witness.plain))
                flaw = "gives other answers";
    } catch (const run::CompileError& error) {
        flaw = "does not compile: " + run::first_error_in(error.what());
    }
    if (!flaw.empty())
        throw InputError("a package holds {} and the files that it needs as one file, and as such it {}",
                         programs.name_of(file), flaw);
}

void warn_of_metrics(const Reference& reference, std::span<const GroupedFile> cases) {
    const Programs& programs = reference.programs();
    // A few files are enough to see which names are used at all.
    constexpr std::size_t most_files = 12;
    std::set<std::string> seen;
    for (const GroupedFile& each : cases.first(std::min(cases.size(), most_files))) {
        const std::string reports = reference.reports_on(each.file.front());
        for (const auto& [name, value] : read_reported(reports)) seen.emplace(name);
    }
    const std::string solution = programs.name_of(programs.description().solution);
    for (const std::string& name : programs.description().metrics)
        if (seen.erase(name) == 0)
            programs.warn('@' + name,
                          fmt::format("{0} does not write '@{1} N' on standard error, so {1} is 0", solution, name));
    for (const std::string& name : seen)
        programs.warn('@' + name, fmt::format("{} reports @{}, which \"metrics\" does not list", solution, name));
}

}  // namespace

std::vector<std::string> verify_programs(const Reference& reference, std::span<const GroupedFile> cases,
                                         const Task& task) {
    const Problem& problem = reference.problem();
    const Description& description = reference.programs().description();
    reference.prepare(task);
    std::vector<Subject> subjects;
    for (std::size_t index = 0; index < reference.witnesses().size(); ++index) {
        const Witness& witness = reference.witnesses()[index];
        subjects.push_back({reference.files_of_witnesses()[index], witness.input, witness.plain.output});
    }
    for (const auto& [file, group] : cases)
        subjects.push_back({{file.begin(), file.end()}, input_text(file), problem.answer_of(file), group});
    require_tolerance_for_fractions(reference.programs(), subjects);

    for (const std::string& file : description.programs()) require_same_as_one_file(reference, file);

    std::vector<Check> checks;
    if (!description.checker.file.empty()) checks.push_back(reference.passes_own_checker());
    for (const ListedSolution& solution : description.solutions)
        if (solution.is_right()) checks.push_back(reference.agrees_with(solution.file));
    // The smallest first, so that a failure is nearly shrunk already.
    std::ranges::stable_sort(subjects, {}, [](const Subject& each) { return each.input.size(); });
    Progress progress(task, "cases checked", std::ssize(subjects));
    InOrder<bool> workers(task.jobs, [&](bool /*done*/) { progress.advance(); });
    for (const Subject& subject : subjects) {
        workers.submit([&] {
            if (const auto refusal = reference.refusal(subject.input, subject.group))
                throw ProgramFailure(
                    fmt::format("a case{}{} is not valid: {}", subject.group.empty() ? "" : " of the group ",
                                subject.group, *refusal),
                    problem, subject.file);
            for (const Check& check : checks) require(check, problem, subject.file, subject.input);
            return true;
        });
    }
    workers.finish();
    if (!cases.empty()) warn_of_metrics(reference, cases);
    return reference.programs().take_warnings();
}

}  // namespace tilesmith::custom
