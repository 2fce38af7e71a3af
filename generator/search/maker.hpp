#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "generator/search/designer.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// Why no board can meet the target, if that can be proved.
std::optional<std::string> why_out_of_reach(const Target& target);

/// The target with the conditions that lead to a fault.
Target with_needs(Target target, const FaultModel& model);

/// Makes boards for one target: constructs one, solves it, and anneals from there if it misses.
class Maker {
public:
    /// Whether the search for a fault first goes where the fault's `needs` point.
    enum class Hint { followed, ignored };

    /// Throws an InputError if the target is provably out of reach.
    explicit Maker(const Target& target, Hint hint = Hint::followed);

    /// The target with all that it implies.
    const Target& target() const { return target_; }

    /// Searches until a board meets the target or the budget is spent.
    Attempt search(Random& random) const;

    /// Solves an instance and measures it against the target.
    Attempt assess(Instance instance) const;

private:
    Reach pick_size(int attempt, Random& random) const;

    Target target_;
    const Designer& designer_;
    Size sure_size_;  ///< One that is not ruled out.
    std::shared_ptr<const Maker> hinted_;
    std::function<Attempt(Random&)> own_search_;
};

}  // namespace tilesmith
