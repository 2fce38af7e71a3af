#include "generator/suite/witnesses.hpp"

#include <map>

#include "solver/base/in_order.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

/// On a costly case each call tries only a few of the models, so it is repeated for as long as it tries any.
void find_wrong_answers_on(const TestCase& test, std::vector<FaultWitness*> open, Size limit, const StopToken& stop) {
    const FileView file = test.records();
    for (std::size_t before = 0; !open.empty() && open.size() != before;) {
        before = open.size();
        std::vector<int> models;
        models.reserve(open.size());
        for (const FaultWitness* const witness : open) models.push_back(witness->model);
        const std::vector<Printed> printed = answers_of_faults({&file, 1}, models, limit, stop).printed.front();
        std::vector<FaultWitness*> untried;
        for (std::size_t place = 0; place < open.size(); ++place)
            if (printed[place] == not_tried)
                untried.push_back(open[place]);
            else if (is_failure(file, test.answer(), printed[place]))
                open[place]->difference = first_difference(test.problem().comparison, test.answer(), printed[place]);
        open = std::move(untried);
    }
}

}  // namespace

std::vector<FaultWitness> smallest_witnesses(const TestSet& set, std::span<const Catches> catches) {
    std::map<int, std::pair<std::int64_t, std::size_t>> smallest;
    for (std::size_t index = 0; index < catches.size(); ++index) {
        const std::pair here(set.cases[index].bulk(), index);
        for (const int model : catches[index]) {
            auto& best = smallest.try_emplace(model, here).first->second;
            best = std::min(best, here);
        }
    }
    std::vector<FaultWitness> witnesses;
    witnesses.reserve(smallest.size());
    for (const auto& [model, best] : smallest) witnesses.push_back({model, best.second});
    return witnesses;
}

void find_wrong_answers(std::span<FaultWitness> witnesses, const TestSet& set, const Task& task) {
    std::map<std::size_t, std::vector<FaultWitness*>> by_case;
    for (FaultWitness& witness : witnesses)
        if (!witness.difference) by_case[witness.case_index].push_back(&witness);
    Progress progress(task, "cases", std::ssize(by_case));
    InOrder<bool> work(task.jobs, [&](bool /*done*/) { progress.advance(); });
    for (const auto& entry : by_case) {
        work.submit([&] {
            find_wrong_answers_on(set.cases[entry.first], entry.second, set.largest_size(), task.stop);
            return true;
        });
    }
    work.finish();
}

}  // namespace tilesmith
