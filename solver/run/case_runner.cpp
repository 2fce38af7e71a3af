#include "solver/run/case_runner.hpp"

#include <algorithm>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/input_text.hpp"
#include "solver/run/glue.hpp"

namespace tilesmith::run {
namespace {

/// Room for a right answer, however it is spaced.
constexpr std::size_t most_times_the_answer = 4;

/// A checker takes one board, but other people's files may hold several, with a line for each.
bool accepts_line_by_line(const Question& question, std::string_view given) {
    std::vector<std::string_view> lines = split_lines(given);
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    return std::ranges::equal(question.boards, lines, [&](const Record& board, std::string_view line) {
        return question.problem.accepts(board, board.outcome.answer, line);
    });
}

Ruling rule_on(const Question& question, std::string_view given) {
    if (question.rule) return question.rule(std::string(question.input.value()), question.answer, given);
    const Problem& problem = question.problem;
    if (problem.needs_checker() && question.boards.size() > 1 && !problem.input.has_several_boards())
        return {accepts_line_by_line(question, given)};
    return problem.rule_on(question.boards, question.answer, given);
}

CaseResult check_answer(const Question& question, std::string_view given, std::string_view if_empty) {
    const Ruling ruling = rule_on(question, given);
    CaseResult result{.verdict = ruling.is_right ? Verdict::accepted : Verdict::wrong_answer,
                      .answer = single_spaced(given)};
    if (!ruling.is_right && result.answer.empty()) result.cause = if_empty;
    if (!ruling.is_right) result.remark = ruling.remark;
    return result;
}

CaseResult check_returned(std::string_view printed, const Question& question) {
    const schema::Call& call = *question.problem.call;
    const std::string remark = wrong_type_remark(call) + '\n';
    if (!call.result || !printed.ends_with(remark)) return check_answer(question, printed, "returned nothing");
    printed.remove_suffix(remark.size());
    return {.verdict = Verdict::wrong_answer,
            .answer = single_spaced(printed),
            .cause = fmt::format("did not return a {}", call.result->name())};
}

std::string last_lines(std::string_view text) {
    constexpr int most_lines = 12;
    text = trimmed(text);
    std::size_t start = text.size();
    for (int lines = 0; start > 0 && (text[start - 1] != '\n' || ++lines < most_lines);) --start;
    return std::string(text.substr(start));
}

/// A program that prints without end, a little at a time, meets the limit on time or memory before that on output.
bool is_flood(std::size_t printed, const Question& question) {
    constexpr std::size_t spare = 32 << 10;
    return printed > spare + most_times_the_answer * question.answer.size();
}

std::string input_for(const Question& question, Style style) {
    // Glue reads only the exact form of an input.
    const bool takes_it_as_it_is = question.input && (style == Style::program || question.boards.empty());
    return takes_it_as_it_is ? std::string(*question.input) : input_text(question.boards);
}

}  // namespace

CaseRunner::CaseRunner(const Solution& solution, Sharing sharing)
    : solution_(solution),
      sharing_(solution.program().sharing_within(solution.io().empty() ? sharing : Sharing::nothing)),
      runner_(solution.program()) {}

CaseResult CaseRunner::run(const Question& question, const Limits& limits, Clock::time_point deadline) {
    RunOptions options{sharing_, {.ms = limits.time_ms, .memory_mib = limits.memory_mib, .deadline = deadline}};
    options.allowance.output_bytes =
        std::max(options.allowance.output_bytes, most_times_the_answer * question.answer.size());
    std::string input = input_for(question, solution_.style());
    if (const std::string& name = solution_.io().input; !name.empty()) options.files[name] = std::exchange(input, {});
    options.result_file = solution_.io().output;
    const Run run{input};
    const RunResult result = std::move(runner_.run({&run, 1}, options).front());
    CaseResult judged = verdict_for(result, question, options.allowance);
    judged.ms = result.ms;
    return judged;
}

CaseResult CaseRunner::verdict_for(const RunResult& result, const Question& question,
                                   const Allowance& allowance) const {
    using enum RunResult::Ending;
    const bool prints_answer = solution_.style() == Style::program && solution_.io().output.empty();
    if ((result.timed_out() || result.ending == over_memory) && prints_answer &&
        is_flood(result.output.size(), question))
        return {.verdict = Verdict::output_limit, .cause = "printed far more than the answer, and did not end"};
    if (result.timed_out())
        return {.verdict = Verdict::time_limit, .cause = fmt::format("took over {} s", allowance.ms / 1000.0)};
    if (result.ending == over_memory)
        return {.verdict = Verdict::memory_limit, .cause = fmt::format("needed over {} MiB", allowance.memory_mib)};
    if (result.ending == over_output)
        return {.verdict = Verdict::output_limit,
                .cause = fmt::format("wrote over {} MiB", allowance.output_bytes / mebibyte)};
    if (result.succeeded() && solution_.style() == Style::program) return check_output(result, question);
    if (result.succeeded() && !result.output.empty()) return check_returned(result.output, question);
    return {.verdict = Verdict::runtime_error,
            .cause = result.succeeded() ? "exited instead of returning" : result.describe_ending(),
            .errors = last_lines(fmt::format("{}\n{}", trimmed(result.errors), solution_.why_silent()))};
}

CaseResult CaseRunner::check_output(const RunResult& result, const Question& question) const {
    const std::string& name = solution_.io().output;
    if (!name.empty() && !result.result_file)
        return {.verdict = Verdict::wrong_answer, .cause = "did not write " + name};
    const std::string& why = solution_.why_silent();
    return check_answer(question, name.empty() ? result.output : *result.result_file,
                        why.empty() ? "printed nothing" : "printed nothing: " + why);
}

}  // namespace tilesmith::run
