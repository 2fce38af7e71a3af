#include "solver/custom/faults.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "solver/base/hash.hpp"
#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/reports.hpp"
#include "solver/model/input_text.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

constexpr std::size_t mutants_of_reference = 200;
constexpr std::size_t mutants_of_other_solution = 50;
constexpr std::size_t most_mutated_solutions = 3;

// Costs, in microseconds. A file on which one run costs more is not tried, and on others as many mutants as the unit's
// share pays for. The further solutions may be in a much slower language.
constexpr std::int64_t dearest_run_of_wrong_solution = 3'000'000;
constexpr std::int64_t dearest_run_of_reference = 125'000;
constexpr std::int64_t dearest_run_of_other = 30'000;
constexpr std::int64_t share_of_unit_per_file = 60'000;
/// With fewer, a score would say nothing.
constexpr std::int64_t fewest_tried = 4;

/// A mutant that takes this many times the steps of its original, and the spare ones, is taken to hang.
constexpr std::int64_t hanging_slowdown = 6;
constexpr std::int64_t spare_cost = 100;

/// The longest side of the first grid, or else the greatest of any size.
int longest_size(const InputFormat& format) {
    std::int64_t longest = std::max({format.rows.hi, format.cols.hi, 1});
    for (const schema::Traits& traits : format.tree->traits)
        if (!format.grid && traits.is_size) longest = std::max(longest, traits.widest.hi);
    return static_cast<int>(std::min(longest, schema::most_bytes));
}

}  // namespace

Printed Faults::printed_by(const run::RunResult& result) const {
    if (!result.has_started) return not_tried;
    if (result.succeeded()) return as_answer(result.output, programs_.description().input.alphabet);
    return result.timed_out() ? times_out : crashes;
}

std::vector<Witness> Faults::witnesses_for(const std::string& file) const {
    if (file == programs_.description().solution) return reference_.witnesses();
    std::vector<Witness> witnesses;
    for (const Witness& known : reference_.witnesses()) {
        run::RunResult plain = programs_.plain(file)->run(known.input, programs_.run_options(known.input.size()));
        if (plain.timed_out()) break;
        if (plain.succeeded()) witnesses.push_back({known.input, std::move(plain)});
    }
    return witnesses;
}

Faults::Found Faults::find_mutants(const std::string& file, int jobs) const {
    const Description& description = programs_.description();
    const bool is_reference = file == description.solution;
    run::BuildOptions options = programs_.build_options(run::Flavour::mutants);
    options.standard = programs_.plain(file)->parts().launch.standard;
    MutantFamily family = build_mutants(
        programs_.source(file), options,
        {is_reference ? mutants_of_reference : mutants_of_other_solution, longest_size(description.input), jobs});
    const FastPath path =
        family.mutants.empty() ? FastPath{} : fastest_path(programs_, family.original, witnesses_for(file));
    if (!path.obstacle.empty()) {
        family.mutants.clear();
        family.shortfall = "built as they are, but with no change, it " + path.obstacle;
    }
    // A further solution is listed to be compared, whatever its language.
    if (!family.shortfall.empty() && (is_reference || run::has_flavour(file, run::Flavour::mutants)))
        programs_.warn("mutants " + file, fmt::format("{} has {} mutants: {}", programs_.name_of(file),
                                                      family.mutants.empty() ? "no" : "few", family.shortfall));
    return {
        {file, path, true, is_reference ? dearest_run_of_reference : dearest_run_of_other, std::move(family.rebuild)},
        std::move(family.mutants)};
}

Faults::Found Faults::find_wrong_solution(const std::string& file) const {
    programs_.plain(file);
    return {{file, fastest_path(programs_, file, run::Flavour::plain, witnesses_for(file)), false,
             dearest_run_of_wrong_solution}};
}

void Faults::add(Found found) const {
    const int unit = static_cast<int>(units_.size());
    const std::string& file = units_.emplace_back(std::move(found.unit)).file;
    if (!units_.back().is_right) models_.push_back({file, "the wrong solution " + file, unit});
    const std::string source = programs_.files().program(file).text;
    for (const auto& [mutation, program, variant] : found.mutants) {
        const std::string change = valid_utf8(mutation.describe(source));
        // An edit to another line leaves the name as it is.
        constexpr std::size_t digits = 5;
        std::string name;
        for (Hash hash = Hash().add(change); name.empty() || std::ranges::count(models_, name, &Model::name) > 0;
             hash.add("again"))
            name = fmt::format("{}:{}", std::filesystem::path(file).filename().string(), hash.text().substr(0, digits));
        models_.push_back({name, fmt::format("line {}: {}", mutation.line_in(source), change), unit, program, variant,
                           mutation.edit_in(source, file)});
    }
}

void Faults::prepare(const Task& task) const {
    const std::scoped_lock lock(mutex_);
    if (is_compiled_) return;
    units_.clear();
    models_.clear();
    reference_.prepare(task);
    const Description& description = programs_.description();
    std::vector<std::string> right{description.solution};
    for (const ListedSolution& solution : description.solutions)
        if (solution.is_right() && right.size() < most_mutated_solutions &&
            std::ranges::count(right, solution.file) == 0)
            right.push_back(solution.file);

    Progress progress(task, "programs compiled");
    InOrder<Found> work(task.jobs, [&](Found found) {
        add(std::move(found));
        progress.advance();
    });
    for (const std::string& file : right) work.submit([&] { return find_mutants(file, task.jobs); });
    for (const ListedSolution& solution : description.solutions)
        if (solution.expect == "WA" || solution.expect == "RE")
            work.submit([&] { return find_wrong_solution(solution.file); });
    work.finish();
    is_compiled_ = true;
}

