#include "solver/custom/reference.hpp"

#include <algorithm>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/failure.hpp"
#include "solver/custom/reports.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::custom {
namespace {

std::vector<run::BatchRun> runs_on(const std::vector<std::string>& inputs) {
    std::vector<run::BatchRun> runs;
    runs.reserve(inputs.size());
    for (const std::string& input : inputs) runs.push_back({input});
    return runs;
}

/// One line of what a validator or a checker said.
std::string last_words(const run::RunResult& result) {
    const std::string_view said = trimmed(trimmed(result.errors).empty() ? result.output : result.errors);
    return said.empty() ? "" : ": " + abbreviated(said.substr(said.rfind('\n') + 1), longest_quoted_line);
}

}  // namespace

std::vector<Metric> metrics_of(const Description& description) {
    std::vector<Metric> metrics;
    for (const std::string& name : description.metrics)
        metrics.push_back({name, fmt::format("what the reference reports as @{}", name)});
    for (const Value& value : description.input.values)
        if (!is_side(value.name)) metrics.push_back({value.name, fmt::format("the value {} of the input", value.name)});
    metrics.push_back({"kinds", "different kinds of tile"});
    metrics.push_back(
        {"work", "the steps that the reference takes, where they can be counted", /*varies_by_toolchain=*/true});
    return metrics;
}

run::RunResult Reference::run(const std::string& input) const {
    return programs_->reference().run(input, {.time_ms = programs_->patience_ms(input.size())});
}

void Reference::fail(std::vector<Instance> file, const run::RunResult& result) const {
    // A program that hangs would take its whole time on every smaller input too.
    constexpr int hanging_ms = 200;
    const auto recurs = [programs = programs_, hangs = result.timed_out()](const std::string& input) {
        const run::RunResult again =
            programs->reference().run(input, {.time_ms = hangs ? hanging_ms : programs->patience_ms(input.size())});
        return !again.succeeded() && again.timed_out() == hangs;
    };
    const std::string& solution = programs_->description().solution;
    const auto describe = [self = *this, solution](const std::string& input) {
        const run::RunResult again = self.run(input);
        if (again.succeeded()) return std::string();
        const auto report = again.timed_out() ? std::nullopt : self.programs().sanitizer_report(input);
        return self.programs().describe_ending(solution, again) + (report ? "\n    " + *report : "");
    };
    throw ProgramFailure(programs_->describe_ending(solution, result), problem_, std::move(file), recurs, describe);
}

std::vector<run::RunResult> Reference::run_each(std::span<const Instance* const> instances, run::BatchMode mode,
                                                std::vector<std::size_t>* sizes) const {
    std::vector<std::string> inputs;
    mode.time_ms = 0;
    for (const Instance* instance : instances) {
        inputs.push_back(input_text(problem_.input, *instance));
        mode.time_ms = std::max(mode.time_ms, programs_->patience_ms(inputs.back().size()));
        if (sizes) sizes->push_back(inputs.back().size());
    }
    mode.stops_at_failure = true;
    const std::vector<run::BatchRun> runs = runs_on(inputs);
    std::vector<run::RunResult> results;
    while (results.size() < runs.size()) {
        std::ranges::move(programs_->reference().run(std::span(runs).subspan(results.size()), mode),
                          std::back_inserter(results));
        if (results.back().succeeded()) continue;
        // Only what goes wrong in a process of its own is the reference's fault.
        const std::size_t index = results.size() - 1;
        if (!mode.isolated) results[index] = run(inputs[index]);
        if (!results[index].succeeded()) fail({*instances[index]}, results[index]);
    }
    return results;
}

Outcome Reference::outcome_of(const Instance& instance, const run::RunResult& result) const {
    const Description& description = programs_->description();
    Outcome outcome{as_answer(result.output, problem_.input.alphabet)};
    const auto reported = read_reported(description.metrics.empty() ? std::string_view() : result.errors);
    for (const std::string& name : description.metrics) {
        const auto found = reported.find(name);
        const auto number = found == reported.end() ? std::optional<std::int64_t>(0) : answer_as_number(found->second);
        if (!number)
            throw InputError("{}{} reports '@{} {}', but a metric is a whole number", programs_->files().place,
                             description.solution, name, excerpt(found->second));
        outcome.metrics.push_back(
            static_cast<int>(std::clamp<std::int64_t>(*number, -Range::unbounded, Range::unbounded)));
    }
    outcome.metrics.insert(outcome.metrics.end(), instance.values.begin(), instance.values.end());
    outcome.metrics.push_back(static_cast<int>(problem_.input.alphabet.kinds_on(instance.board).size()));
    outcome.metrics.push_back(static_cast<int>(std::min<std::int64_t>(result.steps, Range::unbounded)));
    return outcome;
}

