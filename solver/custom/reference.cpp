#include "solver/custom/reference.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/names.hpp"
#include "solver/custom/reports.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "solver/schema/text.hpp"

namespace tilesmith::custom {
namespace {

std::pair<std::string, std::string> shown_apart(std::string_view a, std::string_view b) {
    const auto in_quotes = [](const std::string& words) {
        return words.empty() ? "nothing" : fmt::format("'{}'", words);
    };
    const auto [first, second] = quoted_apart(single_spaced(a), single_spaced(b));
    return {in_quotes(first), in_quotes(second)};
}

/// An exception in another thread leaves the exit status at 0, and the answer unfinished.
bool has_failed(const run::RunResult& result) {
    return !result.succeeded() || result.has_raised;
}

/// Empty if the answer keeps the promises about it.
std::string broken_by_answer(const InputFormat& format, const Instance& instance, const std::string& answer) {
    try {
        if (promises_answers(format)) read_board(*format.tree, instance.text->bytes, &answer);
        return {};
    } catch (const schema::Violation& violation) {
        return violation.cause;
    }
}

}  // namespace

std::vector<Metric> metrics_of(const Description& description) {
    std::vector<Metric> metrics;
    for (const std::string& name : description.metrics)
        metrics.push_back(
            {.name = name, .help = fmt::format("what the reference reports as @{}", name), .is_reported = true});
    std::vector<std::string> columns = description.metrics;
    for (const int variable : description.input.values) {
        const schema::Variable& value = description.input.tree->variables[variable];
        if (value.type != schema::Type::number || !is_free_for_column(value.name, columns)) continue;
        columns.push_back(value.name);
        metrics.push_back({.name = value.name,
                           .help = fmt::format("the value {} of the input", value.name),
                           .variable = variable,
                           .is_option = is_free_for_option(value.name)});
    }
    if (description.input.grid) metrics.push_back({"kinds", "different kinds of tile"});
    metrics.push_back(
        {"work", "the steps that the reference takes, where they can be counted", /*varies_by_toolchain=*/true});
    return metrics;
}

Reference::Reference(ProblemFiles files, const Problem& problem, StopToken stop)
    : programs_(std::move(files), stop), problem_(problem) {}

// A judge does not fix the order of a Python set. Where there is a checker, another order may be right too.
int Reference::hash_seed_for(int attempt) const {
    return programs_.description().checker.file.empty() ? attempt : 0;
}

run::RunResult Reference::run_plainly(const std::string& file, const std::string& input, int attempt) const {
    run::RunOptions options = programs_.run_options(input.size());
    options.hash_seed = hash_seed_for(attempt);
    options.allowance.errors_kept = run::Allowance{}.errors_kept;
    return programs_.plain(file)->run(input, options);
}

run::RunResult Reference::sound_run(std::span<const Instance> file, const std::string& input) const {
    const std::string& solution = programs_.description().solution;
    const run::Program& program = *programs_.plain(solution);
    run::RunResult result = run_plainly(solution, input);
    if (has_failed(result)) {
        const auto recurs = [this, &program, hangs = result.timed_out()](const std::string& other) {
            // A program that hangs would take its whole time on every smaller input too.
            constexpr int hanging_ms = 200;
            run::RunOptions options = programs_.run_options(other.size());
            if (hangs) options.allowance.ms = hanging_ms;
            const run::RunResult again = program.run(other, options);
            return has_failed(again) && again.timed_out() == hangs;
        };
        const auto describe = [this, &solution](const std::string& other) {
            const run::RunResult again = run_plainly(solution, other);
            if (!has_failed(again)) return std::string();
            const auto report = again.timed_out() ? std::nullopt : sanitizers_.finding(other, /*has_crashed=*/true);
            return programs_.describe_ending(solution, again) + (report ? "\n    " + *report : "");
        };
        throw ProgramFailure(programs_.describe_ending(solution, result), problem_, {file.begin(), file.end()}, recurs,
                             describe);
    }
    const Check is_clean = [this](const std::string& other) -> std::optional<std::string> {
        const auto report = sanitizers_.finding(other);
        if (!report) return std::nullopt;
        return "the reference has undefined behaviour, so its answers cannot be trusted\n    " + *report;
    };
    require(is_clean, problem_, file, input);
    return result;
}

void Reference::require_one_answer(std::span<const Instance> file, const std::string& input, bool waits) const {
    const std::string& solution = programs_.description().solution;
    const Check gives_one_answer = [this, &solution, waits](const std::string& text) -> std::optional<std::string> {
        const run::RunResult first = run_plainly(solution, text);
        if (waits) std::this_thread::sleep_for(std::chrono::seconds(1));
        // A coin that the reference tosses would fall alike every other time.
        constexpr int repeats = 8;
        for (int attempt = 1; attempt <= repeats; ++attempt) {
            const run::RunResult again = run_plainly(solution, text, attempt);
            if (is_same_result(first, again)) continue;
            const auto [one, other] = shown_apart(first.output, again.output);
            return fmt::format("{} gives two answers for one input: {}, and then {}", programs_.name_of(solution), one,
                               other);
        }
        return std::nullopt;
    };
    if (!waits) return require(gives_one_answer, problem_, file, input);
    // Shrinking would wait at every step.
    if (const auto cause = gives_one_answer(input)) throw ProgramFailure(*cause, problem_, {file.begin(), file.end()});
}

void Reference::refuse_other_answer(std::span<const Instance> file, const std::string& input,
                                    const std::string& difference) const {
    for (const bool waits : {false, true}) require_one_answer(file, input, waits);
    throw ProgramFailure(
        fmt::format("{} gives two answers for one input: with TILESMITH defined, it {}. Reports belong on "
                    "standard error, and a variable must be set before it is read.",
                    programs_.name_of(programs_.description().solution), difference),
        problem_, {file.begin(), file.end()});
}

Reference::Answered Reference::answer(std::span<const Instance> file, bool with_branches) const {
    const FastPath& fastest = tried_out().path;
    const std::string& solution = programs_.description().solution;
    const std::string input = input_text(problem_.input, file);
    const run::RunResult plain = sound_run(file, input);
    Answered answered{as_answer(plain.output, problem_.input.alphabet)};
    const auto agrees_in = [&](const FastPath& path) {
        run::RunOptions options = programs_.run_options(input.size(), path.sharing);
        options.with_branches = with_branches;
        options.hash_seed = hash_seed_for(1);
        answered.observed = path.program->run(input, options);
        return is_same_result(answered.observed, plain);
    };
    // Reports are held back where a process is shared, so a program that ends abruptly would lose them.
    FastPath path = fastest.sharing == run::Sharing::process ? fastest.slower() : fastest;
    if (agrees_in(path)) return answered;

    require_one_answer(file, input, /*waits=*/false);
    while ((path = path.slower()).program)
        if (agrees_in(path)) return answered;
    if (answered.observed.succeeded()) refuse_other_answer(file, input, describe_difference(answered.observed, plain));
    const Programs::Built& reporting = programs_.built(solution, run::Flavour::reporting);
    if (reporting.program && agrees_in({reporting.program})) {
        programs_.warn("some steps",
                       fmt::format("the steps of {} cannot be counted on some inputs, so there its `work` is 0",
                                   programs_.name_of(solution)));
        return answered;
    }
    throw ProgramFailure(fmt::format("with TILESMITH defined, {} {}", programs_.name_of(solution),
                                     describe_difference(answered.observed, plain)),
                         problem_, {file.begin(), file.end()});
}

Outcome Reference::outcome_of(const Instance& instance, std::string answer, const run::RunResult& observed) const {
    const Description& description = programs_.description();
    Outcome outcome{std::move(answer)};
    const auto reported = read_reported(description.metrics.empty() ? std::string_view() : observed.errors);
    for (const std::string& name : description.metrics) {
        const auto found = reported.find(name);
        const auto number = found == reported.end() ? std::optional<std::int64_t>(0) : answer_as_number(found->second);
        if (!number)
            throw InputError("{}{} reports '@{} {}', but a metric is a whole number", programs_.files().place,
                             description.solution, name, excerpt(found->second));
        outcome.metrics.push_back(std::clamp<std::int64_t>(*number, -Range::unbounded, Range::unbounded));
    }
    for (const Metric& metric : problem_.metrics)
        if (metric.variable) outcome.metrics.push_back(instance.value(*metric.variable));
    if (problem_.input.grid) outcome.metrics.push_back(std::ssize(problem_.input.alphabet.kinds_on(instance.board)));
    outcome.metrics.push_back(std::min<std::int64_t>(observed.steps, Range::unbounded));
    return outcome;
}

std::optional<std::string> Reference::refusal_by_assertion(const run::RunResult& result) const {
    if (!promises_answers(problem_.input) || !result.has_failed_assertion()) return std::nullopt;
    const std::string cause = programs_.describe_ending(programs_.description().solution, result);
    programs_.warn(
        "assertion",
        "inputs on which the reference fails an assertion count as breaking the promise about the answer: " + cause);
    return cause;
}

std::optional<std::string> Reference::refusal_by_overflow(const std::string& input) const {
    const auto bounds_answer = [](const schema::Promise& promise) {
        const schema::Op op = promise.condition.op;
        return promise.is_about_answer && op >= schema::Op::below && op <= schema::Op::at_least &&
               promise.condition.operands[op <= schema::Op::at_most ? 0 : 1].op == schema::Op::answer;
    };
    if (std::ranges::none_of(problem_.input.tree->promises, bounds_answer)) return std::nullopt;
    std::optional<std::string> report = sanitizers_.finding(input);
    if (!report || report->find("integer overflow") == std::string::npos) return std::nullopt;
    programs_.warn("overflow",
                   "inputs on which the reference overflows count as breaking the bound on the answer: " + *report);
    return report;
}

std::optional<std::string> Reference::refusal(const std::string& input, const std::string& group) const {
    if (auto cause = validators_.refusal(input, group); cause || !promises_answers(problem_.input)) return cause;
    const StrictReading reading = read_by_format(input, problem_.input);
    if (const auto* const violation = std::get_if<Violation>(&reading)) return violation->cause;
    for (const Instance& instance : std::get<std::vector<Instance>>(reading)) {
        const std::string alone = input_text(problem_.input, instance);
        const auto ask = [&] {
            run::RunResult result = run_plainly(programs_.description().solution, alone);
            if (auto cause = refusal_by_assertion(result)) return std::move(*cause);
            if (auto cause = refusal_by_overflow(alone)) return std::move(*cause);
            if (has_failed(result)) result = sound_run({&instance, 1}, alone);
            return broken_by_answer(problem_.input, instance, as_answer(result.output, problem_.input.alphabet));
        };
        std::string cause = refusals_by_answer_.get(Hash().add(alone), ask);
        if (!cause.empty()) return cause;
    }
    return std::nullopt;
}

void Reference::solve(std::span<Record> records) const {
    for (Record& record : records) {
        const Instance& instance = record;
        const auto solve_it = [&] {
            Answered answered = answer({&instance, 1});
            return outcome_of(instance, std::move(answered.answer), answered.observed);
        };
        record.outcome = outcomes_.get(Hash().add(input_text(problem_.input, instance)), solve_it, &Outcome::answer);
    }
}

std::string Reference::answer_file(FileView file) const {
    return answers_of_files_.get(Hash().add(input_text(file)),
                                 [&] { return answer(std::vector<Instance>(file.begin(), file.end())).answer; });
}

std::int64_t Reference::cost_of(FileView file) const {
    const int work = problem_.find_metric("work").value();
    run::RunResult result;
    std::size_t bytes = 0;
    for (const Record& record : file) {
        result.steps += record.outcome.metrics[work];
        bytes += record.bytes() + record.outcome.answer.size();
    }
    return tried_out().path.cost_of(result, bytes);
}

bool Reference::may_report() const {
    const run::ProgramSource source = programs_.files().program(programs_.description().solution);
    const auto has_sign = [](std::string_view text) { return text.find('@') != std::string_view::npos; };
    return has_sign(source.text) ||
           std::ranges::any_of(source.siblings, [&](const auto& each) { return has_sign(each.second); });
}

Play Reference::play(const Instance& instance) const {
    if (instance.board.area() == 0) return {};
    return {.frames = read_frames(reports_on(instance), problem_.input, instance.board)};
}

std::vector<Trace> Reference::trace(std::span<const Instance> instances, const std::string& group,
                                    bool with_branches) const {
    const FastPath& path = tried_out().path;
    std::vector<std::string> inputs;
    for (const Instance& instance : instances) inputs.push_back(input_text(problem_.input, instance));
    std::vector<Trace> traces = validators_.trace(inputs, group);
    std::vector<std::size_t> places;
    std::vector<run::Run> runs;
    std::size_t longest = 0;
    for (std::size_t place = 0; place < traces.size(); ++place) {
        if (!traces[place].refusal.empty()) continue;
        places.push_back(place);
        runs.push_back({inputs[place]});
        longest = std::max(longest, inputs[place].size());
    }
    run::RunOptions options = programs_.run_options(longest, path.sharing);
    options.with_branches = with_branches;
    options.stops_at_failure = true;
    if (programs_.description().metrics.empty()) options.allowance.errors_kept = 0;
    for (std::size_t done = 0; done < runs.size();) {
        for (run::RunResult& result : path.program->run(std::span(runs).subspan(done), options)) {
            const std::size_t place = places[done++];
            if (!result.succeeded() && promises_answers(problem_.input)) {
                const run::RunResult plain = run_plainly(programs_.description().solution, inputs[place]);
                traces[place].refusal = refusal_by_assertion(plain).value_or("");
                traces[place].cost += path.program->cost_of(result, inputs[place].size(), run::Sharing::nothing);
                if (!traces[place].refusal.empty()) continue;
            }
            // Only what goes wrong in a plain run is the reference's fault.
            if (!result.succeeded()) result = answer(instances.subspan(place, 1), with_branches).observed;
            traces[place].outcome =
                outcome_of(instances[place], as_answer(result.output, problem_.input.alphabet), result);
            traces[place].refusal = broken_by_answer(problem_.input, instances[place], traces[place].outcome.answer);
            // The sanitizers are slow, and a number that has wrapped round is seldom short.
            constexpr std::size_t longest_sure_answer = 7;
            if (traces[place].refusal.empty() && traces[place].outcome.answer.size() > longest_sure_answer)
                traces[place].refusal = refusal_by_overflow(inputs[place]).value_or("");
            traces[place].cost += path.cost_of(result, inputs[place].size());
            traces[place].branches = std::move(result.branches);
        }
    }
    return traces;
}

Ruling Reference::rule_on(const std::string& input, std::string_view expected, std::string_view given) const {
    if (programs_.description().checker.file.empty()) return problem_.comparison.accepts(expected, given);
    return as_answer(given, problem_.input.alphabet) == expected ? true : checker_.rule_on(input, expected, given);
}

Check Reference::agrees_with(const std::string& file) const {
    return [this, file](const std::string& input) -> std::optional<std::string> {
        const std::string& solution = programs_.description().solution;
        const run::RunResult right = run_plainly(solution, input);
        if (!right.succeeded()) return std::nullopt;
        const run::RunResult other = run_plainly(file, input);
        if (other.timed_out()) {
            programs_.warn("slow " + file,
                           fmt::format("{} was not compared with the reference on some inputs, since it "
                                       "does not finish in time",
                                       programs_.name_of(file)));
            return std::nullopt;
        }
        if (!other.succeeded()) return programs_.describe_ending(file, other);
        const Ruling ruling = rule_on(input, as_answer(right.output, problem_.input.alphabet), other.output);
        if (ruling.is_right) return std::nullopt;
        const auto [given, expected] = shown_apart(other.output, right.output);
        return fmt::format("{} should be right, but it prints {} where {} prints {}{}{}", programs_.name_of(file),
                           given, programs_.name_of(solution), expected,
                           ruling.remark.empty() ? "" : "; the checker says: ", ruling.remark);
    };
}

Check Reference::passes_own_checker() const {
    return [this](const std::string& input) {
        const std::string printed = run_plainly(programs_.description().solution, input).output;
        return checker_.find_refusal(input, as_answer(printed, problem_.input.alphabet), printed);
    };
}

}  // namespace tilesmith::custom
