#include "solver/run/solution.hpp"

#include "solver/base/text.hpp"
#include "solver/run/case_runner.hpp"
#include "solver/run/glue.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::run {
namespace {

/// How well a build does on the statement's examples.
struct ExampleResults {
    int right = 0;
    int answered = 0;

    bool beats(ExampleResults other) const {
        return std::pair(right, answered) > std::pair(other.right, other.answered);
    }
};

ExampleResults try_examples(const Solution& solution) {
    if (!solution.compiled()) return {.right = -1};
    ExampleResults results;
    CaseRunner runner(solution, Sharing::nothing);
    for (const Instance& example : solution.problem().examples) {
        const CaseResult result = runner.run(make_record(solution.problem(), example), solution.limits());
        if (result.verdict == Verdict::time_limit) break;
        results.right += result.passed();
        results.answered += result.cause.empty();
    }
    return results;
}

}  // namespace

Style style_by_text(const ProgramSource& source, const schema::Call* call) {
    if (call == nullptr || !has_function(source, *call)) return Style::program;
    const SourceCode code = code_of(source);
    return code.surely_reads_input() && code.find_word(call->name).size() > 1 ? Style::program : Style::function;
}

std::optional<Style> evident_style(const ProgramSource& source, const Problem& problem) {
    if (problem.examples.empty() || !problem.call || !has_function(source, *problem.call))
        return style_by_text(source, problem.call.get());
    if (code_of(source).may_read_input()) return std::nullopt;
    return Style::function;
}

Solution::Solution(const ProgramSource& source, const Problem& problem, Limits limits, std::optional<Style> style,
                   StopToken stop, IoFiles io)
    : file_(source.file), problem_(&problem), limits_(std::move(limits)), io_(std::move(io)) {
    const Language* const language = language_of(file_);
    if (style == Style::function) {
        if (!problem.call)
            throw UsageError("solutions of {} read standard input, so {} cannot be called as a function", problem.name,
                             file_);
        if (language == nullptr) throw UsageError("{} is an executable, so it has no function to call", file_);
        if (!language->has_functions)
            throw UsageError("{} is {}, which is run only as a program", file_, language->name);
    }
    if (language) language_ = language->name;
    const std::optional<Style> known = style ? style : evident_style(source, problem);
    build_as(known.value_or(Style::function), source, stop);
    if (!known) prefer_better_style(source, stop);
    if (style || style_ == Style::function || !language || !problem.call) return;
    const SourceCode code = code_of(source);
    const schema::Call& call = *problem.call;
    if (!code.may_read_input())
        why_silent_ = code.may_define(call.name, call.arguments.size())
                          ? fmt::format("{} is run only as a program, which must read its input", language->name)
                          : fmt::format("the file has no `{}` of {}, and reads no input", call.name,
                                        counted(std::ssize(call.arguments), "parameter"));
    if (!compiled() && !why_silent_.empty()) compiler_errors_ += '\n' + why_silent_;
}

const IoFiles& Solution::io() const {
    static const IoFiles none;
    return style_ == Style::program ? io_ : none;
}

void Solution::build_as(Style style, ProgramSource source, StopToken stop) {
    if (style == Style::function) source.call = problem_->call;
    style_ = style;
    program_ = nullptr;
    compiler_errors_.clear();
    try {
        program_ = build(source, {.memory_mib = limits_.memory_mib, .stop = stop});
    } catch (const CompileError& error) {
        compiler_errors_ = error.what();
    }
}

// The function may be a helper that only works on what the main program prepares for it.
void Solution::prefer_better_style(const ProgramSource& source, StopToken stop) {
    const ExampleResults as_function = try_examples(*this);
    if (as_function.right == std::ssize(problem_->examples)) return;
    Solution program = *this;
    program.build_as(Style::program, source, stop);
    if (try_examples(program).beats(as_function)) *this = std::move(program);
}

}  // namespace tilesmith::run
