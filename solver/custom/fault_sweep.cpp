#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "solver/base/in_order.hpp"
#include "solver/custom/faults.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::custom {

// What Faults does for a finished set: it runs the few models that are left on every case.

std::vector<Faults::Model> Faults::made_quicker(std::span<const int> models) const {
    std::vector<Model> quicker;
    for (const int model : models) quicker.push_back(models_[model]);
    for (const Unit& unit : units_) {
        std::vector<Model*> switched;
        for (Model& model : quicker)
            if (unit.rebuild && model.program == unit.path.program) switched.push_back(&model);
        // Models are in the order of the text, but the new program numbers them in the order of their variants.
        std::ranges::sort(switched, {}, &Model::variant);
        std::vector<int> variants(switched.size());
        std::ranges::transform(switched, variants.begin(), &Model::variant);
        const ProgramPointer program = switched.empty() ? nullptr : unit.rebuild(variants);
        if (!program || !fastest_path(programs_, program, witnesses_for(unit.file)).program) continue;
        for (int variant = 1; Model* const model : switched) {
            model->program = program;
            model->variant = variant++;
        }
    }
    return quicker;
}

std::vector<FaultFindings> Faults::sweep(std::span<const FileView> files, std::span<const int> models,
                                         std::int64_t budget, const Task& task) const {
    prepare(task);
    std::multimap<std::int64_t, std::size_t> cheapest_first;
    for (std::size_t file = 0; file < files.size(); ++file)
        cheapest_first.emplace(reference_.cost_of(files[file]), file);
    const std::vector<Model> quicker = made_quicker(models);
    using Results = std::vector<std::optional<bool>>;
    std::vector<FaultFindings> findings(files.size());
    Progress progress(task, "mutants swept", std::ssize(models));
    InOrder<Results> work(task.jobs, [&, model = models.begin()](Results fails) mutable {
        for (std::size_t file = 0; file < files.size(); ++file)
            if (fails[file].value_or(true))
                (fails[file] ? findings[file].catches : findings[file].not_tried).push_back(*model);
        ++model;
        progress.advance();
    });
    for (std::size_t column = 0; column < models.size(); ++column) {
        const Model& model = quicker[column];
        constexpr int gain_without_steps = 2;
        const int gain = model.program == models_[models[column]].program ? 1 : gain_without_steps;
        // A narrowed type or array is a program of its own, and shows on nothing but a large case.
        constexpr int budgets_for_every_case = 3;
        const std::int64_t share =
            model.variant == 0 ? budgets_for_every_case * budget : gain * budget / std::ssize(models);
        work.submit([&, left = share]() mutable {
            Results fails(files.size());
            for (const auto& [cost, file] : cheapest_first) {
                if (left <= 0 || (fails[file] = fails_in_the_end(model, files[file], cost)).value_or(true)) break;
                left -= cost;
            }
            return fails;
        });
    }
    work.finish();
    return findings;
}

std::optional<bool> Faults::fails_in_the_end(const Model& model, FileView file, std::int64_t cost) const {
    const std::string input = input_text(file);
    const std::string expected = reference_.problem().answer_of(file);
    const Unit& unit = units_[model.unit];
    const run::Program& program = model.program ? *model.program : *unit.path.program;
    const auto run_as = [&](int variant) {
        const run::Run one{input, variant};
        run::RunOptions options = options_for(std::max(unit.path.sharing, run::Sharing::runtime), {&input, 1});
        constexpr std::int64_t slowdown = 6;
        if (model.program) limit_time(options, slowdown * cost);
        return printed_by(program.run({&one, 1}, options).front());
    };
    const Printed printed = run_as(model.variant);
    const bool fails = is_failure(file, expected, printed);
    // Unless the unchanged program is right here, a failure means nothing.
    if (printed == not_tried ||
        (fails && (model.variant == 0 ? printed == times_out : is_failure(file, expected, run_as(0)))))
        return std::nullopt;
    return fails;
}

std::vector<SlowProgram> Faults::time_slow_programs(std::span<const FileView> files, std::span<const int> models,
                                                    std::int64_t budget, const Task& task) const {
    const auto time = [&](SlowProgram slow, const FastPath& path, int variant) {
        constexpr int fewest_files = 15;
        std::int64_t left = slow.is_listed ? budget : budget / 4;
        const std::int64_t most_steps = path.program->steps_for(left / fewest_files) + 1;
        for (std::size_t file = 0; file < files.size() && left > 0 && path.program->counts_steps(); ++file) {
            const std::string input = input_text(files[file]);
            const run::Run one{input, variant, most_steps};
            const run::RunResult result = path.program->run({&one, 1}, options_for(path.sharing, {&input, 1})).front();
            slow.steps.push_back(std::min(result.steps, most_steps));
            left -= path.cost_of(result, input.size());
        }
        return slow;
    };
    std::vector<SlowProgram> all;
    InOrder<SlowProgram> work(task.jobs, [&](SlowProgram slow) { all.push_back(std::move(slow)); });
    for (const int index : models)
        if (const Model& model = models_[index]; model.program)
            work.submit([&] {
                return time({"a careless variant"}, {model.program, units_[model.unit].path.sharing}, model.variant);
            });
    for (const ListedSolution& listed : programs_.description().solutions) {
        if (listed.expect != "TLE" && listed.expect != "FAIL") continue;
        work.submit([&] {
            return time({listed.file, true},
                        fastest_path(programs_, listed.file, run::Flavour::plain, witnesses_for(listed.file)), 0);
        });
    }
    work.finish();
    return all;
}

}  // namespace tilesmith::custom
