#include "tools/packages/submissions.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith {

std::vector<ListedSolution> runnable_submissions(const ContestPackage& package, const ReadOptions& options) {
    std::vector<ListedSolution> runnable;
    std::vector<std::string> others;
    for (const ListedSolution& each : package.settings().submissions)
        if (run::language_of(each.file) != nullptr)
            runnable.push_back(each);
        else
            others.push_back(each.file);
    constexpr std::size_t most_named = 5;
    if (!others.empty())
        options.warn("left out these submissions, which are no programs in a language that tilesmith runs: " +
                     first_few(others, most_named));
    return runnable;
}

std::vector<std::string> files_of(std::span<const ListedSolution> submissions, bool are_accepted) {
    std::vector<std::string> files;
    for (const ListedSolution& each : submissions)
        if (each.is_right() == are_accepted) files.push_back(each.file);
    return files;
}

std::vector<run::Judgement> judge_submissions(const ContestPackage& package, const std::vector<std::string>& files,
                                              const run::JudgedSet& set, run::JudgeOptions options, const Task& task) {
    options.keeps_going = true;
    options.read = [&](const std::string& file) { return package.program(file); };
    return run::assess_files(files, set, options, task);
}

std::vector<run::Judgement> measure_time_limit(const ContestPackage& package, const std::vector<std::string>& accepted,
                                               run::JudgedSet& set, const ReadOptions& options, const Task& task) {
    // A solution that takes longer was most likely written for a faster runtime, such as PyPy.
    constexpr int patience_ms = 10'000;
    const int standard_ms = std::exchange(set.limits.time_ms, patience_ms);
    std::vector<run::Judgement> judgements =
        judge_submissions(package, accepted, set, {.skips_after_time_out = true}, task);
    set.limits.time_ms = standard_ms;

    const run::Judgement* slowest = nullptr;
    const auto ms_of = [](const run::Judgement& each) { return each.cases[each.slowest()].ms; };
    for (const run::Judgement& each : judgements)
        if (!each.cases.empty() && !each.first_failure() && (!slowest || ms_of(each) > ms_of(*slowest)))
            slowest = &each;
    if (slowest == nullptr) {
        options.warn(fmt::format("the package states no time limit, and no accepted submission passes, so {} s is used",
                                 standard_ms / 1000.0));
        return judgements;
    }
    const double multiplier = package.settings().time_multiplier.value();
    const double seconds = std::clamp(std::ceil(multiplier * ms_of(*slowest) / 1000), 1.0, time_limits_ms.hi / 1000.0);
    set.limits.time_ms = static_cast<int>(seconds) * 1000;
    options.note(fmt::format("The package states no time limit; by its rule it is {} s, from {} times the {} ms of {}",
                             seconds, multiplier, ms_of(*slowest), slowest->solution));
    return judgements;
}

bool is_as_filed(const run::Judgement& judgement, const std::string& verdict) {
    if (verdict == "AC" || !judgement.compiler_errors.empty()) return !judgement.first_failure();
    return std::ranges::any_of(judgement.cases, [&](const run::CaseResult& result) {
        using enum run::Verdict;
        // Kattis has no folder for a lack of memory, or for too much output.
        const bool is_crash = result.verdict == memory_limit || result.verdict == output_limit;
        return result.was_run && !result.passed() &&
               (verdict == "FAIL" || verdict == to_string(result.verdict) || (verdict == "RE" && is_crash));
    });
}

}  // namespace tilesmith
