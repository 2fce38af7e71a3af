#include "generator/search/maker.hpp"

#include <algorithm>

#include "generator/search/anneal.hpp"
#include "generator/search/budget.hpp"
#include "solver/base/error.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

/// In solves.
constexpr int fault_model_cost = 10;
/// How many sizes are drawn before the one that is sure to be possible is taken. The first are of the game's usual
/// kind, which may all be out of reach.
constexpr int size_draws = 100;
constexpr int usual_size_draws = 20;
/// The search after a construction doubles with every other attempt, up to an eighth of the standard budget.
constexpr std::int64_t first_search_steps = 1000;
constexpr int most_doublings = 7;

/// In search steps. Even the largest boards get ten attempts from the standard budget.
int construction_cost(Size size, int solve_cost) {
    constexpr int set_up = 200;
    constexpr int trial_solves = 20;
    const int placing_tiles = size.area() * 2 / 3;
    return std::min(set_up + placing_tiles + trial_solves * solve_cost, Target::standard_budget / 10);
}

/// An array that is too short fails only at the limit.
Target with_size_for_fault(const Target& target) {
    int Size::*const side = target.kills ? target.kills->short_side : nullptr;
    if (!side) return target;
    return target.with(side == &Size::rows ? "rows" : "cols", target.problem->largest_size(target.max_side).*side);
}

Target completed(Target target) {
    target = with_size_for_fault(target);
    target.any_outcome = target.any_outcome || target.kills != nullptr || target.method == Method::random;
    return target.designer->complete(target);
}

/// The largest size that is not ruled out. On very large boards, every size behaves like one near an end.
std::optional<Size> find_possible_size(const Target& target) {
    constexpr int near_an_end = 60;
    const auto next_down = [](int side, Range sides) {
        return side - 1 == sides.hi - near_an_end ? std::min(side - 1, sides.lo + near_an_end) : side - 1;
    };
    const Range rows = target.rows();
    const Range cols = target.cols();
    for (int m = rows.hi; m >= rows.lo; m = next_down(m, rows))
        for (int n = cols.hi; n >= cols.lo; n = next_down(n, cols))
            if (!reach_of(target, {m, n}).refusal()) return Size{m, n};
    return std::nullopt;
}

std::string explain_refusal(const Target& asked) {
    const Target target = completed(asked);
    const std::string flags = asked.flags().empty() ? "the target" : asked.flags();
    if (target.rows().empty() || target.cols().empty()) {
        const int wanted = std::max(target.constraints.rows().lo, target.constraints.cols().lo);
        const bool can_be_raised = wanted > target.max_side && wanted <= target.problem->side_ceiling();
        return fmt::format("{} is out of reach: {} takes {} to {} rows and columns{}", flags, target.problem->name,
                           target.problem->sides().lo, target.max_side,
                           can_be_raised ? fmt::format("; --max-side {} raises the limit", wanted) : "");
    }
    const Size largest{target.rows().hi, target.cols().hi};
    const bool is_only_size = largest == Size{target.rows().lo, target.cols().lo};
    return fmt::format("{} is out of reach {} {}×{}: {}", flags, is_only_size ? "on" : "even on", largest.rows,
                       largest.cols, reach_of(target, largest).refusal().value());
}

}  // namespace

std::optional<std::string> why_out_of_reach(const Target& target) {
    if (target.designer->find_contradiction) {
        const std::optional<std::string> cause = target.designer->find_contradiction(completed(target));
        if (!cause) return std::nullopt;
        return fmt::format("{} is out of reach: {}", target.flags().empty() ? "the target" : target.flags(), *cause);
    }
    return find_possible_size(completed(target)) ? std::nullopt : std::optional(explain_refusal(target));
}

Target with_needs(Target target, const FaultModel& model) {
    for (const auto& [name, value] : model.needs) target.constraints.add(*target.problem, name, value);
    return target;
}

Maker::Maker(const Target& target, Hint hint) : target_(completed(target)), designer_(*target.designer) {
    if (designer_.searcher) {
        if (const auto reason = why_out_of_reach(target)) throw InputError("{}", *reason);
        own_search_ = designer_.searcher(target_);
        return;
    }
    const auto size = find_possible_size(target_);
    if (!size) throw InputError("{}", explain_refusal(target));
    sure_size_ = *size;
    if (!target.kills || target.kills->needs.empty() || hint == Hint::ignored) return;
    if (const Target hinted = with_needs(target, *target.kills); !why_out_of_reach(hinted))
        hinted_ = std::make_shared<const Maker>(hinted, Hint::ignored);
}

Attempt Maker::assess(Instance instance) const {
    target_.stop.throw_if_requested();
    Attempt attempt{designer_.evaluate(std::move(instance), target_), 0};
    const Record& record = attempt.record;
    for (const Condition& condition : target_.constraints.conditions) attempt.cost += condition.distance(record);
    attempt.cost += designer_.own_distance(record, target_);
    if (!record.outcome.is_decided) ++attempt.cost;
    // The model is the dearest test, so it runs last; until then it counts as not exposed.
    if (target_.kills &&
        (attempt.cost > 0 || !exposes(record, *target_.kills, target_.problem->largest_size(target_.max_side))))
        ++attempt.cost;
    return attempt;
}

Reach Maker::pick_size(int attempt, Random& random) const {
    const Range rows = target_.rows();
    const Range cols = target_.cols();
    for (int tries = 0; tries < size_draws; ++tries) {
        Size size = tries < usual_size_draws ? designer_.usual_size(target_, random) : any_size(target_, random);
        size = {rows.clamp(size.rows), cols.clamp(size.cols)};
        // Most targets are easier with more room, so every other retry takes some.
        if (target_.method == Method::construct && attempt % 2 == 1) {
            size.rows = random.between(size.rows, rows.hi);
            size.cols = random.between(size.cols, cols.hi);
        }
        if (Reach reach = reach_of(target_, size); !reach.refusal()) return reach;
    }
    return reach_of(target_, sure_size_);
}

Attempt Maker::search(Random& random) const {
    if (own_search_) return own_search_(random);
    Attempt best;
    if (hinted_)
        if (Attempt found = hinted_->search(random); found.hit()) return found;
    Budget budget(target_.budget);
    for (int attempt = 0; attempt == 0 || (!best.hit() && !budget.is_spent()); ++attempt) {
        const Reach reach = pick_size(attempt, random);
        const std::int64_t step_cost = designer_.solve_cost(reach.size()) * (target_.kills ? fault_model_cost : 1);
        const bool drawing = target_.method == Method::random;
        Attempt found = assess(drawing ? designer_.draw(reach, random) : designer_.build(reach, attempt, random));
        budget.spend(step_cost + (drawing ? 0 : construction_cost(reach.size(), designer_.solve_cost(reach.size()))));

        if (!drawing && !found.hit()) {
            // A fresh construction often beats a long search, so searches start short and grow.
            const std::int64_t share =
                std::min<std::int64_t>(budget.left(), first_search_steps << std::min(attempt / 2, most_doublings));
            const auto& mutate = designer_.mutate_freely && budget.left() < target_.budget / 2 ? designer_.mutate_freely
                                                                                               : designer_.mutate;
            found = anneal(std::move(found), static_cast<int>(share / step_cost), random, [&](const Attempt& from) {
                if (budget.is_spent()) return from;
                budget.spend(step_cost);
                Instance changed = from.record;
                mutate(changed, reach, random);
                return assess(std::move(changed));
            });
        }
        if (found.cost < best.cost) best = std::move(found);
    }
    return best;
}

}  // namespace tilesmith
