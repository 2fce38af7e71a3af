#include "generator/suite/survivors.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

namespace tilesmith {

void try_survivors(std::span<Candidate> cases, int effort, const Task& task) {
    // In microseconds, for each percent of effort.
    constexpr std::int64_t budget = 50'000;
    if (cases.empty() || !cases.front().record().problem->solver.sweep_faults) return;
    std::set<int> open;
    for (const Candidate& each : cases) open.insert(each.not_tried.begin(), each.not_tried.end());
    for (const Candidate& each : cases)
        for (const int model : each.catches) open.erase(model);
    std::vector<Candidate*> unfinished;
    std::vector<FileView> files;
    for (Candidate& each : cases)
        if (std::ranges::any_of(each.not_tried, [&](int model) { return open.contains(model); }))
            files.push_back(unfinished.emplace_back(&each)->test_case.records());
    if (files.empty()) return;
    const std::vector<int> models(open.begin(), open.end());
    const std::vector<FaultFindings> findings =
        cases.front().record().problem->solver.sweep_faults(files, models, budget * effort, task);
    for (std::size_t index = 0; index < files.size(); ++index) {
        Candidate& each = *unfinished[index];
        const FaultFindings& found = findings[index];
        std::erase_if(each.not_tried, [&](int model) {
            return open.contains(model) && !std::ranges::binary_search(found.not_tried, model);
        });
        each.catches.insert(each.catches.end(), found.catches.begin(), found.catches.end());
        std::ranges::sort(each.catches);
    }
}

}  // namespace tilesmith
