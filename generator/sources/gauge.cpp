#include "generator/sources/gauge.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>

#include "solver/model/problem.hpp"

namespace tilesmith {

std::int64_t Gauge::operator()(const Entry& entry) const {
    if (metric) return entry.outcome.metrics[*metric];
    const auto found = std::ranges::find(entry.branches, branch, &BranchCount::branch);
    return found == entry.branches.end() ? 0 : found->count;
}

std::vector<Gauge> choose_gauges(const Problem& problem, std::span<const Entry* const> entries) {
    constexpr std::size_t most_gauges = 2;
    constexpr int fewest_values = 4;
    std::vector<Gauge> gauges;
    gauges.reserve(problem.metrics.size());
    for (int metric = 0; metric < std::ssize(problem.metrics); ++metric)
        if (problem.metrics[metric].is_reported) gauges.push_back({metric});
    if (!gauges.empty()) return gauges;

    std::map<int, std::vector<std::int64_t>> counts;
    for (const Entry* const entry : entries)
        for (const BranchCount& each : entry->branches) counts.try_emplace(each.branch);
    std::vector<std::pair<std::int64_t, int>> by_highest;
    std::set<std::vector<std::int64_t>> shapes;
    for (auto& [branch, series] : counts) {
        // A count that follows from the size, such as the rows read, is no depth.
        std::map<std::pair<int, int>, std::set<std::int64_t>> by_size;
        for (const Entry* const entry : entries) {
            series.push_back(Gauge{.branch = branch}(*entry));
            by_size[{entry->board.rows(), entry->board.cols()}].insert(series.back());
        }
        const bool varies =
            std::ranges::any_of(by_size, [](const auto& each) { return std::ssize(each.second) >= fewest_values; });
        const auto [lowest, highest] = std::ranges::minmax(series);
        for (std::int64_t& count : series) count -= lowest;
        if (varies && shapes.insert(series).second) by_highest.emplace_back(highest, branch);
    }
    std::ranges::sort(by_highest);
    for (const auto& [highest, branch] : std::span(by_highest).first(std::min(by_highest.size(), most_gauges)))
        gauges.push_back({.branch = branch});
    return gauges;
}

}  // namespace tilesmith
