#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "generator/corpus/entry.hpp"
#include "generator/search/target.hpp"
#include "solver/base/error.hpp"
#include "solver/base/random.hpp"
#include "solver/format/supply.hpp"

namespace tilesmith {

/// How many of the inputs that were run have turned out not to be valid, or could not be drawn at all.
struct Refusals {
    std::int64_t tried = 0;
    std::int64_t refused = 0;
    std::optional<Instance> smallest;
    std::string cause;  ///< Of refusing that one, or else the promise that could not be kept.

    void add(const Refusals& more);
    /// For when no input could be drawn at all.
    InputError failure_to_draw() const;
};

/// Draws inputs and runs the reference on them, on one thread. Its budget is in the estimated microseconds of a Trace,
/// and not in time, so that a seed gives the same inputs on any machine with the same compiler.
class Executor {
public:
    /// The scope and the supply must outlive it.
    Executor(const Target& within, const Supply& from, std::int64_t budget, Random own_random)
        : scope(within), supply(from), random(own_random), constraints_(within.all_constraints()), budget_(budget) {}

    /// One entry for each.
    std::vector<Entry> run(std::vector<Instance> instances);
    std::vector<Entry> run(std::span<const schema::Input> drawings);
    /// An entry for each style in which an input can be drawn.
    std::vector<Entry> draw(std::span<const schema::Style> styles) { return draw(styles, supply); }
    std::vector<Entry> draw(std::span<const schema::Style> styles, const Supply& from);
    /// An entry for each parent that can be edited.
    std::vector<Entry> edit(std::span<const EntryPointer> parents);
    /// Gives each entry those of the models that fail on it.
    void try_faults(std::span<Entry> entries, std::span<const int> models);

    /// A random style for inputs with sides of up to `side`.
    schema::Style any_style(std::int64_t side);
    /// Enough inputs to be worth a call, but a small part of the budget.
    int batch_size() const;

    void spend(std::int64_t cost) { spent_ += cost; }
    std::int64_t budget() const { return budget_; }
    std::int64_t spent() const { return spent_; }
    bool is_spent() const { return spent_ >= budget_; }
    const Refusals& refusals() const { return refusals_; }

    const Target& scope;
    const Supply& supply;
    Random random;
    bool counts_branches = true;

private:
    std::vector<Trace> trace(std::span<const Instance> instances) const;

    Constraints constraints_;
    std::int64_t budget_;
    std::int64_t spent_ = 0;
    std::int64_t runs_ = 0;
    Refusals refusals_;
};

/// What it costs to tell whether an answer that is not the reference's is right.
std::int64_t cost_of_verdict(const Problem& problem);

/// See Entry::distance.
int distance_to(const Constraints& constraints, const Record& record);

/// What drawing or editing an input, and writing it, costs on our side.
std::int64_t handling_cost(const Instance& instance);

}  // namespace tilesmith
