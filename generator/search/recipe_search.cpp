#include "generator/search/recipe_search.hpp"

#include "generator/search/budget.hpp"
#include "generator/search/maker.hpp"

namespace tilesmith {
namespace {

Target with_shorter_search(Target target) {
    // A recipe that is missed is only left out, so it is not worth a whole search.
    constexpr int share_of_budget = 5;
    target.budget /= share_of_budget;
    return target;
}

class RecipeSearch {
public:
    RecipeSearch(const Recipe& recipe, const SlipTally& tally, Random random)
        : recipe_(recipe),
          designer_(*recipe.target.designer),
          maker_(with_shorter_search(recipe.target)),
          tally_(tally),
          random_(random) {}

    /// Returns the last board that missed the recipe, if one did.
    std::optional<Record> make_boards() {
        for (int choice = 0; choice < recipe_.choices; ++choice) {
            std::optional<Instance> built = recipe_.build ? std::optional(recipe_.build(random_)) : std::nullopt;
            if (built && recipe_.target.problem->find_flaw(*built, recipe_.target.max_side)) break;
            Attempt found = built ? maker_.assess(std::move(*built)) : maker_.search(random_);
            if (found.hit())
                offer(std::move(found.record));
            else if (!built)
                return std::move(found.record);
        }
        return std::nullopt;
    }

    void improve(int steps) {
        if (!best || !designer_.try_slips) return;
        const Size size = best->record.board.size();
        const Reach reach = reach_of(maker_.target(), size);
        for (Budget budget(steps); !budget.is_spent();) {
            Instance changed = best->record;
            // Where trying the slips is dear, each trial must be a larger step.
            constexpr int steps_per_change = 200;
            for (int changes = random_.between(1, 1 + last_cost_ / steps_per_change); changes > 0; --changes)
                designer_.mutate(changed, reach, random_);
            Attempt attempt = maker_.assess(std::move(changed));
            budget.spend(2 * designer_.solve_cost(size));
            if (attempt.hit()) {
                offer(std::move(attempt.record));
                budget.spend(last_cost_);
            } else {
                last_cost_ /= 2;
            }
        }
    }

    std::optional<SlipCatcher> best;

private:
    void offer(Record record) {
        SlipReport report(tally_);
        if (designer_.try_slips) designer_.try_slips(record, report);
        last_cost_ = static_cast<int>(report.spent());
        std::vector<SlipId> slips = std::move(report).slips();
        const int worth = tally_.worth(slips);
        if (best && worth < best_worth_) return;
        best = {std::move(record), std::move(slips)};
        best_worth_ = worth;
    }

    const Recipe& recipe_;
    const Designer& designer_;
    Maker maker_;
    const SlipTally& tally_;
    Random random_;
    int best_worth_ = 0;
    int last_cost_ = 0;
};

}  // namespace

std::vector<SlipId> slips_of(const Record& record, const Designer& designer, const SlipTally& tally) {
    SlipReport report(tally);
    if (designer.try_slips) designer.try_slips(record, report);
    return std::move(report).slips();
}

std::optional<SlipCatcher> follow_recipe(const Recipe& recipe, const Target& scope, const SlipTally& tally,
                                         int slip_budget, Random random) {
    if (why_out_of_reach(recipe.target)) return std::nullopt;
    RecipeSearch search(recipe, tally, random);
    const std::optional<Record> miss = search.make_boards();
    search.improve(slip_budget);
    if (search.best || !miss || recipe.role != Role::limit || !Maker(scope).assess(*miss).hit())
        return std::move(search.best);
    return SlipCatcher{*miss, slips_of(*miss, *scope.designer, tally)};
}

}  // namespace tilesmith