void Reference::solve(std::span<Record> records) const {
    std::vector<const Instance*> instances;
    for (const Record& record : records) instances.push_back(&record);
    const auto results = run_each(instances, {.with_errors = !programs_->description().metrics.empty()});
    for (std::size_t index = 0; index < records.size(); ++index)
        records[index].outcome = outcome_of(records[index], results[index]);
}

std::vector<Trace> Reference::trace(std::span<const Instance> instances, bool with_branches) const {
    const Description& description = programs_->description();
    std::vector<Trace> traces(instances.size());
    if (!description.validators.empty()) {
        std::vector<std::string> inputs;
        for (const Instance& instance : instances) inputs.push_back(input_text(problem_.input, instance));
        const run::BatchProgram& validator = programs_->at(description.validators.front().file);
        const auto results =
            validator.run(runs_on(inputs), {.isolated = false, .time_ms = programs_->long_patience_ms()});
        for (std::size_t index = 0; index < traces.size(); ++index)
            traces[index] = {.refusal = refusal_in(results[index]).value_or(""),
                             .cost = validator.cost_of(results[index], inputs[index].size())};
    }
    std::vector<const Instance*> valid;
    for (std::size_t index = 0; index < traces.size(); ++index)
        if (traces[index].refusal.empty()) valid.push_back(&instances[index]);
    std::vector<std::size_t> sizes;
    auto results = run_each(
        valid, {.isolated = false, .with_errors = !description.metrics.empty(), .with_branches = with_branches},
        &sizes);
    for (std::size_t index = 0; index < valid.size(); ++index) {
        Trace& trace = traces[valid[index] - instances.data()];
        trace.outcome = outcome_of(*valid[index], results[index]);
        trace.cost += programs_->reference().cost_of(results[index], sizes[index]);
        trace.branches = std::move(results[index].branches);
    }
    return traces;
}

std::string Reference::answer_file(FileView file) const {
    const run::RunResult result = run(input_text(file));
    if (!result.succeeded()) fail({file.begin(), file.end()}, result);
    return as_answer(result.output, problem_.input.alphabet);
}

Play Reference::play(const Instance& instance) const {
    const Instance* const only = &instance;
    return {.frames = read_frames(run_each({&only, 1}, {}).front().errors, problem_.input, instance.board)};
}

std::optional<std::string> Reference::refusal_in(const run::RunResult& result) const {
    constexpr int valid_on_kattis = 42;
    if (result.succeeded() || (result.ending == run::RunResult::Ending::exited && result.code == valid_on_kattis))
        return std::nullopt;
    return fmt::format("{}{} refuses it{}", programs_->files().place, programs_->description().validators.front().file,
                       last_words(result));
}

std::optional<std::string> Reference::validate(const std::string& input) const {
    return refusal_in(programs_->at(programs_->description().validators.front().file)
                          .run(input, {.time_ms = programs_->long_patience_ms()}));
}

bool Reference::check(const std::string& input, std::string_view expected, std::string_view given) const {
    const std::string& file = programs_->description().checker.file;
    const run::BatchProgram& checker = programs_->at(file);
    if (!checker.takes_arguments())
        throw InputError("{}{}: a checker must be C, C++, Python, JavaScript or an executable",
                         programs_->files().place, file);
    return checker
        .run_on_files({input, fmt::format("{}\n", given), fmt::format("{}\n", expected)}, programs_->long_patience_ms())
        .succeeded();
}

bool Reference::accepts(const std::string& input, std::string_view expected, std::string_view given) const {
    return have_same_tokens(expected, given) ||
           (!programs_->description().checker.file.empty() && check(input, expected, given));
}

}  // namespace tilesmith::custom
