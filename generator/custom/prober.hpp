#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "generator/search/target.hpp"
#include "solver/base/random.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// An instance on which the reference has had a quick run.
struct Probe : Record {
    std::vector<BranchCount> branches;
    std::int64_t cost = 0;
    /// How far it is from the scope's constraints, but for those on the score; `unbounded` if it is no valid input.
    int distance = Range::unbounded;

    bool is_valid() const { return distance != Range::unbounded; }
    bool is_in_scope() const { return distance == 0; }
};

/// A board that a search thinks worth keeping.
struct Find {
    Probe probe;
    std::string purpose;
};

/// What the setter's validator has made of the boards that were put to it.
struct Refusals {
    std::int64_t tried = 0;
    std::int64_t refused = 0;
    Instance smallest;
    std::string cause;  ///< Of refusing that one.

    void add(const Refusals& more);
};

/// Runs the reference for one strand of a search. Its budget is in the estimated microseconds of a Trace, and not in
/// time, so that a seed gives the same boards on any machine with the same compiler.
class Prober {
public:
    Prober(Target within, std::int64_t budget, Random own_random)
        : scope(std::move(within)), random(own_random), budget_(budget) {}

    /// One probe for each instance. They need not be valid.
    std::vector<Probe> run(std::vector<Instance> instances, bool with_branches = false);
    /// The same for instances from `make`: enough to be worth a call, but a small part of the budget.
    template <class Make>
    std::vector<Probe> run_batch(Make make, bool with_branches = false) {
        std::vector<Instance> instances(batch_size());
        for (Instance& instance : instances) instance = make();
        return run(std::move(instances), with_branches);
    }
    /// Which of the models fail on each probe.
    std::vector<std::vector<int>> catches(std::span<const Probe> probes, std::span<const int> models);

    /// A size within the scope that the format allows. There must be one.
    Size draw_size();

    void spend(std::int64_t cost);
    std::int64_t budget() const { return budget_; }
    std::int64_t left() const { return budget_ - spent_; }
    bool is_spent() const { return left() <= 0; }
    const Refusals& refusals() const { return refusals_; }

    Target scope;
    Random random;
    /// If set, it is told of all that is spent within the budget.
    std::function<void(std::int64_t)> on_spent;

private:
    int batch_size() const;

    std::int64_t budget_;
    std::int64_t spent_ = 0;
    std::int64_t spent_before_batch_ = 0;
    std::int64_t last_batch_size_ = 0;
    Refusals refusals_;
};

}  // namespace tilesmith
