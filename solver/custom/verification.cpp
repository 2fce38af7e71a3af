#include "solver/custom/verification.hpp"

#include <algorithm>
#include <set>

#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/failure.hpp"
#include "solver/custom/reports.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::custom {
namespace {

/// What is wrong with the programs on one input, if anything.
using Check = std::function<std::optional<std::string>(const std::string& input)>;

std::string in_quotes(const std::string& words) {
    return words.empty() ? "nothing" : fmt::format("'{}'", words);
}

std::pair<std::string, std::string> shown_apart(std::string_view a, std::string_view b) {
    const auto [first, second] = quoted_apart(single_spaced(a), single_spaced(b));
    return {in_quotes(first), in_quotes(second)};
}

std::string name_of(const Reference& reference, const std::string& file) {
    return reference.programs().files().place + file;
}

Check gives_one_answer(const Reference& reference) {
    return [reference](const std::string& input) -> std::optional<std::string> {
        const Programs& programs = reference.programs();
        const run::RunResult first = reference.run(input);
        // A server starts every run alike, so a process of its own may show what depends on addresses or on its id.
        const run::RunResult second = programs.reference().run_afresh(input, programs.patience_ms(input.size()));
        if (!first.succeeded() || second.timed_out()) return std::nullopt;
        if (!second.succeeded()) return programs.describe_ending(programs.description().solution, second);
        if (have_same_tokens(first.output, second.output)) return std::nullopt;
        const auto [one, other] = shown_apart(first.output, second.output);
        return fmt::format("{} gives two answers for one input: {}, and then {}",
                           name_of(reference, programs.description().solution), one, other);
    };
}

Check is_clean_under_sanitizers(const Reference& reference) {
    return [reference](const std::string& input) -> std::optional<std::string> {
        const auto report = reference.programs().sanitizer_report(input);
        return report ? std::optional("the reference has undefined behaviour, so its answers cannot be trusted\n    " +
                                      *report)
                      : std::nullopt;
    };
}

Check passes_own_checker(const Reference& reference) {
    return [reference](const std::string& input) -> std::optional<std::string> {
        const std::string answer = reference.run(input).output;
        if (reference.check(input, trimmed(answer), trimmed(answer))) return std::nullopt;
        return fmt::format("{} refuses the reference's own answer, {}",
                           name_of(reference, reference.programs().description().checker.file),
                           in_quotes(abbreviated(single_spaced(answer), longest_quote)));
    };
}

/// One that is too slow to finish says nothing about the answer.
Check agrees_with(const Reference& reference, const std::string& file) {
    return [reference, file](const std::string& input) -> std::optional<std::string> {
        const Programs& programs = reference.programs();
        const run::RunResult right = reference.run(input);
        const run::RunResult other = programs.at(file).run(input, {.time_ms = programs.short_patience_ms()});
        if (!right.succeeded() || other.timed_out()) return std::nullopt;
        if (!other.succeeded()) return programs.describe_ending(file, other);
        if (reference.accepts(input, right.output, other.output)) return std::nullopt;
        const auto [given, expected] = shown_apart(other.output, right.output);
        return fmt::format("{} should be right, but it prints {} where {} prints {}", name_of(reference, file), given,
                           name_of(reference, programs.description().solution), expected);
    };
}

std::vector<std::string> warnings_about_metrics(const Reference& reference, std::span<const FileView> files) {
    const Description& description = reference.programs().description();
    // A few files are enough to see which names are used at all.
    constexpr std::size_t most_files = 12;
    std::set<std::string> seen;
    for (const FileView file : files.first(std::min(files.size(), most_files))) {
        const run::RunResult result = reference.run(input_text(FileView(file.front())));
        for (const auto& [name, value] : read_reported(result.errors)) seen.emplace(name);
    }
    std::vector<std::string> warnings;
    const std::string solution = name_of(reference, description.solution);
    for (const std::string& name : description.metrics)
        if (seen.erase(name) == 0)
            warnings.push_back(
                fmt::format("{0} does not write '@{1} N' on standard error, so {1} is 0", solution, name));
    for (const std::string& name : seen)
        warnings.push_back(fmt::format("{} reports @{}, which \"metrics\" does not list", solution, name));
    return warnings;
}

}  // namespace

std::vector<std::string> verify_programs(const Reference& reference, std::span<const FileView> files,
                                         const Task& task) {
    const Description& description = reference.programs().description();
    std::vector<Check> checks{is_clean_under_sanitizers(reference), gives_one_answer(reference)};
    if (!description.checker.file.empty()) checks.push_back(passes_own_checker(reference));
    for (const ListedSolution& solution : description.solutions)
        if (solution.is_right()) checks.push_back(agrees_with(reference, solution.file));

    // The smallest first, so that a failure is nearly shrunk already.
    std::vector<std::pair<std::string, FileView>> inputs;
    for (const FileView file : files) inputs.emplace_back(input_text(file), file);
    std::ranges::stable_sort(inputs, {}, [](const auto& each) { return each.first.size(); });
    Progress progress(task, "cases checked", std::ssize(inputs));
    InOrder<bool> workers(task.jobs, [&](bool /*done*/) { progress.advance(); });
    for (const auto& each : inputs) {
        workers.submit([&] {
            const auto& [input, file] = each;
            for (const Check& check : checks)
                if (const auto cause = check(input))
                    throw ProgramFailure(
                        *cause, reference.problem(), {file.begin(), file.end()},
                        [check](const std::string& other) { return check(other).has_value(); },
                        [check](const std::string& other) { return check(other).value_or(""); });
            return true;
        });
    }
    workers.finish();
    return warnings_about_metrics(reference, files);
}

}  // namespace tilesmith::custom
