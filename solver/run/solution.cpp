#include "solver/run/solution.hpp"

#include "solver/run/case_runner.hpp"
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

Solution::Solution(const ProgramSource& source, const Problem& problem, Limits limits, std::optional<Style> style,
                   StopToken stop, IoFiles io)
    : file_(source.file), problem_(&problem), limits_(std::move(limits)), io_(std::move(io)) {
    const Language* const language = language_of(file_);
    if (style == Style::function) {
        if (!problem.has_function_style)
            throw UsageError("solutions of {} read standard input, so {} cannot be called as a function", problem.name,
                             file_);
        if (language == nullptr) throw UsageError("{} is an executable, so it has no function to call", file_);
        if (!language->has_functions)
            throw UsageError("{} is {}, which is run only as a program", file_, language->name);
    }
    if (language) language_ = language->name;
    if (style || !language || !problem.has_function_style) {
        build_as(style.value_or(Style::program), source, stop);
        return;
    }
    const SourceCode code(source.text, language->syntax);
    const bool has_solution = code.solution_parameters() >= 3;
    build_as(has_solution && language->has_functions ? Style::function : Style::program, source, stop);
    if (code.may_read_input()) {
        if (style_ == Style::function) prefer_better_style(source, stop);
    } else if (style_ == Style::program) {
        why_silent_ = has_solution
                          ? fmt::format("{} is run only as a program, which must read its input", language->name)
                          : "the file has no `solution` of three parameters, and reads no input";
    }
}

const IoFiles& Solution::io() const {
    static const IoFiles none;
    return style_ == Style::program ? io_ : none;
}

void Solution::build_as(Style style, const ProgramSource& source, StopToken stop) {
    style_ = style;
    program_ = nullptr;
    compiler_errors_.clear();
    try {
        program_ = build(source, {.style = style, .memory_mib = limits_.memory_mib, .stop = stop});
    } catch (const CompileError& error) {
        compiler_errors_ = error.what();
    }
}

// `solution` may be a helper that only works on what the main program prepares for it.
void Solution::prefer_better_style(const ProgramSource& source, StopToken stop) {
    const ExampleResults as_function = try_examples(*this);
    if (as_function.right == std::ssize(problem_->examples)) return;
    Solution program = *this;
    program.build_as(Style::program, source, stop);
    if (try_examples(program).beats(as_function)) *this = std::move(program);
}

}  // namespace tilesmith::run
