#include "tools/views/terminal/scoreboard.hpp"

#include <algorithm>

#include "solver/base/text.hpp"
#include "tools/views/grades.hpp"
#include "tools/views/table.hpp"

namespace tilesmith {
namespace {

constexpr std::size_t cases_per_block = 10;
constexpr std::size_t cases_per_row = 5 * cases_per_block;

std::string describe_kind(std::string_view language, run::Style style) {
    return language.empty() || language == run::executable_language ? std::string(language)
                                                                    : fmt::format("{} {}", language, to_string(style));
}

/// One character per case, in blocks of ten: a dot for AC, else the verdict's initial.
std::string case_marks(const run::Judgement& judgement, std::size_t first) {
    std::string marks;
    for (std::size_t index = first; index < std::min(judgement.cases.size(), first + cases_per_row); ++index) {
        if (index > first && index % cases_per_block == 0) marks += ' ';
        const run::CaseResult& result = judgement.cases[index];
        marks += result.passed()   ? std::string_view("·")
                 : !result.was_run ? "-"
                                   : to_string(result.verdict).substr(0, 1);
    }
    return marks;
}

std::string case_ruler(const std::vector<run::JudgedCase>& cases) {
    std::string ruler;
    for (std::size_t index = 0; index < std::min(cases.size(), cases_per_row); index += cases_per_block)
        ruler += fmt::format("{:<{}}", abbreviated(cases[index].name, cases_per_block), cases_per_block + 1);
    return std::string(trimmed(ruler));
}

std::string slowest_case(const run::Judgement& judgement, const run::JudgedSet& set) {
    if (judgement.cases.empty() || judgement.verdict() == run::Verdict::compile_error) return "";
    return fmt::format("{} ms on {}", judgement.cases[judgement.slowest()].ms, set.cases[judgement.slowest()].name);
}

/// What a case was built for says nothing of why this solution fails it, so its purpose is not shown.
std::string first_failure_of(const run::Judgement& judgement, const run::JudgedSet& set) {
    const auto index = judgement.first_failure();
    if (!index) return "";
    if (judgement.verdict() == run::Verdict::compile_error)
        return fmt::format("{}: {}\n{}", printable(judgement.solution), judgement.refusal ? "cannot be run" : "CE",
                           quote_messages(judgement.compiler_errors));
    const run::CaseResult& result = judgement.cases[*index];
    const run::JudgedCase& test = set.cases[*index];
    const std::string part = test.sample          ? " (a sample)"
                             : test.group.empty() ? ""
                                                  : fmt::format(" (group {})", test.group);
    const std::string line = fmt::format("{}: {} on case {}{}: {}", judgement.solution, to_string(result.verdict),
                                         test.name, part, describe_failure(result, test.answer));
    return printable(line) + '\n' + quote_messages(result.errors);
}

bool has_points(const run::JudgedSet& set) {
    return !set.groups.empty() || !set.aggregations.empty();
}

std::vector<std::string> points_headings(const run::Judgement& any, const run::JudgedSet& set) {
    std::vector<std::string> headings;
    for (const run::GroupGrade& group : run::grade(set, any.verdicts()).groups) headings.push_back(group.name);
    if (has_points(set)) headings.emplace_back("points");
    return headings;
}

std::vector<std::string> points_cells(const run::Judgement& judgement, const run::JudgedSet& set) {
    const run::Grade grade = run::grade(set, judgement.verdicts());
    std::vector<std::string> cells;
    for (const run::GroupGrade& group : grade.groups)
        cells.emplace_back(trimmed(fmt::format("{}/{} {}", group.points, group.max_points, why_not_earned(group))));
    if (has_points(set)) cells.push_back(fmt::format("{}/{}", grade.points, grade.max_points));
    return cells;
}

std::string render_points(const std::vector<run::Judgement>& judgements, const run::JudgedSet& set, bool colour) {
    const std::vector<std::string> headings = points_headings(judgements.front(), set);
    if (headings.empty()) return "";
    Table table(run::joined({"solution"}, headings));
    for (const run::Judgement& judgement : judgements)
        table.add(run::joined({judgement.solution}, points_cells(judgement, set)));
    return '\n' + table.render(colour);
}

std::string describe_time(const run::Timing& timing) {
    return fmt::format("{}{} ms", timing.was_stopped ? "over " : "", timing.ms);
}

std::string describe_stray(const StrayFailure& stray) {
    constexpr std::size_t longest_sketch = 200;
    const auto sketch = [](const Board& board) { return abbreviated(to_sketch(board), longest_sketch); };
    const std::string failure = fmt::format("on {}: {}", sketch(stray.trial.record.board),
                                            describe_failure(stray.trial.result, stray.trial.record.outcome.answer));
    if (!stray.after_other_calls) return printable("it is erratic, and failed only once " + failure) + '\n';
    return "it keeps state between calls, and fails where cases share a process, as under 'judge --one-process'\n" +
           quote_messages(fmt::format("after {}, {}", stray.after ? sketch(*stray.after) : "other boards", failure));
}

}  // namespace

std::string quote_messages(std::string_view messages) {
    constexpr int most_lines = 15;
    constexpr std::size_t longest_line = 500;
    std::string text;
    int count = 0;
    for (const std::string_view message : split_lines(messages)) {
        if (trimmed(message).empty()) continue;
        if (++count > most_lines) return text + "    …\n";
        std::string line(message);
        std::erase(line, '\r');
        std::ranges::replace(line, '\t', ' ');
        text += fmt::format("    {}\n", printable(abbreviated(line, longest_line)));
    }
    return text;
}

std::string render_scoreboard(const std::vector<run::Judgement>& judgements, const run::JudgedSet& set, bool colour) {
    Table table({"solution", "run as", "verdict", "passed", "slowest", case_ruler(set.cases)});
    std::string failures;
    for (const run::Judgement& judgement : judgements) {
        const auto passed = std::ranges::count_if(judgement.cases, &run::CaseResult::passed);
        table.add({judgement.solution, describe_kind(judgement.language, judgement.style),
                   std::string(to_string(judgement.verdict())), fmt::format("{}/{}", passed, set.cases.size()),
                   slowest_case(judgement, set), case_marks(judgement, 0)});
        for (std::size_t first = cases_per_row; first < set.cases.size(); first += cases_per_row)
            table.add({"", "", "", "", "from " + set.cases[first].name, case_marks(judgement, first)});
        failures += first_failure_of(judgement, set);
    }
    return table.render(colour) + render_points(judgements, set, colour) + (failures.empty() ? "" : '\n' + failures);
}

std::string render_expectations(const std::vector<run::Judgement>& judgements, const std::vector<std::string>& expected,
                                const run::JudgedSet& set, bool colour) {
    Table table(run::joined({"solution", "expected", "verdict", "slowest"}, points_headings(judgements.front(), set)));
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const run::Judgement& judgement = judgements[index];
        table.add(run::joined({judgement.solution, expected[index] + (parse_unsigned(expected[index]) ? " points" : ""),
                               std::string(to_string(judgement.verdict())), slowest_case(judgement, set)},
                              points_cells(judgement, set)));
    }
    return table.render(colour);
}

