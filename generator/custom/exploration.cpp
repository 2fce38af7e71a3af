#include "generator/custom/exploration.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

#include "generator/custom/aimed_queries.hpp"
#include "generator/custom/branch_search.hpp"
#include "generator/custom/deepening.hpp"
#include "generator/custom/fault_hunt.hpp"
#include "generator/custom/patterns.hpp"
#include "generator/custom/scaling_up.hpp"
#include "generator/custom/strands.hpp"
#include "generator/custom/thresholds.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/maker.hpp"
#include "solver/base/error.hpp"
#include "solver/custom/failure.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith {
namespace {

/// Processor microseconds at the standard effort. With the compiler's time, a suite then takes half a minute on 2
/// cores.
constexpr std::int64_t standard_budget = 36'000'000;
/// A reference that is not in C or C++ gets more time.
constexpr int slow_language_factor = 3;

// The shares of the budget, in percent, for each strand of a step.
constexpr int share_of_small_search = 3;
constexpr int share_of_deepening = 16;
constexpr int share_of_large_search = 4;
constexpr int share_of_weighing = 5;
constexpr int share_of_hunt = 5;
constexpr int strands_per_step = 4;
/// Few, since the cost of a cascade grows with the square of its length.
constexpr int deepening_strands = 2;

constexpr int finds_per_strand = 24;
constexpr int tiny_side = 4;
constexpr int medium_side = 16;
/// A fault that fewer of the boards catch is worth a search of its own.
constexpr int rare_percent = 10;

bool is_slow(const Problem& problem) {
    if (!custom::has_problem_files(problem)) return false;
    // Only the languages that are compiled by gcc have sanitizers.
    return !run::has_flavour(custom::files_of(problem).description().solution, run::Flavour::sanitized);
}

class Exploration {
public:
    Exploration(const Target& scope, std::vector<Instance> seeds, int effort, std::uint64_t seed, const Task& task)
        : scope_(scope),
          problem_(*scope.problem),
          seeds_(std::move(seeds)),
          budget_(standard_budget * effort / 100 * (is_slow(problem_) ? slow_language_factor : 1)),
          runner_(seed, task),
          all_faults_(problem_.fault_models().size()) {
        std::iota(all_faults_.begin(), all_faults_.end(), 0);
    }

    std::vector<Prospect> run(int least) && {
        try_seeds();
        search_small_sizes();
        require_accepted_boards();
        deepen_cascades();
        search_extreme_sizes();
        try_plain_boards();
        weigh();
        hunt();
        aim_values();
        top_up(least);
        aim_queries();
        weigh();
        return std::move(prospects_);
    }

private:
    static std::vector<Prospect> unweighed(std::vector<Find> finds) {
        std::vector<Prospect> prospects;
        prospects.reserve(finds.size());
        for (Find& find : finds) prospects.push_back({std::move(find)});
        return prospects;
    }

    std::vector<Prospect> run_strands(std::string_view purpose, int share, const std::vector<Strand>& strands) {
        return runner_.run(fmt::format("steps {}", purpose), budget_ * share / 100, strands);
    }

    void keep(std::vector<Prospect> found) {
        for (Prospect& prospect : found) {
            if (!ids_.insert(prospect.probe.id()).second) continue;
            seeds_.push_back(prospect.probe);
            if (prospect.probe.is_in_scope()) finds_.push_back(std::move(prospect));
        }
    }

    /// The whole scope if it has no such boards.
    Target part(const Target& narrowed) const { return why_out_of_reach(narrowed) ? scope_ : narrowed; }
    Target up_to(int side) const { return part(with_sides_up_to(scope_, side)); }
    Size largest() const { return largest_size(scope_).value(); }

    void try_seeds() {
        Prober prober = runner_.next_prober(scope_, budget_);
        for (Probe& probe : prober.run(std::exchange(seeds_, {}), true))
            if (probe.is_valid())
                keep(unweighed({{std::move(probe), problem_.like.empty() ? "from a sample or another case"
                                                                         : "built as for " + problem_.like}}));
    }

    Strand branch_strand(const Target& within) const {
        return {within, [this](Prober& prober) {
                    // The latest are the furthest on.
                    const std::vector<Instance> seeds(seeds_.rbegin(), seeds_.rend());
                    return unweighed(search_by_branches(prober, seeds, finds_per_strand));
                }};
    }

    void search_small_sizes() {
        const Target medium = up_to(medium_side);
        keep(run_strands("on small boards", share_of_small_search,
                         {branch_strand(up_to(tiny_side)), branch_strand(part(small_scope(scope_))),
                          branch_strand(medium), branch_strand(medium.with(largest_size(medium).value()))}));
    }