std::vector<FaultModel> Faults::models() const {
    prepare(on_all_cores());
    std::vector<FaultModel> all;
    for (int index = 0; index < std::ssize(models_); ++index) {
        const auto answers = [this, index](std::span<const FileView> files) {
            std::vector<Printed> printed;
            for (std::vector<Printed>& row : answer(files, {&index, 1}).printed)
                printed.push_back(std::move(row.front()));
            return printed;
        };
        const Model& model = models_[index];
        all.push_back({.name = model.name,
                       .summary = model.summary,
                       .answers = answers,
                       .may_be_equivalent = units_[model.unit].is_right,
                       .edit = model.edit});
    }
    return all;
}

run::RunOptions Faults::options_for(run::Sharing sharing, std::span<const std::string> inputs) const {
    run::RunOptions options =
        programs_.run_options(std::ranges::max_element(inputs, {}, &std::string::size)->size(), sharing);
    options.allowance.errors_kept = 0;
    return options;
}

void Faults::limit_time(run::RunOptions& options, std::int64_t cost) {
    constexpr std::int64_t spare_ms = 1000;
    options.allowance.ms = static_cast<int>(std::min<std::int64_t>(options.allowance.ms, spare_ms + cost / 1000));
}

// Unless the unchanged program is right on a file, what its mutants print there means nothing.
std::vector<Faults::Baseline> Faults::baselines(const Unit& unit, std::span<const FileView> files,
                                                const std::vector<std::string>& inputs) const {
    std::vector<run::Run> runs;
    runs.reserve(inputs.size());
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        // The reference's cost is known, so where that is too high, the first step can end the run.
        const bool is_too_dear =
            unit.file == programs_.description().solution && reference_.cost_of(files[index]) > unit.dearest_run;
        runs.push_back({inputs[index], 0, is_too_dear ? 1 : unit.path.program->steps_for(unit.dearest_run)});
    }
    std::vector<Baseline> found;
    for (run::RunResult& result : unit.path.program->run(runs, options_for(unit.path.sharing, inputs)))
        found.push_back({std::move(result), unit.path});
    for (std::size_t index = 0; unit.is_right && index < found.size(); ++index) {
        auto& [result, path] = found[index];
        const std::string expected = reference_.problem().answer_of(files[index]);
        while (path.program && !result.timed_out() &&
               !(result.succeeded() && reference_.rule_on(inputs[index], expected, result.output).is_right))
            if ((path = path.slower()).program)
                result = std::move(path.program->run({&runs[index], 1}, options_for(path.sharing, inputs)).front());
        if (!path.program)
            require(reference_.agrees_with(unit.file), reference_.problem(),
                    std::vector<Instance>(files[index].begin(), files[index].end()), inputs[index]);
    }
    return found;
}

void Faults::answer_in(const Unit& unit, std::span<const FileView> files, const std::vector<std::string>& inputs,
                       std::span<const int> models, const std::vector<std::size_t>& columns,
                       FaultAnswers& answers) const {
    struct Batch {
        std::vector<run::Run> runs;
        std::vector<Printed*> slots;
        std::int64_t dearest_original = 0;
    };
    std::map<std::pair<const run::Program*, run::Sharing>, Batch> batches;
    const std::vector<Baseline> originals = baselines(unit, files, inputs);
    for (std::size_t file = 0; file < inputs.size(); ++file) {
        const auto& [original, path] = originals[file];
        const std::int64_t cost = unit.path.cost_of(original, inputs[file].size());
        answers.cost += cost;
        if (!unit.is_right && !original.timed_out())
            for (const std::size_t column : columns) answers.printed[file][column] = printed_by(original);
        if (!unit.is_right || !path.program || !original.succeeded()) continue;
        const auto tried = static_cast<std::size_t>(
            std::min<std::int64_t>(std::max(share_of_unit_per_file / cost, fewest_tried), std::ssize(columns)));
        for (std::size_t turn = 0; turn < tried; ++turn) {
            const std::size_t column = columns[(2 * turn + 1) * columns.size() / (2 * tried)];
            const Model& model = models_[models[column]];
            Batch& batch = batches[{model.program.get(), path.sharing}];
            batch.runs.push_back(
                {inputs[file], model.variant, hanging_slowdown * original.steps + path.program->steps_for(spare_cost)});
            batch.slots.push_back(&answers.printed[file][column]);
            batch.dearest_original = std::max(batch.dearest_original, cost);
        }
    }
    for (const auto& [way, batch] : batches) {
        const auto& [program, sharing] = way;
        // A loop inside a library takes no steps, so only the time can end it.
        constexpr std::int64_t error_of_cost = 20;
        run::RunOptions options = options_for(sharing, inputs);
        limit_time(options, error_of_cost * hanging_slowdown * batch.dearest_original);
        const std::vector<run::RunResult> results = program->run(batch.runs, options);
        for (std::size_t index = 0; index < results.size(); ++index) {
            *batch.slots[index] = printed_by(results[index]);
            answers.cost += program->cost_of(results[index], batch.runs[index].input.size(), sharing);
        }
    }
}

FaultAnswers Faults::answer(std::span<const FileView> files, std::span<const int> models) const {
    prepare(on_all_cores());
    FaultAnswers answers{std::vector(files.size(), std::vector(models.size(), not_tried))};
    std::vector<std::string> inputs;
    for (const FileView file : files) inputs.push_back(input_text(file));
    std::map<int, std::vector<std::size_t>> columns_by_unit;
    for (std::size_t column = 0; column < models.size(); ++column)
        columns_by_unit[models_[models[column]].unit].push_back(column);
    for (const auto& [unit, columns] : columns_by_unit)
        answer_in(units_[unit], files, inputs, models, columns, answers);
    return answers;
}

}  // namespace tilesmith::custom
