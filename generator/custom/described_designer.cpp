#include "generator/custom/described_designer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "generator/corpus/executor.hpp"
#include "generator/search/anneal.hpp"
#include "generator/sources/deepening.hpp"
#include "solver/base/error.hpp"
#include "solver/draw/edits.hpp"

namespace tilesmith {
namespace {

/// In the microseconds that a Trace estimates.
constexpr int cost_of_search_step = 20;

/// The search for one input that meets a target.
class TargetSearch {
public:
    TargetSearch(const Target& target, const Supply& supply, Random& random)
        : target_(target),
          problem_(*target.problem),
          executor_(target, supply, std::int64_t{target.budget} * cost_of_search_step, Random(random.next())) {
        executor_.counts_branches = false;
    }

    Attempt run() && {
        constexpr int most_failed_draws = 20;
        for (int round = 0; round == 0 || (!best_.hit() && !executor_.is_spent()); ++round) {
            if (round == most_failed_draws && executor_.refusals().tried == 0) break;
            if (!executor_.supply.can_draw()) {
                generate();
                continue;
            }
            Attempt start = round % 2 == 0 && target_.method == Method::construct ? build_cascade() : Attempt{};
            if (!start.record.problem) start = draw_some(round);
            if (target_.method == Method::construct && start.record.problem && start.record.outcome.is_decided)
                improve(std::move(start), round);
        }
        if (!best_.record.problem) throw executor_.refusals().failure_to_draw();
        return std::move(best_);
    }

private:
    /// The dear tests run last, and until then count as failed.
    Attempt assess(const Entry& entry) {
        Attempt attempt{entry, entry.is_valid() ? entry.distance : Range::unbounded - 1};
        const auto is_about_score = [](const Condition& condition) { return condition.quantity == Quantity::score; };
        const bool is_near = attempt.hit();
        if (is_near && std::ranges::any_of(target_.constraints.conditions, is_about_score)) {
            rate({&attempt.record, 1});
            executor_.spend(entry.cost * std::ssize(problem_.fault_models()));
        }
        for (const Condition& condition : target_.constraints.conditions)
            if (is_about_score(condition) && entry.is_valid())
                attempt.cost += is_near ? condition.distance(attempt.record) : bands.back().scores.hi;
        if (target_.kills && entry.is_valid()) {
            executor_.spend(attempt.hit() ? 2 * entry.cost : 0);
            if (!attempt.hit() || !exposes(attempt.record, *target_.kills, problem_.largest_size(target_.max_side)))
                ++attempt.cost;
        }
        if (attempt.cost < best_.cost) best_ = attempt;
        return attempt;
    }

    void generate() {
        if (problem_.generators.empty())
            throw InputError(R"({} has neither "input" nor "generators", so no input can be made)", problem_.name);
        const std::string& line = problem_.generators[executor_.random.below(std::ssize(problem_.generators))];
        std::int64_t cost = 1;
        assess(executor_.run(run_generator(problem_, line, executor_.random.next(), cost)).front());
        executor_.spend(cost);
    }

    /// The first is of any size. Others mostly are smaller, since then many more can be tried.
    Attempt draw_some(int round) {
        constexpr int draws_per_round = 8;
        Attempt nearest;
        for (int draws = 0; draws < draws_per_round && !nearest.hit() && (draws == 0 || !executor_.is_spent());
             ++draws) {
            const bool is_uniform = target_.method == Method::random;
            const int doublings =
                round == 0 && draws == 0 ? 40 : executor_.random.between(1, std::min(4 + round / 2, 12));
            schema::Style style =
                executor_.any_style(is_uniform ? schema::any_number.hi : std::int64_t{1} << doublings);
            style.is_uniform = is_uniform;
            if (is_uniform || round == 0) style.sizes = schema::Style::Sizes::any;
            for (const Entry& entry : executor_.draw({&style, 1}))
                if (Attempt attempt = assess(entry); attempt.cost < nearest.cost) nearest = std::move(attempt);
        }
        return nearest;
    }

    Attempt build_cascade() {
        // Patterns are far quicker, and reach small counts with more variety.
        constexpr int least_for_cascade = 4;
        constexpr int share_of_budget = 10;
        for (const Gauge& gauge : may_have_cascades(problem_) ? choose_gauges(problem_, {}) : std::vector<Gauge>{})
            if (const int wanted = target_.constraints.metric(*gauge.metric).lo; wanted >= least_for_cascade)
                if (auto deep = deepen(executor_, gauge, executor_.budget() / share_of_budget, wanted))
                    return assess(*deep);
        return {};
    }

    /// A fresh start often beats a long search, so searches start short and grow.
    void improve(Attempt start, int round) {
        constexpr int first_steps = 50;
        constexpr int most_doublings = 7;
        const std::int64_t end = executor_.spent() + executor_.budget() / 8;
        const Supply& supply = executor_.supply;
        anneal(std::move(start), first_steps << std::min(round / 2, most_doublings), executor_.random,
               [&](const Attempt& from) {
                   if (executor_.is_spent() || executor_.spent() > end) return from;
                   executor_.spend(handling_cost(from.record));
                   std::optional<schema::Input> input = supply.drawing_of(from.record);
                   if (input) input = edited(supply.space(), std::move(*input), executor_.random);
                   return input ? assess(executor_.run(std::span(&*input, 1)).front()) : from;
               });
    }

    const Target& target_;
    const Problem& problem_;
    Executor executor_;
    Attempt best_;
};

std::optional<std::string> find_contradiction(const Target& target) {
    const Problem& problem = *target.problem;
    const Constraints constraints = target.all_constraints();
    for (const Condition& condition : constraints.conditions)
        for (const Condition& other : constraints.conditions)
            if (condition.quantity == other.quantity && condition.name == other.name &&
                (condition.range & other.range).empty())
                return fmt::format("the conditions on {} contradict each other", condition.name);
    if (constraints.score().empty()) return "the conditions on the score contradict each other";
    if (constraints.conditions.empty()) return problem.input.space().contradiction;
    schema::Tree tree = *problem.input.tree;
    for (const Condition& condition : constraints.conditions) condition.add_to(tree, problem.input);
    return schema::Space(std::move(tree)).contradiction;
}

}  // namespace

Designer make_described_designer() {
    const auto searcher = [](const Target& target) -> std::function<Attempt(Random&)> {
        const auto supply = std::make_shared<const Supply>(*target.problem, target.all_constraints());
        return [target, supply](Random& random) { return TargetSearch(target, *supply, random).run(); };
    };
    return {.searcher = searcher, .find_contradiction = find_contradiction};
}

}  // namespace tilesmith