    void require_accepted_boards() const {
        constexpr int least_accepted_percent = 1;
        const Refusals& refusals = runner_.refusals();
        if ((refusals.tried - refusals.refused) * 100 >= least_accepted_percent * refusals.tried) return;
        const std::string cause = fmt::format(
            "the validator refuses {} of {} boards that fit \"input\". Narrow \"input\", or add samples to start from."
            "\n{}",
            refusals.refused, refusals.tried, refusals.cause);
        throw custom::ProgramFailure(cause, problem_, {refusals.smallest});
    }

    void deepen_cascades() {
        // A larger cascade costs more to play than the budget allows.
        constexpr int longest_side = 40;
        const std::vector<Gauge> gauges = choose_gauges(problem_, finds_);
        if (gauges.empty() || problem_.input.copies.rule != Copies::Rule::any) return;
        const Size size = largest_size(up_to(longest_side)).value();
        std::vector<Strand> strands;
        strands.reserve(deepening_strands);
        for (int index = 0; index < deepening_strands; ++index)
            strands.push_back({scope_, [&, gauge = gauges[index % gauges.size()]](Prober& prober) {
                                   const int goal =
                                       gauge.metric ? scope_.constraints.metric(*gauge.metric).hi : Range::unbounded;
                                   const auto deepest = deepen(prober, size, gauge, goal);
                                   if (!deepest) return std::vector<Prospect>{};
                                   return unweighed({{prober.run({*deepest}, true).front(), "a long cascade"}});
                               }});
        keep(run_strands("towards long cascades", share_of_deepening, strands));
    }

    void search_extreme_sizes() {
        const Size most = largest();
        const Size medium = largest_size(up_to(medium_side)).value();
        const Strand scaling{scope_,
                             [&](Prober& prober) { return unweighed(scale_up_patterns(prober, medium, most)); }};
        keep(run_strands("on large boards", share_of_large_search,
                         {branch_strand(scope_.with(most)), medium == most ? branch_strand(scope_) : scaling,
                          branch_strand(scope_), branch_strand(part(scope_.with(Size{scope_.rows().lo, most.cols}))),
                          branch_strand(part(scope_.with(Size{most.rows, scope_.cols().lo}))),
                          branch_strand(part(scope_.with(Size{scope_.rows().lo, scope_.cols().lo})))}));
    }

    /// A search seldom ends at these, since they drive few branches. But a queue or a stack is never fuller.
    void try_plain_boards() {
        Prober prober = runner_.next_prober(scope_, budget_);
        Instance instance = draw_instance(scope_, largest(), prober.random);
        const Alphabet& alphabet = problem_.input.alphabet;
        for (const Symbol symbol : {scope_.alphabet[0], alphabet.empty.value_or(scope_.alphabet[0])}) {
            instance.board = alphabet.filled(largest().rows, largest().cols, symbol);
            Probe probe = std::move(prober.run({fitted(scope_, instance, prober.random)}, true).front());
            if (probe.is_valid()) keep(unweighed({{std::move(probe), "one symbol all over"}}));
        }
    }

    /// Where little tells one board from another, the searches keep too few for a suite.
    void top_up(int least) {
        constexpr int tries_per_board = 100;
        Prober prober = runner_.next_prober(up_to(medium_side), budget_);
        for (int tries = 0; tries < tries_per_board * least && std::ssize(finds_) + std::ssize(prospects_) < least;
             ++tries) {
            Probe probe =
                std::move(prober.run({draw_patterned(prober.scope, prober.draw_size(), prober.random)}, true).front());
            if (probe.is_in_scope()) keep(unweighed({{std::move(probe), "a further board"}}));
        }
    }

    /// Strands that share out `count` things.
    std::vector<Strand> for_each_index(
        std::size_t count,
        const std::function<std::optional<Prospect>(Prober&, std::size_t index, std::int64_t cost)>& work) const {
        std::vector<Strand> strands;
        for (std::size_t first = 0; first < strands_per_step; ++first)
            strands.push_back(
                {scope_, [first, count, work](Prober& prober) {
                     std::vector<Prospect> done;
                     for (std::size_t index = first; index < count; index += strands_per_step)
                         if (auto prospect = work(
                                 prober, index, prober.budget() * strands_per_step / static_cast<std::int64_t>(count)))
                             done.push_back(std::move(*prospect));
                     return done;
                 }});
        return strands;
    }

    /// The first tile and the stride for the kinds of one find. They go round, so that every tile matters somewhere,
    /// the last ones most often. Numbers that are 256 apart are equal to a solution that keeps them in bytes.
    std::pair<int, int> renaming(int index) const {
        constexpr int advance = 3;
        constexpr int byte_values = 256;
        if (index % 4 == 0) return {std::max(scope_.alphabet.size() - advance, 0), 1};
        if (index % 4 == 1 && scope_.alphabet.size() > byte_values)
            return {index % 8 == 1 ? 0 : scope_.alphabet.index_of(byte_values).value_or(0), byte_values};
        return {index * advance, 1};
    }

