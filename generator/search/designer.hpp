#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "generator/search/reach.hpp"
#include "generator/search/slips.hpp"
#include "generator/search/target.hpp"
#include "solver/base/random.hpp"
#include "solver/model/record.hpp"

namespace tilesmith {

/// Why a designer makes a board. A `limit` is one of size, of cost or of the alphabet, which even a small group needs.
enum class Role { limit, edge, sensitive, catcher, spare };

/// A kind of case that every suite should have. One that a group's constraints rule out is left out.
struct Recipe {
    std::string purpose;
    Target target;
    /// If set, makes the board in place of the search; the board must still meet the target.
    std::function<Instance(Random&)> build;
    /// How many boards to make, of which the suite goes on with the one that catches the most new slips.
    int choices = 1;
    Role role = Role::edge;

    Recipe as_limit() && {
        role = Role::limit;
        return std::move(*this);
    }
};

/// Any size within the target's limits, all equally likely.
Size any_size(const Target& target, Random& random);

/// The best that a search found.
struct Attempt {
    Record record;
    int cost = Range::unbounded;  ///< How far the board is from the target.

    bool hit() const { return cost == 0; }
};

/// What the generator knows about one problem. A game's needs `draw` and `mutate`. Each function may be called from
/// several threads at once, and none has to hit its target: every board is solved, and a search goes on from a near
/// miss.
struct Designer {
    // A designer that knows only the input's description has these two, and none of the others.

    /// Gives the search for one board that meets the target.
    std::function<std::function<Attempt(Random&)>(const Target&)> searcher;
    /// Why the description leaves the target no board, if that can be shown.
    std::function<std::optional<std::string>(const Target&)> find_contradiction;

    /// Flags of `generate` that are the designer's own but are not metrics.
    std::vector<RuleOption> options;
    /// Adds what a target implies or leaves to the designer's defaults.
    std::function<Target(const Target&)> complete = std::identity{};
    /// The size to try when the target leaves the choice. It is kept only within the target's limits.
    std::function<Size(const Target&, Random&)> usual_size = any_size;
    /// Applies what can be proved about the metrics on one size.
    std::function<void(Reach&)> narrow = [](Reach& /*reach*/) {};

    /// A uniformly random instance, with those metrics in range that can be chosen outright.
    std::function<Instance(const Reach&, Random&)> draw;
    /// One built towards the target. `attempt` counts from 0; later ones may give up variety to succeed.
    std::function<Instance(const Reach&, int attempt, Random&)> construct;
    /// One small random change that leaves the instance valid.
    std::function<void(Instance&, const Reach&, Random&)> mutate;

    /// If set, it takes the place of `mutate` in the second half of a search. It may also change what the designer
    /// keeps to by custom, though the target does not ask for it.
    std::function<void(Instance&, const Reach&, Random&)> mutate_freely;
    /// Solves an instance that the search has made. A designer may first relabel it to suit the target.
    std::function<Record(Instance, const Target&)> evaluate = [](Instance instance, const Target& target) {
        return make_record(*target.problem, std::move(instance));
    };
    /// How far a board is from what the designer's own options ask for.
    std::function<int(const Record&, const Target&)> own_distance = [](const Record& /*record*/,
                                                                       const Target& /*target*/) { return 0; };
    /// What one solve costs, in the steps of a search's budget.
    std::function<int(Size)> solve_cost = [](Size size) { return 1 + size.area() / cells_per_step; };

    /// The longest side of a board that someone can debug by eye.
    std::function<int(const Problem&)> small_side = [](const Problem& /*problem*/) { return 8; };
    /// The edge cases within a scope, the most important first.
    std::function<std::vector<Recipe>(const Target& scope)> edge_cases;
    /// A large board on which any wrong decision changes the answer. Each `index` is of another style.
    std::function<Recipe(const Target& scope, int index, Random&)> sensitive_case;
    /// Reports the slips that change a board's answer.
    std::function<void(const Record&, SlipReport&)> try_slips;
    /// The search steps that a sensitive case gets, to catch more slips.
    int slip_budget = 100'000;
    /// Answers that someone might print without solving the board, always in the same order.
    std::function<std::vector<std::string>(const Board&)> cheap_guesses;

    /// About as many cells as a fast solver gets through in one step.
    static constexpr int cells_per_step = 300;

    /// By `construct`, or else by `draw`.
    Instance build(const Reach& reach, int attempt, Random& random) const {
        return construct ? construct(reach, attempt, random) : draw(reach, random);
    }
};

/// The target's reach on one size, as its designer narrows it.
Reach reach_of(const Target& target, Size size);

/// The target with at least `wanted` of a metric, or as much as it can have on this size.
Target with_up_to(const Target& target, Size size, std::string_view metric, int wanted);

}  // namespace tilesmith
