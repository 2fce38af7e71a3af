#include "generator/custom/prober.hpp"

#include <algorithm>

#include "generator/search/maker.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

/// What making, checking and writing an instance costs on our side.
std::int64_t own_cost(const Instance& instance) {
    constexpr int per_instance = 4;
    constexpr int cells_per_unit = 16;
    return per_instance + instance.board.area() / cells_per_unit + std::ssize(instance.queries) / 2;
}

int distance_to(const Constraints& constraints, const Record& record) {
    std::int64_t distance = 0;
    for (const Condition& condition : constraints.conditions)
        if (condition.quantity != Quantity::score) distance += condition.distance(record);
    return static_cast<int>(std::min<std::int64_t>(distance, Range::unbounded - 1));
}

}  // namespace

void Refusals::add(const Refusals& more) {
    if (more.refused > 0 && (refused == 0 || more.smallest.board.area() < smallest.board.area())) {
        smallest = more.smallest;
        cause = more.cause;
    }
    tried += more.tried;
    refused += more.refused;
}

std::vector<Probe> Prober::run(std::vector<Instance> instances, bool with_branches) {
    scope.stop.throw_if_requested();
    spent_before_batch_ = spent_;
    last_batch_size_ = std::ssize(instances);
    std::vector<Probe> probes(instances.size());
    std::vector<Instance> sound;
    std::vector<Probe*> slots;
    for (std::size_t index = 0; index < instances.size(); ++index) {
        spend(own_cost(instances[index]));
        if (scope.problem->find_flaw(instances[index], scope.max_side)) continue;
        sound.push_back(std::move(instances[index]));
        slots.push_back(&probes[index]);
    }
    std::vector<Trace> traces = scope.problem->solver.trace(sound, scope.constraints.group, with_branches);
    for (std::size_t index = 0; index < sound.size(); ++index) {
        Trace& trace = traces[index];
        spend(trace.cost);
        if (!trace.refusal.empty()) {
            refusals_.add({1, 1, std::move(sound[index]), trace.refusal});
            continue;
        }
        ++refusals_.tried;
        Probe& probe = *slots[index];
        probe = {
            {std::move(sound[index]), scope.problem, std::move(trace.outcome)}, std::move(trace.branches), trace.cost};
        probe.distance = distance_to(scope.constraints, probe);
    }
    return probes;
}

std::vector<std::vector<int>> Prober::catches(std::span<const Probe> probes, std::span<const int> models) {
    std::vector<std::vector<int>> caught(probes.size());
    if (probes.empty() || models.empty()) return caught;
    scope.stop.throw_if_requested();
    const std::vector<FileView> files(probes.begin(), probes.end());
    const FaultAnswers answers = answers_of_faults(files, models);
    spend(answers.cost);
    for (std::size_t index = 0; index < probes.size(); ++index)
        for (std::size_t column = 0; column < models.size(); ++column)
            if (is_failure(files[index], probes[index].outcome.answer, answers.printed[index][column]))
                caught[index].push_back(models[column]);
    return caught;
}

void Prober::spend(std::int64_t cost) {
    if (on_spent && !is_spent()) on_spent(std::min(cost, left()));
    spent_ += cost;
}

Size Prober::draw_size() {
    constexpr int most_draws = 20;
    for (int draws = 0; draws < most_draws; ++draws)
        if (const Size size = scope.designer->usual_size(scope, random); !reach_of(scope, size).refusal()) return size;
    return largest_size(scope).value();
}

int Prober::batch_size() const {
    constexpr int largest = 48;
    constexpr int fewest_batches = 40;
    if (last_batch_size_ == 0) return 1;
    const std::int64_t cost_of_one = (spent_ - spent_before_batch_) / last_batch_size_ + 1;
    return static_cast<int>(std::clamp<std::int64_t>(budget_ / fewest_batches / cost_of_one, 1,
                                                     std::min<std::int64_t>(largest, 2 * last_batch_size_)));
}

}  // namespace tilesmith
