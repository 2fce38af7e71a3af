#include "generator/corpus/features.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "solver/base/hash.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith {
namespace {

/// How many of the first lines differ from the one before. Queries that all have one answer test little.
std::int64_t changes_between_lines(std::string_view answer) {
    constexpr std::size_t longest_start = 2000;
    answer = answer.substr(0, longest_start);
    std::int64_t changes = 0;
    for (std::string_view before = take_until(answer, '\n'); !answer.empty();) {
        const std::string_view line = take_until(answer, '\n');
        changes += std::exchange(before, line) == line ? 0 : 1;
    }
    return changes;
}

}  // namespace

int scale_of(const Instance& instance) {
    constexpr std::array<std::int64_t, scales - 1> largest{20, 100, 1000, 20'000};
    return static_cast<int>(std::ranges::lower_bound(largest, instance.bulk()) - largest.begin());
}

void for_each_feature(const Entry& entry, std::span<const LimitGoal> goals,
                      const std::function<void(Feature, std::int64_t)>& visit) {
    using enum Feature::Kind;
    visit({nearness}, -entry.distance);
    if (!entry.is_in_scope()) return;
    const int scale = scale_of(entry);
    for (int goal = 0; goal < std::ssize(goals); ++goal)
        if (goals[goal].is_reached_by(static_cast<const Instance&>(entry))) visit({limit, goal}, entry.cost);
    if (entry.generator) visit({generator, *entry.generator}, entry.cost);
    if (entry.design) visit({design, entry.design->key()}, 0);
    visit({largest}, entry.bulk());
    visit({smallest}, -entry.bytes());
    const Outcome& outcome = entry.outcome;
    for (int metric = 0; metric < std::ssize(outcome.metrics); ++metric) {
        if (entry.problem->metrics[metric].variable) continue;
        visit({most_of_metric, metric, scale}, outcome.metrics[metric]);
        visit({least_of_metric, metric, scale}, -outcome.metrics[metric]);
    }
    visit({largest_answer, 0, scale}, std::max(std::strtoll(outcome.answer.c_str(), nullptr, 10), 0LL));
    visit({longest_answer, 0, scale}, std::ssize(outcome.answer));
    visit({varied_answer, 0, scale}, changes_between_lines(outcome.answer));
    // A rare answer, such as -1, is best had on an input where the reference has to work for it.
    constexpr std::uint64_t kinds_of_answer = 13;
    constexpr std::size_t longest_rare_number = 2;
    if (outcome.answer.size() <= longest_rare_number || !answer_as_number(outcome.answer))
        visit({kind_of_answer, static_cast<int>(Hash().add(outcome.answer).value() % kinds_of_answer), scale},
              entry.cost);
    if (entry.threshold)
        visit({threshold, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(*entry.threshold))), scale},
              entry.cost);
    for (const int model : entry.findings.catches) visit({fault, model, scale}, std::ssize(entry.findings.catches));
    // A branch that runs once or twice on a busy input marks a rare event, which is worth an input of its own.
    constexpr int few_runs = 3;
    for (const auto [branch, count] : entry.branches) {
        visit({most_of_branch, branch, scale}, count);
        if (count <= few_runs)
            visit({rare_branch, branch * (few_runs + 1) + static_cast<int>(count), scale}, entry.cost);
    }
}

}  // namespace tilesmith
