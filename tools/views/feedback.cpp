#include "tools/views/feedback.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <set>

#include "generator/suite/diagnosis.hpp"
#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "tools/export/staged_output.hpp"
#include "tools/views/grades.hpp"

namespace tilesmith {
namespace {

constexpr std::string_view feedback_opening = "Feedback on ";

std::string_view verdict_in_words(run::Verdict verdict) {
    constexpr std::array words{
        "accepted",       "wrong answer", "time limit exceeded", "memory limit exceeded", "output limit exceeded",
        "run-time error", "compile error"};
    return words.at(static_cast<std::size_t>(verdict));
}

/// Lines that can be copied as they are, under a heading.
std::string feedback_block(std::string_view heading, std::string_view lines) {
    std::string text = fmt::format("\n{}:\n", heading);
    while (lines.ends_with('\n') || lines.ends_with('\r')) lines.remove_suffix(1);
    for (std::string_view line : split_lines(lines)) {
        if (line.ends_with('\r')) line.remove_suffix(1);
        std::string spaced(line);
        std::ranges::replace(spaced, '\t', ' ');
        text += with_invisibles_named(printable(spaced)) + '\n';
    }
    return text;
}

/// A result keeps only the tokens. On lines like those of the expected answer, the two can be compared by eye.
std::string laid_out_like(std::string_view expected, std::string_view tokens) {
    std::string text;
    for (std::string_view line : split_lines(expected)) {
        std::string given;
        while (!take_token(line).empty()) given.append(take_token(tokens)).push_back(' ');
        text.append(text.empty() ? "" : "\n").append(trimmed(given));
    }
    return text.append(tokens);
}

std::string describe_points(const run::Grade& grade) {
    std::string text = fmt::format("Points: {} of {}\n", grade.points, grade.max_points);
    for (const run::GroupGrade& group : grade.groups)
        text += printable(fmt::format("  {}: {} of {}{}", group.name, group.points, group.max_points,
                                      group.is_earned() ? "" : fmt::format(" ({})", why_not_earned(group)))) +
                '\n';
    return text;
}

std::string describe_example(const FailureExample& example) {
    // Enough for any answer that someone would read, and little enough to send by mail.
    constexpr std::size_t longest_answer = 10'000;
    const run::CaseResult& result = example.result;
    std::string text = feedback_block("An input that it fails on", example.input) +
                       feedback_block("Expected answer", abbreviated(example.expected, longest_answer));
    if (!result.answer.empty())
        text +=
            feedback_block("Your answer", abbreviated(laid_out_like(example.expected, result.answer), longest_answer));
    if (!result.cause.empty()) text += fmt::format("\nYour solution {}.\n", printable(result.cause));
    if (!result.errors.empty()) text += feedback_block("Its last messages", result.errors);
    return text;
}

/// Not even the solution's own messages are passed on, since it may have printed its input.
std::string describe_secret_failure(std::size_t index, const run::Judgement& judgement, const run::JudgedSet& set) {
    const run::JudgedCase& test = set.cases[index];
    const std::string size =
        test.boards.size() == 1 ? describe_size(test.boards.front()) : counted(std::ssize(test.input()), "byte");
    return fmt::format("\nIt gets {} on case {} ({}), which is secret.\n", to_string(judgement.cases[index].verdict),
                       index + 1, size);
}

std::string describe_diagnosis(const Diagnosis& diagnosis, const run::Judgement& judgement, const run::JudgedSet& set) {
    std::string text = diagnosis.example ? describe_example(*diagnosis.example)
                                         : describe_secret_failure(diagnosis.failed_case, judgement, set);
    constexpr std::size_t most_named = 3;
    for (std::size_t index = 0; index < std::min(diagnosis.likely_faults.size(), most_named); ++index)
        text += fmt::format("{}: {}.\n", index == 0 ? "\nLikely fault" : "Or", diagnosis.likely_faults[index]);
    return text;
}

/// A solution that did not compile has no diagnosis.
std::string feedback_text(const run::Judgement& judgement, const run::JudgedSet& set,
                          const std::optional<Diagnosis>& diagnosis) {
    const std::string name = std::filesystem::path(judgement.solution).filename();
    std::string text =
        fmt::format("{}{}\n\nVerdict: {} ({})\nCases passed: {} of {}\n", feedback_opening, printable(name),
                    to_string(judgement.verdict()), verdict_in_words(judgement.verdict()),
                    std::ranges::count_if(judgement.cases, &run::CaseResult::passed), set.cases.size());
    text += describe_points(run::grade(set, judgement.verdicts()));
    if (diagnosis) return text + describe_diagnosis(*diagnosis, judgement, set);
    constexpr std::size_t longest_errors = 5000;
    std::string errors = abbreviated(judgement.compiler_errors, longest_errors);
    if (const std::size_t at = errors.find(judgement.solution); at != std::string::npos)
        errors.replace(at, judgement.solution.size(), name);
    return text + feedback_block(judgement.refusal ? "It cannot be run" : "It does not compile", errors);
}

/// A different file name for each solution: "ann.py.txt", or "ann_main.py.txt" where folders tell them apart.
std::vector<std::string> feedback_names(const std::vector<run::Judgement>& judgements) {
    namespace fs = std::filesystem;
    const auto path_of = [](const run::Judgement& each) { return fs::absolute(each.solution).lexically_normal(); };
    fs::path shared = path_of(judgements.front()).parent_path();
    for (const run::Judgement& judgement : judgements)
        while (*path_of(judgement).lexically_relative(shared).begin() == "..") shared = shared.parent_path();
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const run::Judgement& judgement : judgements) {
        std::string stem = path_of(judgement).lexically_relative(shared);
        std::ranges::replace(stem, '/', '_');
        std::string& name = names.emplace_back(stem + ".txt");
        for (int copy = 2; !taken.insert(name).second; ++copy) name = fmt::format("{}-{}.txt", stem, copy);
    }
    return names;
}

}  // namespace

int write_feedback(const std::filesystem::path& folder, const std::vector<run::Judgement>& judgements,
                   const run::JudgedSet& set, const run::JudgeOptions& options, const Task& task) {
    const std::vector<std::string> names = feedback_names(judgements);
    int written = 0;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const run::Judgement& judgement = judgements[index];
        const std::filesystem::path path = folder / names[index];
        if (judgement.verdict() == run::Verdict::accepted) {
            // An earlier run's would tell the author of a fault that is mended.
            if (is_regular_file(path) && read_whole_file(path).starts_with(feedback_opening)) remove(path);
            continue;
        }
        const bool has_run = judgement.verdict() != run::Verdict::compile_error;
        const auto diagnosis = has_run ? std::optional(diagnose(judgement, set, options, task)) : std::nullopt;
        write_whole_file(path, feedback_text(judgement, set, diagnosis), task.stop);
        ++written;
    }
    return written;
}

}  // namespace tilesmith
