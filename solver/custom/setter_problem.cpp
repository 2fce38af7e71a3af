#include "solver/custom/setter_problem.hpp"

#include <list>
#include <mutex>

#include "solver/base/hash.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/faults.hpp"
#include "solver/custom/rating.hpp"
#include "solver/custom/reference.hpp"
#include "solver/custom/verification.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::custom {
namespace {

/// Of all that answers, metrics and scores depend on. A new statement or title leaves it as it is.
std::string fingerprint_of(const ProblemFiles& files, const Description& description) {
    Hash hash;
    hash.add(description.input_json);
    for (const std::string& metric : description.metrics) hash.add(metric);
    for (const ListedSolution& solution : description.solutions) hash.add(solution.expect);
    for (const std::string& file : description.programs()) {
        const run::ProgramSource source = files.program(file);
        hash.add(file).add(source.text);
        for (const auto& [name, text] : source.headers) hash.add(text);
    }
    for (const Validator& validator : description.validators)
        for (const std::string& argument : validator.arguments) hash.add(argument);
    if (description.checker.style == Checker::Style::kattis) hash.add("kattis");
    if (description.tolerance.value_or(0) > 0) hash.add(fmt::to_string(*description.tolerance));
    return hash.text();
}

Solver solver_of(const Reference& reference, const std::shared_ptr<const Faults>& faults) {
    Solver solver{.solve = std::bind_front(&Reference::solve, reference),
                  .answer_file = std::bind_front(&Reference::answer_file, reference),
                  .play = std::bind_front(&Reference::play, reference),
                  .rate = rate_by_strength,
                  .trace = std::bind_front(&Reference::trace, reference),
                  .answer_faults = std::bind_front(&Faults::answer, faults),
                  .compile_mutants = std::bind_front(&Faults::prepare, faults),
                  .verify = std::bind_front(verify_programs, reference)};
    const Description& description = reference.programs().description();
    if (!description.validators.empty()) solver.validate = std::bind_front(&Reference::validate, reference);
    if (!description.checker.file.empty())
        solver.check = [reference](FileView file, std::string_view expected, std::string_view given) {
            return have_same_tokens(expected, given) || reference.check(input_text(file), expected, given);
        };
    return solver;
}

}  // namespace

Problem described_problem(const ProblemFiles& files) {
    const Description description = files.description();
    return {.name = files.name,
            .title = description.title.empty() ? files.name : description.title,
            .fingerprint = fingerprint_of(files, description),
            .input = description.input,
            .standard_max_side = description.limits.max_side,
            .standard_time_ms = description.limits.time_ms,
            .standard_memory_mib = description.limits.memory_mib,
            .metrics = metrics_of(description),
            .has_mixed_answers = true,
            .tolerance = description.tolerance.value_or(0),
            .symmetries = description.symmetries,
            .step_name = "frame",
            .assets = files.files,
            .assets_place = files.place,
            .like = description.like};
}

const Problem& runnable_problem(const ProblemFiles& files, StopToken stop) {
    static std::mutex mutex;
    static std::list<Problem> problems;
    const std::scoped_lock lock(mutex);
    for (const Problem& known : problems)
        if (known.name == files.name && known.assets == files.files) return known;
    const auto programs = std::make_shared<const Programs>(files, stop);
    const auto faults = std::make_shared<const Faults>(programs);
    Problem& problem = problems.emplace_back(described_problem(files));
    problem.solver = solver_of(Reference(programs, problem), faults);
    problem.faults = FaultModels([faults] { return faults->models(); });
    return problem;
}

bool has_problem_files(const Problem& problem) {
    return problem.assets.contains(std::string(description_file));
}

ProblemFiles files_of(const Problem& problem) {
    return {problem.name, problem.assets, problem.assets_place};
}

Materials materials_of(const TestSet& set) {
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

std::vector<TestCase> read_samples(const Problem& problem) {
    const ProblemFiles files = files_of(problem);
    const Description description = files.description();
    std::vector<TestCase> samples;
    for (const std::string& file : description.samples) {
        StrictReading reading = read_leniently(files.at(file), problem, problem.standard_max_side);
        if (const auto* const violation = std::get_if<Violation>(&reading))
            throw InputError("the sample does not fit \"input\": {}", violation->describe(files.place + file));
        TestCase sample{Case(make_records(problem, std::get<std::vector<Instance>>(std::move(reading)))), true,
                        "an example of the statement"};
        sample.set_origin(file);
        const auto stated = files.answer_file_of(file);
        if (stated && !problem.accepts(sample.records(), sample.answer(), trimmed(files.at(*stated))))
            throw InputError("{0}{1} says '{2}', but on {0}{3}, {0}{4} prints '{5}'", files.place, *stated,
                             excerpt(single_spaced(files.at(*stated))), file, description.solution,
                             excerpt(single_spaced(sample.answer())));
        samples.push_back(std::move(sample));
    }
    return samples;
}

}  // namespace tilesmith::custom