    /// Turns the finds into prospects.
    void weigh() {
        const auto weigh_one = [&](Prober& prober, std::size_t index, std::int64_t cost) -> std::optional<Prospect> {
            Prospect prospect{finds_[index]};
            // It may still be chosen for being at an extreme.
            if (prober.is_spent() && prospect.probe.cost * std::ssize(all_faults_) > cost) return prospect;
            const auto [first, stride] = renaming(static_cast<int>(index));
            // Where tiles are amounts, other ones would move a threshold.
            if (auto renamed =
                    prospect.threshold ? std::nullopt : with_other_kinds(prober, prospect.probe, first, stride))
                prospect.probe = std::move(*renamed);
            prospect.is_weighed = true;
            prospect.sensitivity = measure_sensitivity(prober, prospect.probe, all_faults_.empty() ? cost : cost / 3);
            prospect.catches = prober.catches({&prospect.probe, 1}, all_faults_).front();
            prospect.probe.score = all_faults_.empty()
                                       ? prospect.sensitivity.percent
                                       : static_cast<int>(100 * prospect.catches.size() / all_faults_.size());
            return prospect;
        };
        std::ranges::move(
            run_strands("of weighing boards", share_of_weighing, for_each_index(finds_.size(), weigh_one)),
            std::back_inserter(prospects_));
        finds_.clear();
    }

    /// Those that under `percent` of the prospects within a scope catch.
    std::vector<int> rare_faults(const Target& within, int percent) const {
        std::vector<int> counts(all_faults_.size());
        int boards = 0;
        for (const Prospect& prospect : prospects_) {
            if (!within.allows(prospect.probe.board.size())) continue;
            ++boards;
            for (const int model : prospect.catches) ++counts[model];
        }
        std::vector<int> rare = all_faults_;
        std::erase_if(rare, [&](int model) { return counts[model] >= 2 && counts[model] * 100 >= percent * boards; });
        return rare;
    }

    void hunt() {
        const auto strand = [&](const Target& within, const std::vector<int>& wanted) {
            return Strand{within, [this, wanted](Prober& prober) {
                              return unweighed(hunt_faults(prober, seeds_, wanted, finds_per_strand));
                          }};
        };
        const Target small = part(small_scope(scope_));
        const std::vector<int> rare = rare_faults(scope_, rare_percent);
        keep(run_strands("towards rare faults", share_of_hunt,
                         {strand(small, rare_faults(small, 0)), strand(small, rare), strand(up_to(medium_side), rare),
                          strand(scope_, rare_faults(scope_, 0))}));
    }

    void aim_values() {
        constexpr std::size_t boards = 96;
        if (prospects_.empty() || prospects_.front().probe.values.empty()) return;
        const auto aim = [&](Prober& prober, std::size_t index, std::int64_t /*cost*/) -> std::optional<Prospect> {
            if (prober.is_spent()) return std::nullopt;
            const Size size = index % 3 == 1 ? largest() : prober.draw_size();
            const Instance board = index % 3 == 0 ? Instance(prober.random.pick(prospects_).probe)
                                                  : draw_patterned(scope_, size, prober.random);
            std::optional<Find> find = at_threshold(prober, board);
            return find ? std::optional(Prospect{std::move(*find)}) : std::nullopt;
        };
        keep(run_strands("towards thresholds", share_of_weighing, for_each_index(boards, aim)));
    }

    void aim_queries() {
        if (!problem_.input.queries) return;
        const std::vector<int> rare = rare_faults(scope_, 2 * rare_percent);
        const auto aim = [&](Prober& prober, std::size_t index, std::int64_t cost) -> std::optional<Prospect> {
            // Every other board is a fresh one, as those that the search has bred suit the queries that they had.
            const Probe board = index % 2 == 0
                                    ? prospects_[index].probe
                                    : prober.run({draw_patterned(scope_, prober.draw_size(), prober.random)}).front();
            auto aimed =
                board.is_valid() && !prober.is_spent() ? with_aimed_queries(prober, board, rare, cost) : std::nullopt;
            return aimed ? std::optional(Prospect{{std::move(*aimed), "well-aimed queries"}}) : std::nullopt;
        };
        keep(run_strands("of aiming queries", share_of_weighing, for_each_index(prospects_.size(), aim)));
    }

    const Target& scope_;
    const Problem& problem_;
    std::vector<Instance> seeds_;
    std::int64_t budget_;
    StrandRunner runner_;
    std::vector<int> all_faults_;
    std::set<BoardId> ids_;
    /// Those that are not weighed yet.
    std::vector<Find> finds_;
    std::vector<Prospect> prospects_;
};

}  // namespace

std::vector<Prospect> explore(const Target& scope, std::vector<Instance> seeds, int effort, std::uint64_t seed,
                              const Task& task, int least) {
    if (const auto reason = why_out_of_reach(scope)) throw InputError("{}", *reason);
    scope.problem->prepare_faults(task);
    return Exploration(scope, std::move(seeds), effort, seed, task).run(least);
}

}  // namespace tilesmith
