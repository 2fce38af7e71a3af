#include "solver/custom/faults.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <thread>

#include "solver/base/in_order.hpp"
#include "solver/custom/reports.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::custom {
namespace {

// Compiling takes some tens of milliseconds per mutant, and a second or two per unit for its headers.
constexpr std::size_t mutants_of_reference = 200;
constexpr std::size_t mutants_of_other_solution = 50;
constexpr std::size_t most_mutated_solutions = 3;
constexpr std::size_t mutants_per_unit = 100;

// Costs, in microseconds. A file on which one run costs more is not tried, and on others as many mutants as the unit's
// share pays for. The further solutions may be in a much slower language.
constexpr std::int64_t dearest_run_of_reference = 500'000;
constexpr std::int64_t dearest_run_of_other = 30'000;
constexpr std::int64_t share_of_unit_per_file = 120'000;

/// A mutant that takes this many times the steps of its original, and the spare ones, is taken to hang.
constexpr std::int64_t hanging_slowdown = 6;
constexpr std::int64_t spare_cost = 100;

std::string printed_by(const run::RunResult& result, const Alphabet& alphabet) {
    if (result.succeeded()) return as_answer(result.output, alphabet);
    return std::string(result.timed_out() ? times_out : crashes);
}

/// For callers that did not prepare the faults with a task of their own.
Task on_all_cores() {
    return {.jobs = static_cast<int>(std::thread::hardware_concurrency())};
}

}  // namespace

void Faults::add_mutants(const std::string& file, const MutantBuild& build) const {
    const bool is_reference = file == programs_->description().solution;
    units_.push_back(
        {build.program.get(), build.program, true, is_reference ? dearest_run_of_reference : dearest_run_of_other});
    const std::string source = programs_->files().program(file).text;
    for (int index = 0; index < std::ssize(build.mutations); ++index) {
        const Mutation& mutation = build.mutations[index];
        const std::string place =
            fmt::format("{}:{}", std::filesystem::path(file).filename().string(), mutation.line_in(source));
        const auto is_on_line = [&](const Model& model) { return model.name.starts_with(place + '.'); };
        models_.push_back({fmt::format("{}.{}", place, std::ranges::count_if(models_, is_on_line) + 1),
                           mutation.describe(source), static_cast<int>(units_.size()) - 1, index + 1});
    }
}

void Faults::compile(const Task& task) const {
    const Description& description = programs_->description();
    std::vector<std::string> right{description.solution};
    for (const ListedSolution& solution : description.solutions)
        if (solution.is_right() && right.size() < most_mutated_solutions &&
            std::ranges::count(right, solution.file) == 0)
            right.push_back(solution.file);

    Progress progress(task, "programs compiled");
    std::vector<std::pair<std::string, std::vector<Mutation>>> batches;
    InOrder<std::pair<std::string, std::vector<Mutation>>> choosers(task.jobs, [&](const auto& chosen) {
        const auto& [file, mutations] = chosen;
        const std::size_t units = (mutations.size() + mutants_per_unit - 1) / mutants_per_unit;
        for (std::size_t unit = 0; unit < units; ++unit)
            batches.emplace_back(file, std::vector(mutations.begin() + std::ssize(mutations) * unit / units,
                                                   mutations.begin() + std::ssize(mutations) * (unit + 1) / units));
        progress.advance();
    });
    // A program that does not compile is reported by `at`, and not as a hundred mutants that do not.
    for (const std::string& file : right)
        choosers.submit([&] {
            programs_->at(file);
            const std::size_t most = file == description.solution ? mutants_of_reference : mutants_of_other_solution;
            return std::pair(file, choose_mutations(programs_->builder(), programs_->files().program(file),
                                                    description.limits.max_side, most));
        });
    choosers.finish();

    InOrder<std::pair<std::string, std::vector<MutantBuild>>> builders(task.jobs, [&](const auto& built) {
        for (const MutantBuild& build : built.second) add_mutants(built.first, build);
        progress.advance();
    });
    for (const auto& batch : batches)
        builders.submit([&] {
            return std::pair(batch.first, build_mutants(programs_->builder(), programs_->files().program(batch.first),
                                                        batch.second));
        });
    std::vector<std::string> wrong;
    for (const ListedSolution& solution : description.solutions)
        if (solution.expect == "WA" || solution.expect == "RE") wrong.push_back(solution.file);
    for (const std::string& file : wrong)
        builders.submit([&] {
            programs_->at(file);
            return std::pair(file, std::vector<MutantBuild>{});
        });
    builders.finish();
    for (const std::string& file : wrong) {
        units_.push_back({&programs_->at(file), nullptr, false, dearest_run_of_reference});
        models_.push_back({file, "the wrong solution " + file, static_cast<int>(units_.size()) - 1, 0});
    }
}

