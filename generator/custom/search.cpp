#include "generator/custom/search.hpp"

#include <fmt/format.h>

#include <memory>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "generator/corpus/scheduler.hpp"
#include "generator/corpus/weighing.hpp"
#include "generator/custom/full_size.hpp"
#include "generator/search/maker.hpp"
#include "generator/search/scope_goals.hpp"
#include "generator/sources/deepening.hpp"
#include "generator/sources/sources.hpp"
#include "solver/base/error.hpp"
#include "solver/custom/failure.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith {
namespace {

/// Processor microseconds at the standard effort, for all but the inputs at full size.
constexpr std::int64_t standard_budget = 6'000'000;
/// For one quick run on each of those. Solving them for good takes some times as long.
constexpr std::int64_t budget_at_full_size = 12'000'000;
/// A reference that is not in C or C++ gets more time, and a solver that is no program less.
constexpr int slow_language_factor = 3;
constexpr int native_share = 8;
/// Asking a checker about the mutants' answers costs more than running them.
constexpr int checker_factor = 2;

/// The search has two halves. Each is followed by weighing, which tells the second what faults to hunt for.
constexpr int percent_per_half = 28;
constexpr int percent_per_weighing = 14;
constexpr int percent_for_survey = 16;

std::int64_t budget_for(const Problem& problem, int effort) {
    const std::int64_t budget = standard_budget * effort / 100;
    if (!custom::has_problem_files(problem)) return budget / native_share;
    // Only the languages that are compiled by gcc have sanitizers.
    const bool is_fast = run::has_flavour(custom::files_of(problem).description().solution, run::Flavour::sanitized);
    return budget * (!is_fast ? slow_language_factor : problem.needs_checker() ? checker_factor : 1);
}

std::vector<InputSource> sources_for(const Problem& problem, const Supply& supply) {
    std::vector<InputSource> sources;
    if (!problem.generators.empty())
        sources.push_back({20, run_generators, static_cast<int>(problem.generators.size())});
    if (!supply.can_draw()) return sources;
    for (const int side : {4, 8, 16, 48}) sources.push_back({5, [side](Turn& turn) { draw_families(turn, side); }});
    sources.insert(sources.end(),
                   {{4, draw_strips}, {20, edit_entries}, {8, aim_at_thresholds}, {40, hunt_rare_faults}});
    if (may_have_cascades(problem)) sources.push_back({30, build_cascades});
    return sources;
}

void require_valid_inputs(const Refusals& refusals, const Problem& problem) {
    if (refusals.tried == 0 && !refusals.cause.empty()) throw refusals.failure_to_draw();
    constexpr int least_accepted_percent = 1;
    if ((refusals.tried - refusals.refused) * 100 >= least_accepted_percent * refusals.tried) return;
    const std::string cause = fmt::format(
        "{} of {} inputs that fit \"input\" are refused. State the conditions in \"where\", or meet them with "
        "\"build\".\n{}",
        refusals.refused, refusals.tried, refusals.cause);
    throw custom::ProgramFailure(cause, problem, {refusals.smallest.value()});
}

/// Two sides can vary, but cannot both be at their limits.
bool has_large_strips(const schema::Space& space, std::span<const LimitGoal> goals) {
    int sides = 0;
    for (int variable = 0; variable < std::ssize(space.ranges); ++variable) {
        const schema::Variable& side = space.tree.variables[variable];
        sides +=
            space.is_side(variable) && !space.ranges[variable].is_point() && !schema::is_same(side.least, side.most)
                ? 1
                : 0;
    }
    return sides > 1 && std::ranges::none_of(goals, [](const LimitGoal& goal) { return goal.ends.size() > 1; });
}

class InputSearch {
public:
    InputSearch(const SearchRequest& request, const Task& task) : request_(request), task_(task) {}

    std::vector<Entry> run() && {
        Executor executor(scope_, supply_, budget_, Random(random_.next()));
        add_seeds(executor);
        Scheduler scheduler(sources_for(problem_, supply_), corpus_, scope_, supply_, random_);
        scheduler.run(budget_ * percent_per_half / 100, {}, task_);
        // Edits of so many given inputs can stand in for those that cannot be drawn.
        constexpr int enough_seeds = 12;
        if (problem_.generators.empty() && std::ranges::count_if(further_, &Entry::is_in_scope) < enough_seeds)
            require_valid_inputs(scheduler.refusals(), problem_);
        lengthen_cascade();
        weigh_new_entries();
        add_entries_at_full_size();
        reach_limits();
        scheduler.run(budget_ * percent_per_half / 100,
                      request_.tries_faults ? find_rare_faults(found_, scope_) : std::vector<int>{}, task_);
        top_up(executor);
        weigh_new_entries();
        for (const EntryPointer& entry : new_entries()) found_.push_back(*entry);
        return std::move(found_);
    }

private:
    void add_seeds(Executor& executor) {
        // A batch is in memory several times over.
        constexpr std::int64_t bulk_per_batch = 100'000;
        for (auto next = request_.seeds.begin(); next != request_.seeds.end();) {
            std::vector<Instance> batch;
            for (std::int64_t bulk = 0; next != request_.seeds.end() && bulk < bulk_per_batch; ++next)
                bulk += batch.emplace_back(*next).bulk();
            for (Entry& entry : executor.run(std::move(batch))) {
                entry.look = problem_.like.empty() ? "from a sample or another case" : "built as for " + problem_.like;
                corpus_.offer(further_.emplace_back(std::make_shared<const Entry>(std::move(entry))));
            }
        }
    }

