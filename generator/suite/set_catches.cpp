#include "generator/suite/set_catches.hpp"

#include "solver/base/batch_workers.hpp"

namespace tilesmith {

std::vector<FaultFindings> try_faults(const TestSet& set, const Task& task) {
    // Running every model on a cell costs about as much as solving a hundred.
    constexpr int cost_per_cell = 100;
    std::vector<FaultFindings> findings;
    Progress progress(task, "cases", std::ssize(set.cases));
    const auto keep = [&](const std::vector<FaultFindings>& more) {
        findings.insert(findings.end(), more.begin(), more.end());
        progress.advance(std::ssize(more));
        task.stop.throw_if_requested();
    };
    BatchWorkers<FileView, std::vector<FaultFindings>> workers(
        task.jobs, [&](const std::vector<FileView>& files) { return try_faults(files, set.largest_size(), task.stop); },
        keep);
    for (const TestCase& test : set.cases) workers.add(test.records(), cost_per_cell * test.bulk());
    workers.drain();
    return findings;
}

std::vector<Catches> catches_of(const TestSet& set, const Task& task) {
    std::vector<Catches> catches;
    for (FaultFindings& findings : try_faults(set, task)) catches.push_back(std::move(findings.catches));
    return catches;
}

}  // namespace tilesmith
