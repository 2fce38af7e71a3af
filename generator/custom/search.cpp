#include "generator/custom/search.hpp"

#include <fmt/format.h>

#include <memory>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "generator/corpus/scheduler.hpp"
#include "generator/corpus/weighing.hpp"
#include "generator/search/maker.hpp"
#include "generator/sources/deepening.hpp"
#include "generator/sources/sources.hpp"
#include "solver/base/error.hpp"
#include "solver/custom/failure.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith {
namespace {

/// Processor microseconds at the standard effort.
constexpr std::int64_t standard_budget = 18'000'000;
/// A reference that is not in C or C++ gets more time, and a solver that is no program less.
constexpr int slow_language_factor = 3;
constexpr int native_share = 20;
/// The search has two halves. Each is followed by weighing, which tells the second what faults to hunt for.
constexpr int percent_per_half = 38;
constexpr int percent_per_weighing = 12;

std::int64_t budget_for(const Problem& problem, int effort) {
    const std::int64_t budget = standard_budget * effort / 100;
    if (!custom::has_problem_files(problem)) return budget / native_share;
    // Only the languages that are compiled by gcc have sanitizers.
    const bool is_fast = run::has_flavour(custom::files_of(problem).description().solution, run::Flavour::sanitized);
    return is_fast ? budget : budget * slow_language_factor;
}

std::vector<InputSource> sources_for(const Problem& problem, const Supply& supply, std::span<const LimitGoal> goals) {
    std::vector<InputSource> sources;
    if (!problem.generators.empty())
        sources.push_back({20, run_generators, static_cast<int>(problem.generators.size())});
    if (!supply.can_draw()) return sources;
    for (const int side : {4, 8, 16, 48}) sources.push_back({5, [side](Turn& turn) { draw_families(turn, side); }});
    constexpr int fewest_large_inputs = 6;
    sources.insert(sources.end(), {{30, draw_at_full_size, fewest_large_inputs},
                                   {20, edit_entries},
                                   {5, [goals](Turn& turn) { aim_at_limits(turn, goals); }, 2},
                                   {8, aim_at_thresholds},
                                   {40, hunt_rare_faults}});
    if (may_have_cascades(problem)) sources.push_back({30, build_cascades});
    return sources;
}

void require_valid_inputs(const Refusals& refusals, const Problem& problem) {
    if (refusals.tried == 0 && !refusals.cause.empty())
        throw InputError(R"(no input could be drawn that keeps to {}; make such inputs with "build" or "generators")",
                         refusals.cause);
    constexpr int least_accepted_percent = 1;
    if ((refusals.tried - refusals.refused) * 100 >= least_accepted_percent * refusals.tried) return;
    const std::string cause = fmt::format(
        "{} of {} inputs that fit \"input\" are refused. State the conditions in \"where\", or meet them with "
        "\"build\".\n{}",
        refusals.refused, refusals.tried, refusals.cause);
    throw custom::ProgramFailure(cause, problem, {refusals.smallest.value()});
}

class InputSearch {
public:
    InputSearch(const SearchRequest& request, const Task& task) : request_(request), task_(task) {}

    std::vector<Entry> run() && {
        Executor executor(scope_, supply_, budget_, Random(random_.next()));
        for (Entry& entry : executor.run(request_.seeds)) {
            entry.look = problem_.like.empty() ? "from a sample or another case" : "built as for " + problem_.like;
            corpus_.offer(further_.emplace_back(std::make_shared<const Entry>(std::move(entry))));
        }
        Scheduler scheduler(sources_for(problem_, supply_, goals_), corpus_, scope_, supply_, random_);
        scheduler.run(budget_ * percent_per_half / 100, {}, task_);
        if (problem_.generators.empty()) require_valid_inputs(scheduler.refusals(), problem_);
        weigh_new_entries();
        scheduler.run(budget_ * percent_per_half / 100,
                      request_.tries_faults ? find_rare_faults(found_, scope_) : std::vector<int>{}, task_);
        top_up(executor);
        weigh_new_entries();
        for (const EntryPointer& entry : new_entries()) found_.push_back(*entry);
        return std::move(found_);
    }

private:
    std::vector<EntryPointer> new_entries() const {
        std::vector<EntryPointer> entries = corpus_.entries();
        entries.insert(entries.end(), further_.begin(), further_.end());
        std::set<BoardId> ids = ids_;
        std::erase_if(entries, [&](const EntryPointer& entry) {
            return !entry->is_in_scope() || !ids.insert(entry->id()).second;
        });
        return entries;
    }

    void weigh_new_entries() {
        if (!request_.tries_faults) return;
        for (Entry& entry :
             weigh(new_entries(), scope_, supply_, budget_ * percent_per_weighing / 100, random_, task_)) {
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
    std::vector<Entry> found_;
    std::set<BoardId> ids_;  ///< Of those.
};

}  // namespace

std::vector<Entry> search_inputs(const SearchRequest& request, const Task& task) {
    if (const auto reason = why_out_of_reach(request.scope)) throw InputError("{}", *reason);
    if (request.tries_faults) request.scope.problem->prepare_faults(task);
    return InputSearch(request, task).run();
}

std::vector<LimitGoal> goals_within(const Target& scope) {
    const InputFormat& format = scope.problem->input;
    const Constraints constraints = scope.all_constraints();
    if (format.is_plain()) return size_goals(scope.rows(), scope.cols());
    if (constraints.conditions.empty()) return end_goals(format, format.ends());
    schema::Tree tree = *format.tree;
    for (const Condition& condition : constraints.conditions) condition.add_to(tree, format);
    return end_goals(format, reachable_ends(schema::Space(std::move(tree))));
}

}  // namespace tilesmith