void Faults::prepare(const Task& task) const {
    const std::scoped_lock lock(mutex_);
    if (is_compiled_) return;
    units_.clear();
    models_.clear();
    compile(task);
    is_compiled_ = true;
}

std::vector<FaultModel> Faults::models() const {
    prepare(on_all_cores());
    std::vector<FaultModel> all;
    for (int index = 0; index < std::ssize(models_); ++index) {
        const auto answers = [this, index](std::span<const FileView> files) {
            std::vector<std::string> printed;
            for (std::vector<std::string>& row : answer(files, {&index, 1}).printed)
                printed.push_back(std::move(row.front()));
            return printed;
        };
        const Model& model = models_[index];
        all.push_back({model.name, model.summary, answers, {}, units_[model.unit].has_original});
    }
    return all;
}

void Faults::answer_in(const Unit& unit, const std::vector<std::string>& inputs, std::span<const int> models,
                       const std::vector<std::size_t>& columns, FaultAnswers& answers) const {
    const run::BatchProgram& program = *unit.program;
    const Alphabet& alphabet = programs_->description().input.alphabet;
    const run::BatchMode mode{.isolated = false, .with_errors = false, .time_ms = programs_->short_patience_ms()};
    std::vector<run::BatchRun> runs;
    runs.reserve(inputs.size());
    for (const std::string& input : inputs) runs.push_back({input, 0, program.steps_for(unit.dearest_run)});
    const std::vector<run::RunResult> originals = program.run(runs, mode);

    runs.clear();
    std::vector<std::string*> slots;
    for (std::size_t file = 0; file < inputs.size(); ++file) {
        const run::RunResult& original = originals[file];
        const std::int64_t cost = program.cost_of(original, inputs[file].size());
        answers.cost += cost;
        if (!unit.has_original && !original.timed_out())
            for (const std::size_t column : columns) answers.printed[file][column] = printed_by(original, alphabet);
        if (!unit.has_original || !original.succeeded()) continue;
        const auto tried =
            static_cast<std::size_t>(std::clamp<std::int64_t>(share_of_unit_per_file / cost, 1, std::ssize(columns)));
        for (std::size_t turn = 0; turn < tried; ++turn) {
            const std::size_t column = columns[turn * columns.size() / tried];
            runs.push_back({inputs[file], models_[models[column]].variant,
                            hanging_slowdown * original.steps + program.steps_for(spare_cost)});
            slots.push_back(&answers.printed[file][column]);
        }
    }
    const std::vector<run::RunResult> results = program.run(runs, mode);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        *slots[index] = printed_by(results[index], alphabet);
        answers.cost += program.cost_of(results[index], runs[index].input.size());
    }
}

FaultAnswers Faults::answer(std::span<const FileView> files, std::span<const int> models) const {
    prepare(on_all_cores());
    FaultAnswers answers{std::vector(files.size(), std::vector(models.size(), std::string(unknown)))};
    std::vector<std::string> inputs;
    for (const FileView file : files) inputs.push_back(input_text(file));
    std::map<int, std::vector<std::size_t>> columns_by_unit;
    for (std::size_t column = 0; column < models.size(); ++column)
        columns_by_unit[models_[models[column]].unit].push_back(column);
    for (const auto& [unit, columns] : columns_by_unit) answer_in(units_[unit], inputs, models, columns, answers);
    return answers;
}

}  // namespace tilesmith::custom
