#include "tools/packages/study.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "solver/base/evenly_spaced.hpp"
#include "solver/base/text.hpp"
#include "solver/infer/inference.hpp"
#include "solver/infer/trial_files.hpp"
#include "solver/model/input_text.hpp"
#include "solver/run/languages.hpp"
#include "tools/packages/submissions.hpp"

namespace tilesmith {

namespace {

const ContestPackage& fit_for_study(const ContestPackage& package) {
    const std::string& name = package.tree().name();
    if (package.listed().empty())
        throw InputError("{}: found no cases; expected files such as 01.in, input01.txt or tests/01", name);
    const auto is_usable = [](const ListedSolution& each) {
        return each.is_right() && run::language_of(each.file) != nullptr;
    };
    if (std::ranges::none_of(package.settings().submissions, is_usable))
        throw UsageError(
            "{} has no accepted solution in a language that tilesmith runs; name one with --solution, or give a game "
            "or a problem folder",
            name);
    if (!package.settings().io.empty())
        throw InputError("{}: its solutions read or write named files, but a search needs standard input and output",
                         name);
    return package;
}

}  // namespace

Study::Study(const ContestPackage& of, std::optional<int> time_ms, const ReadOptions& options, const Task& task)
    : package(fit_for_study(of)),
      validators(of, options, task),
      judged(of.cases()),
      submissions(runnable_submissions(of, options)) {
    if (!package.settings().missing_inputs.empty()) options.warn(package.settings().missing_inputs);
    judged.cases.clear();
    judged.limits.time_ms = time_ms.value_or(judged.limits.time_ms);
    std::set<std::string_view> inputs;
    for (std::size_t index = 0; index < package.listed().size(); ++index) {
        const run::JudgedCase& test = package.cases().cases[index];
        if (!package.listed()[index].answer_file.empty()) judged.cases.push_back(test);
        if (!validators.refusals().contains(index) && inputs.insert(*test.own_input).second) tests.push_back(&test);
    }
    std::ranges::stable_sort(tests, {}, [](const run::JudgedCase* test) { return test->own_input->size(); });
    describe_input(options, task);

    references = files_of(submissions, /*are_accepted=*/true);
    if (package.is_trusted()) judge_accepted(!time_ms && derives_time_limit(package), options, task);
    rank_references();
    if (!package.is_trusted()) return;
    panel.emplace(package, references, judged, task.stop);
    std::vector<std::string> trials = trial_inputs();
    guess_about_answers(trials);
    try_solutions_on(std::move(trials), task);
}

void Study::try_solutions_on(std::vector<std::string> inputs, const Task& task) {
    std::ranges::stable_sort(inputs, {}, &std::string::size);
    Panel::Screening screening = panel->screen(inputs, faults, task);
    for (Panel::Fault& fault : screening.faults)
        if (validators.accepts(fault.input)) faults.push_back(std::move(fault));
    unfinished.merge(screening.unfinished);
    unfinished_under_sanitizers.merge(screening.unfinished_under_sanitizers);
    rank_references();
}

void Study::describe_input(const ReadOptions& options, const Task& task) {
    std::vector<std::string_view> inputs;
    for (const run::JudgedCase* const test : tests) inputs.emplace_back(*test->own_input);
    infer::Validator validator;
    if (package.is_trusted() && has_validator())
        validator = [&](const std::string& input) { return validators.accepts(input); };
    try {
        draft = infer::infer_input(std::move(inputs), validator, task);
    } catch (const InputError& error) {
        options.warn(fmt::format("no description fits the inputs, so they are used as they are: {}", error.what()));
        needs_tests = true;
    }
}

void Study::judge_accepted(bool measures_time, const ReadOptions& options, const Task& task) {
    judged.rule = package.rule(task.stop);
    judgements = measures_time ? measure_time_limit(package, references, judged, options, task)
                               : judge_submissions(package, references, judged, {.skips_after_time_out = true}, task);
    std::vector<run::Judgement> all =
        judge_submissions(package, files_of(submissions, /*are_accepted=*/false), {.limits = judged.limits}, {}, task);
    all.insert(all.begin(), judgements.begin(), judgements.end());
    for (const run::Judgement& judgement : all) {
        if (judgement.compiler_errors.empty()) continue;
        options.warn(fmt::format("left out {}, which does not compile here: {}", judgement.solution,
                                 judgement.first_compiler_error()));
        std::erase(references, uncompiled_.emplace_back(judgement.solution));
    }
    if (references.empty())
        throw InputError("no accepted solution of {} compiles; name one with --solution", package.tree().name());
}

std::string Study::objection_to(const std::string& file) const {
    if (std::ranges::count(uncompiled_, file) > 0) return "it does not compile here";
    const auto judgement = std::ranges::find(judgements, file, &run::Judgement::solution);
    if (judgement != judgements.end() && judgement->first_failure())
        return fmt::format("it gets {} on the package's own tests here", to_string(judgement->verdict()));
    const auto fault = std::ranges::find(faults, file, &Panel::Fault::member);
    if (fault == faults.end()) return "";
    return fmt::format("it {} on the input {}",
                       fault->is_undefined_behaviour ? "has undefined behaviour" : "fails or is outvoted",
                       as_one_line(fault->input, longest_quote));
}

// A search refuses a reference with undefined behaviour. It is far quicker with C or C++, and has mutants only for
// those, Java and Python.
void Study::rank_references() {
    std::ranges::stable_sort(references, {}, [&](const std::string& file) {
        const auto judgement = std::ranges::find(judgements, file, &run::Judgement::solution);
        const bool is_judged = judgement != judgements.end() && !judgement->cases.empty();
        const bool is_slow = is_judged && 4 * judgement->cases[judgement->slowest()].ms > judged.limits.time_ms;
        const bool is_undefined = std::ranges::any_of(
            faults, [&](const Panel::Fault& each) { return each.member == file && each.is_undefined_behaviour; });
        const bool is_wrong =
            is_judged && judgement->first_failure() && judgement->verdict() != run::Verdict::time_limit;
        return std::tuple(is_wrong, is_undefined, !objection_to(file).empty(),
                          !run::has_flavour(file, run::Flavour::mutants),
                          !run::has_flavour(file, run::Flavour::sanitized), is_slow);
    });
}

std::vector<std::string> Study::trial_inputs() {
    constexpr int drawn = 120;
    constexpr std::size_t most_tests = 20;
    std::vector<std::string> inputs = draft ? infer::small_inputs(draft->format(), drawn) : std::vector<std::string>{};
    const std::size_t tried = inputs.size();
    std::erase_if(inputs, [&](const std::string& input) { return !validators.accepts(input); });
    needs_tests = needs_tests || 4 * inputs.size() <= tried;
    for (const run::JudgedCase* const test : evenly_spaced(tests, most_tests)) inputs.push_back(*test->own_input);
    return inputs;
}

// A statement often promises that there is an answer, and only a solution can tell.
void Study::guess_about_answers(std::vector<std::string>& inputs) {
    if (!draft) return;
    constexpr std::size_t enough_tests = 10;
    const auto is_count = [](std::string_view answer) { return parse_unsigned(trimmed(answer)).has_value(); };
    // With a validator, an answer that no test has is a gap and no promise.
    const bool may_promise_count = !has_validator() && tests.size() >= enough_tests &&
                                   std::ranges::all_of(judged.cases, is_count, &run::JudgedCase::answer);
    const auto is_foreign_word = [&](const std::string& answer) {
        const auto has_it = [&](const run::JudgedCase& test) { return trimmed(test.answer) == answer; };
        return !answer.empty() && std::ranges::all_of(answer, [](unsigned char c) { return std::isalpha(c) != 0; }) &&
               std::ranges::none_of(judged.cases, has_it);
    };
    std::set<std::string> unchecked_words;
    bool has_negative = false;
    std::size_t asserted = 0;
    bool has_hung = false;
    std::erase_if(inputs, [&](const std::string& input) {
        if (has_hung) return false;
        const run::RunResult result = panel->run_plainly(references.front(), input);
        has_hung = result.timed_out();
        const bool is_negative = may_promise_count && result.succeeded() && trimmed(result.output).starts_with('-');
        has_negative = has_negative || is_negative;
        // The first such input stays, since the assertion or the checker may be at fault.
        if (const std::string word(trimmed(result.output));
            result.succeeded() && is_foreign_word(word) && panel->breaks_checker(input, word))
            return !unchecked_words.insert(word).second;
        return is_negative || (result.has_failed_assertion() && asserted++ > 0);
    });
    for (const std::string& word : unchecked_words)
        draft->promises.push_back({fmt::format("answer != '{}'", word), "no test has it, and the checker fails on it"});
    if (has_negative)
        draft->promises.push_back({"answer >= 0", "no test has a negative answer"});
    else if (asserted > 0 && unchecked_words.empty())
        draft->promises.push_back(
            {"answer != 'none'", "leaves out the inputs on which the solution fails an assertion"});
}

}  // namespace tilesmith
