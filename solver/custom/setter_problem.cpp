#include "solver/custom/setter_problem.hpp"

#include <list>
#include <mutex>

#include "solver/base/text.hpp"
#include "solver/custom/faults.hpp"
#include "solver/custom/fingerprint.hpp"
#include "solver/custom/input_makers.hpp"
#include "solver/custom/rating.hpp"
#include "solver/custom/reference.hpp"
#include "solver/custom/verification.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/statement_comments.hpp"

namespace tilesmith::custom {
namespace {

std::string version_of(const ProblemFiles& files) {
    return files.version.empty() ? fingerprint_of(files) : files.version;
}

/// A problem, and what its solver calls.
struct SetterProblem {
    SetterProblem(const ProblemFiles& files, StopToken stop)
        : problem(described_problem(files)), reference(files, problem, stop) {
        const Description& description = reference.programs().description();
        Solver& solver = problem.solver;
        solver = {.solve = std::bind_front(&Reference::solve, &reference),
                  .answer_file = std::bind_front(&Reference::answer_file, &reference),
                  .play = std::bind_front(&Reference::play, &reference),
                  .prepare = std::bind_front(&Reference::prepare, &reference)};
        solver.generate = std::bind_front(&InputMakers::generate, &makers);
        if (!description.build.empty()) solver.build = std::bind_front(&InputMakers::build, &makers);
        if (!description.checker.file.empty())
            solver.check = [this](FileView file, std::string_view expected, std::string_view given) {
                return reference.rule_on(input_text(file), expected, given);
            };
        // Commands can do without the rest, and say so.
        problem.is_trusted = files.is_trusted;
        if (!files.is_trusted) return;
        if (!description.validators.empty() || promises_answers(problem.input))
            solver.validate = std::bind_front(&Reference::refusal, &reference);
        solver.rate = rate_by_strength;
        solver.trace = std::bind_front(&Reference::trace, &reference);
        solver.answer_faults = std::bind_front(&Faults::answer, &faults);
        solver.sweep_faults = std::bind_front(&Faults::sweep, &faults);
        solver.time_slow_programs = std::bind_front(&Faults::time_slow_programs, &faults);
        solver.cost_of = std::bind_front(&Reference::cost_of, &reference);
        solver.compile_mutants = std::bind_front(&Faults::prepare, &faults);
        solver.verify = std::bind_front(verify_programs, std::cref(reference));
        problem.faults = FaultModels([this] { return faults.models(); });
    }

    Problem problem;
    Reference reference;
    Faults faults{reference};
    InputMakers makers{reference.programs()};
};

Materials written_materials_of(const TestSet& set) {
    if (!has_problem_files(*set.problem)) return set.materials;
    const ProblemFiles files = files_of(*set.problem);
    const Description description = files.description();
    Materials materials{set.materials.statements, description.solutions};
    if (materials.statements.empty())
        for (const auto& [language, file] : description.statements)
            materials.statements[language] = files.statement(file);
    if (set.problem->lacks_programs) return {materials.statements};
    std::erase_if(materials.solutions, [&](const ListedSolution& each) { return each.file == description.solution; });
    materials.solutions.insert(materials.solutions.begin(), {description.solution, "AC"});
    for (ListedSolution& solution : materials.solutions) solution.source = files.standalone(solution.file);
    return materials;
}

struct KnownProblems {
    std::mutex mutex;
    std::list<SetterProblem> all;
};

KnownProblems& known_problems() {
    static KnownProblems known;
    return known;
}

}  // namespace

Problem described_problem(const ProblemFiles& files) {
    const Description description = files.description();
    return {.name = files.name,
            .title = description.title.empty() ? files.name : description.title,
            .fingerprint = version_of(files),
            .input = description.input,
            .drawn_input = description.drawn_input,
            .generators = description.generators,
            .standard_max_side = description.limits.max_side,
            .standard_time_ms = description.limits.time_ms,
            .standard_memory_mib = description.limits.memory_mib,
            .call = description.call,
            .metrics = metrics_of(description),
            .has_mixed_answers = true,
            .comparison = description.comparison,
            .symmetries = description.symmetries,
            .step_name = "frame",
            .assets = files.files,
            .assets_place = files.place,
            .like = description.like,
            .is_trusted = false};
}

const Problem& runnable_problem(const ProblemFiles& files, StopToken stop) {
    const std::scoped_lock lock(known_problems().mutex);
    for (const SetterProblem& known : known_problems().all) {
        const Problem& problem = known.problem;
        if (problem.name == files.name && problem.assets == files.files && problem.is_trusted == files.is_trusted &&
            problem.fingerprint == version_of(files))
            return problem;
    }
    return known_problems().all.emplace_back(files, stop).problem;
}

std::vector<std::string> take_warnings() {
    const std::scoped_lock lock(known_problems().mutex);
    std::vector<std::string> warnings;
    for (const SetterProblem& known : known_problems().all)
        std::ranges::move(known.reference.programs().take_warnings(), std::back_inserter(warnings));
    return warnings;
}

bool has_problem_files(const Problem& problem) {
    return problem.assets.contains(std::string(description_file));
}

ProblemFiles files_of(const Problem& problem) {
    return {problem.name, problem.assets, problem.assets_place, problem.is_trusted};
}

Materials materials_of(const TestSet& set) {
    Materials materials = written_materials_of(set);
    for (auto& [language, statement] : materials.statements) statement.text = as_published(statement.text);
    return materials;
}

std::vector<Instance> read_sample(const Problem& problem, const std::string& file) {
    StrictReading reading = read_leniently(files_of(problem).at(file), problem, problem.standard_max_side);
    if (const auto* const violation = std::get_if<Violation>(&reading))
        throw InputError("the sample does not fit \"input\": {}", violation->describe(problem.assets_place + file));
    return std::get<std::vector<Instance>>(std::move(reading));
}

std::vector<TestCase> read_samples(const Problem& problem) {
    std::vector<TestCase> samples;
    const Description description = files_of(problem).description();
    for (const std::string& file : description.samples) {
        samples.push_back(
            {Case(make_records(problem, read_sample(problem, file))), true, "an example of the statement"});
        samples.back().set_origin(file);
    }
    return samples;
}

}  // namespace tilesmith::custom