    std::vector<EntryPointer> new_entries() const {
        std::vector<EntryPointer> entries = at_full_size_;
        std::ranges::copy(corpus_.entries(), std::back_inserter(entries));
        entries.insert(entries.end(), further_.begin(), further_.end());
        std::set<BoardId> ids = ids_;
        std::erase_if(entries, [&](const EntryPointer& entry) {
            return !entry->is_in_scope() || !ids.insert(entry->id()).second;
        });
        return entries;
    }

    void add_entries_at_full_size() {
        if (request_.large_entries == 0 || !supply_.can_draw()) return;
        const std::vector<Blueprint> blueprints = survey_styles(
            {scope_, supply_, budget_ * percent_for_survey / 100, has_large_strips(supply_.space(), goals_),
             find_slow_faults(found_), 2 * request_.large_entries},
            random_, task_);
        for (Entry& entry : build_at_full_size(blueprints, scope_, supply_, request_.large_entries,
                                               budget_at_full_size * request_.effort / 100, random_, task_))
            corpus_.offer(at_full_size_.emplace_back(std::make_shared<const Entry>(std::move(entry))));
    }

    /// A long cascade costs more than all the short turns together, so it has a budget of its own.
    void lengthen_cascade() {
        if (!supply_.can_draw() || !may_have_cascades(problem_) || choose_gauges(problem_, {}).empty()) return;
        constexpr int largest_small_grid = 150;
        const auto has_room = [](const EntryPointer& entry) { return entry->board.area() > largest_small_grid; };
        if (std::ranges::none_of(corpus_.entries(), has_room)) return;
        Turn turn{corpus_, {scope_, supply_, budget_, Random(random_.next())}};
        build_longest_cascade(turn);
        corpus_ = std::move(turn.corpus);
    }

    void reach_limits() {
        constexpr int turns = 3;
        const InputSource source{1, [&](Turn& turn) { aim_at_limits(turn, goals_); }, turns};
        if (supply_.can_draw())
            Scheduler({source}, corpus_, scope_, supply_, random_).run(budget_ / 20, {}, {.stop = task_.stop});
    }

    void weigh_new_entries() {
        if (!request_.tries_faults) return;
        std::vector<EntryPointer> entries = new_entries();
        // Few faults could be tried on each, so they wait until they are chosen.
        std::erase_if(entries, [](const EntryPointer& entry) { return scale_of(*entry) == scales - 1; });
        for (Entry& entry : weigh(entries, scope_, supply_, budget_ * percent_per_weighing / 100, random_, task_)) {
            ids_.insert(entry.id());
            found_.push_back(std::move(entry));
        }
    }

    /// Where little tells one input from another, the corpus holds too few for a suite.
    void top_up(Executor& executor) {
        constexpr int tries_per_entry = 100;
        std::set<BoardId> ids = ids_;
        for (const EntryPointer& entry : new_entries()) ids.insert(entry->id());
        const int most_tries = supply_.can_draw() ? tries_per_entry * request_.fewest_entries : 0;
        for (int tries = 0; tries < most_tries && std::ssize(ids) < request_.fewest_entries; ++tries) {
            const schema::Style style = executor.any_style(16);
            for (Entry& entry : executor.draw({&style, 1}))
                if (entry.is_in_scope() && ids.insert(entry.id()).second)
                    further_.push_back(std::make_shared<const Entry>(std::move(entry)));
        }
    }

    const SearchRequest& request_;
    const Task& task_;
    Target scope_ = request_.scope.stopped_by(task_.stop);
    const Problem& problem_ = *scope_.problem;
    Supply supply_{problem_, scope_.all_constraints()};
    std::vector<LimitGoal> goals_ = goals_within(scope_);
    std::int64_t budget_ = budget_for(problem_, request_.effort);
    Random random_{request_.seed};
    Corpus corpus_{goals_};
    /// Entries to give whether or not they are the best at anything.
    std::vector<EntryPointer> further_;
    std::vector<EntryPointer> at_full_size_;
    std::vector<Entry> found_;
    std::set<BoardId> ids_;  ///< Of those.
};

}  // namespace

std::vector<Entry> search_inputs(const SearchRequest& request, const Task& task) {
    if (const auto reason = why_out_of_reach(request.scope)) throw InputError("{}", *reason);
    if (request.tries_faults) request.scope.problem->prepare_faults(task);
    return InputSearch(request, task).run();
}

}  // namespace tilesmith