std::string render_limit_advice(const run::LimitAdvice& advice, bool colour) {
    Table table({"solution", "must", "slowest", "margin"});
    const auto add = [&](const run::Timing& timing, const char* must) {
        table.add(
            {timing.solution, must, fmt::format("{} on {}", describe_time(timing), timing.test),
             fmt::format("{}{:.2f} × the limit", timing.was_stopped ? "over " : "", 1.0 * timing.ms / advice.time_ms)});
    };
    for (const run::Timing& timing : advice.accepted) add(timing, "pass");
    for (const run::Timing& timing : advice.too_slow) add(timing, "time out");
    return fmt::format("{}Time limit{}: {} s\n", table.render(colour),
                       advice.separates() ? "" : " for the accepted solutions alone", advice.time_ms / 1000.0);
}

std::string describe_overlap(const run::LimitAdvice& advice) {
    const run::Timing& accepted = advice.accepted.front();
    const run::Timing& slow = advice.too_slow.front();
    return fmt::format(
        "no time limit separates the solutions: {} takes {} and must pass with twice that, but {} takes only {} and "
        "must need 1.5 times the limit; larger boards may part them",
        accepted.solution, describe_time(accepted), slow.solution, describe_time(slow));
}

std::string render_findings(const HackResult& findings, const run::Solution& solution) {
    const std::string name =
        printable(fmt::format("{} ({})", solution.file(), describe_kind(solution.language(), solution.style())));
    const std::string tried = counted(findings.boards_tried, "board");
    std::string text;
    if (findings.counterexample) {
        const auto& [record, result] = *findings.counterexample;
        text = fmt::format("{} gets {} on this {}, found among {}\n{}\n{}", name, to_string(result.verdict),
                           record.board.area() > 0 ? describe_size(record) + " board" : "input", tried,
                           printable(describe_failure(result, record.outcome.answer)), quote_messages(result.errors));
        constexpr std::size_t most_named = 3;
        for (std::size_t index = 0; index < std::min(findings.looks_like.size(), most_named); ++index)
            text += fmt::format("looks like: {}\n", findings.looks_like[index]->summary);
        if (!findings.is_minimal) text += "shrinking was cut short, so a smaller board may do\n";
    } else if (findings.failing_file) {
        const auto& [file, result, is_minimal] = *findings.failing_file;
        text = fmt::format("{} gets {} on this file of {}, found among {}\n{}\n{}", name, to_string(result.verdict),
                           counted(std::ssize(file.records()), "board"), tried,
                           printable(describe_failure(result, file.answer())), quote_messages(result.errors));
        if (!is_minimal) text += "shrinking was cut short, so a smaller file may do\n";
    } else {
        const char* const hint = findings.out_of_boards ? "the constraints leave hardly any more"
                                 : findings.out_of_time ? "--seconds allows more"
                                                        : "--boards allows more";
        text = fmt::format("{}: no counter-example among {}; {}\n", name, tried, hint);
    }
    return findings.stray ? text + describe_stray(*findings.stray) : text;
}

}  // namespace tilesmith
