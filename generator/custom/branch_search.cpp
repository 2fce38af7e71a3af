#include "generator/custom/branch_search.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <memory>
#include <numeric>
#include <unordered_map>

#include "generator/custom/edits.hpp"
#include "generator/custom/patterns.hpp"

namespace tilesmith {
namespace {

/// What a board can be the best at.
enum class Contest {
    nearest_to_scope,
    most_of_metric,
    least_of_metric,
    largest_answer,
    longest_answer,
    most_of_branch,
    branch_magnitude,
    kind_of_answer
};

/// The boards that are the best so far at something.
class Archive {
public:
    bool empty() const { return parents_.empty(); }

    void offer(Probe&& probe) {
        if (!probe.is_valid()) return;
        const auto entrant = std::make_shared<const Probe>(std::move(probe));
        enter(Contest::nearest_to_scope, 0, -entrant->distance, entrant);
        if (!entrant->is_in_scope()) return;
        const Outcome& outcome = entrant->outcome;
        for (int metric = 0; metric < std::ssize(outcome.metrics); ++metric) {
            enter(Contest::most_of_metric, metric, outcome.metrics[metric], entrant);
            enter(Contest::least_of_metric, metric, -outcome.metrics[metric], entrant);
        }
        enter(Contest::largest_answer, 0, answer_as_number(outcome.answer).value_or(0), entrant);
        enter(Contest::longest_answer, 0, std::ssize(outcome.answer), entrant);
        // A rare answer, such as -1, is best had on a board where the reference has to work for it.
        constexpr std::size_t longest_rare_answer = 2;
        if (outcome.answer.size() <= longest_rare_answer ||
            !std::isdigit(static_cast<unsigned char>(outcome.answer.back())))
            enter(Contest::kind_of_answer, answer_class(outcome.answer), entrant->cost, entrant);
        for (const auto [branch, count] : entrant->branches) {
            enter(Contest::most_of_branch, branch, count, entrant);
            if (count <= few_runs)
                enter(Contest::branch_magnitude, branch * (few_runs + 1) + static_cast<int>(count), entrant->cost,
                      entrant);
        }
    }

    /// Half of the time one that has lately improved, since that is where further gains are.
    const Probe& pick_parent(Random& random) const {
        constexpr int lately = 8;
        const auto count = std::ssize(parents_);
        if (random.one_in(2)) return *parents_[count - 1 - random.below(std::min<std::int64_t>(count, lately))];
        return *best_[random.below(std::ssize(best_))].holder;
    }

    std::vector<Find> winners(const Problem& problem, int most) const {
        std::vector<Find> finds;
        std::vector<int> weights;
        std::map<const Probe*, std::size_t> places;
        for (const Best& best : best_) {
            if (!best.holder->is_in_scope()) continue;
            const auto [place, is_new] = places.try_emplace(best.holder.get(), finds.size());
            if (is_new) finds.push_back({*best.holder, purpose_of(best, problem)});
            weights.resize(finds.size());
            constexpr int of_named_contest = 1000;
            weights[place->second] += best.contest < Contest::most_of_branch      ? of_named_contest
                                      : best.contest == Contest::branch_magnitude ? 1
                                                                                  : few_runs;
        }
        std::vector<std::size_t> order(finds.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return weights[index]; });
        std::vector<Find> kept;
        for (const std::size_t index : std::span(order).first(std::min<std::size_t>(order.size(), most)))
            kept.push_back(std::move(finds[index]));
        return kept;
    }

private:
    /// A branch that runs once or twice on a busy board marks a rare event, which is worth a board of its own.
    static constexpr int few_runs = 3;

    struct Best {
        Contest contest;
        int subject;
        std::int64_t value;
        std::shared_ptr<const Probe> holder;
    };

    static int answer_class(const std::string& answer) {
        constexpr int classes = 13;
        return std::accumulate(answer.begin(), answer.end(), 0,
                               [](int sum, unsigned char byte) { return (sum * 2 + byte) % classes; });
    }

    static std::string purpose_of(const Best& best, const Problem& problem) {
        switch (best.contest) {
            case Contest::most_of_metric: return "high " + problem.metrics[best.subject].name;
            case Contest::least_of_metric: return "low " + problem.metrics[best.subject].name;
            case Contest::largest_answer:
            case Contest::longest_answer: return "a large answer";
            case Contest::most_of_branch: return "drives a branch far";
            case Contest::branch_magnitude: return "takes a rare branch";
            default: return "much work for its answer";
        }
    }

    void enter(Contest contest, int subject, std::int64_t value, const std::shared_ptr<const Probe>& entrant) {
        const auto [place, is_new] =
            places_.try_emplace(std::int64_t{subject} << 3 | static_cast<int>(contest), best_.size());
        if (is_new) best_.push_back({contest, subject, value, entrant});
        Best& best = best_[place->second];
        const bool improves = is_new || value > best.value;
        // A metric climbs in rare steps, so its holder may drift while it is no worse.
        if (improves || (value == best.value && contest <= Contest::most_of_metric))
            best = {contest, subject, value, entrant};
        if (!improves || (!parents_.empty() && parents_.back() == entrant)) return;
        constexpr std::size_t remembered = 16;
        if (parents_.size() == remembered) parents_.erase(parents_.begin());
        parents_.push_back(entrant);
    }

    std::vector<Best> best_;
    std::unordered_map<std::int64_t, std::size_t> places_;
    std::vector<std::shared_ptr<const Probe>> parents_;
};

}  // namespace

std::vector<Find> search_by_branches(Prober& prober, std::span<const Instance> seeds, int most) {
    const Target& scope = prober.scope;
    Random& random = prober.random;
    Archive archive;
    std::size_t next_seed = 0;
    const auto fresh = [&] {
        if (next_seed < seeds.size()) {
            const Instance& seed = seeds[next_seed++];
            if (scope.allows(seed.board.size())) return seed;
        }
        const Size size = prober.draw_size();
        return !seeds.empty() && random.one_in(2) ? resized(scope, random.pick(seeds), size, random)
                                                  : draw_patterned(scope, size, random);
    };
    constexpr int fewest_fresh = 10;
    int made = 0;
    const auto next = [&] {
        const bool is_early = prober.left() > prober.budget() * 4 / 5 || ++made <= fewest_fresh;
        if (archive.empty() || is_early || random.one_in(10)) return fresh();
        const Probe& parent = archive.pick_parent(random);
        return random.one_in(16) ? resized(scope, parent, prober.draw_size(), random) : edited(scope, parent, random);
    };
    // However dear a size is, a suite needs some boards of it.
    constexpr int fewest_valid = 6;
    constexpr int most_tries_beyond_budget = 40;
    for (int valid = 0, tries = 0;
         !prober.is_spent() || (valid < fewest_valid && ++tries <= most_tries_beyond_budget);) {
        for (Probe& probe : prober.run_batch(next, true)) {
            valid += probe.is_valid() ? 1 : 0;
            archive.offer(std::move(probe));
        }
    }
    return archive.winners(*scope.problem, most);
}

}  // namespace tilesmith
