#include "generator/suite/designed_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "generator/corpus/scheduler.hpp"
#include "generator/search/scope_goals.hpp"
#include "generator/sources/designs.hpp"

namespace tilesmith {
namespace {

class DesignedSearch {
public:
    DesignedSearch(const CaseSearch& search, const Coverage& before, const Task& task)
        : search_(search), before_(before), task_(task) {}

    std::vector<Entry> run() && {
        if (designer_.edge_cases) follow(designer_.edge_cases(scope_));
        reach_limits();
        if (designer_.sensitive_case) follow(sensitive_recipes());
        give_turns(1, [&](Turn& turn) { build_catchers(turn, before_); });
        follow(recipes_for_missing_bands());
        give_turns(1, [&](Turn& turn) { make_spares(turn, parts_, search_.cases, before_); });

        std::vector<EntryPointer> entries = corpus_.entries();
        std::ranges::sort(entries, {}, [](const EntryPointer& entry) { return entry->design->key(); });
        std::vector<Entry> found;
        std::set<BoardId> ids;
        for (const EntryPointer& entry : entries)
            if (ids.insert(entry->id()).second) found.push_back(*entry);
        return found;
    }

private:
    /// The scheduler stops at a source that spends nothing, so the turns that it starts beyond these do nothing.
    void give_turns(int turns, const std::function<void(Turn&)>& work) {
        const auto while_wanted = [&](Turn& turn) {
            if (turn.number < turns) work(turn);
        };
        Scheduler({{1, while_wanted, turns}}, corpus_, scope_, supply_, random_).run(turns * cost_of_design, {}, task_);
    }

    void follow(const std::vector<Recipe>& recipes) {
        const int count = static_cast<int>(recipes.size());
        give_turns(count,
                   [&](Turn& turn) { offer_recipe(turn, recipes[turn.number], followed_ + turn.number, before_); });
        followed_ += count;
    }

    /// A group's constraints may rule out the designer's own cases for these.
    void reach_limits() {
        for (int place = 0; place < std::ssize(goals_); ++place)
            if (const LimitGoal& goal = goals_[place]; !corpus_.has({Feature::Kind::limit, place}))
                follow({{"a board of " + goal.name, scope_.with("rows", goal.rows).with("cols", goal.cols)}});
    }

    /// Sensitive boards catch the faults that no model has, and only they are sure to be beyond a narrower group.
    std::vector<Recipe> sensitive_recipes() {
        constexpr int usual_percent = 40;
        constexpr int fewest = 2;
        const int percent = search_.wide_parts.empty() ? usual_percent : 2 * usual_percent;
        constexpr int for_samples = 1;  // The share is of the whole set.
        std::vector<Recipe> recipes;
        for (int index = 0; index < std::max(search_.cases * percent / 100 + for_samples, fewest); ++index) {
            recipes.push_back(designer_.sensitive_case(parts_[index % parts_.size()], index, random_));
            if (recipes.back().role != Role::limit) recipes.back().role = Role::sensitive;
        }
        return recipes;
    }

    std::vector<Recipe> recipes_for_missing_bands() const {
        const Coverage so_far = before_.with(corpus_);
        std::vector<Recipe> recipes;
        for (const Band& band : bands)
            if (!so_far.has_band(band.name)) recipes.push_back(band_recipe(scope_, band));
        return recipes;
    }

    const CaseSearch& search_;
    const Coverage& before_;
    const Task& task_;
    const Target& scope_ = search_.scope;
    const Designer& designer_ = *scope_.designer;
    std::vector<Target> parts_ = search_.wide_parts.empty() ? std::vector{scope_} : search_.wide_parts;
    Supply supply_{*scope_.problem};
    std::vector<LimitGoal> goals_ = goals_within(scope_);
    Random random_{search_.seed};
    Corpus corpus_{goals_};
    int followed_ = 0;
};

}  // namespace

std::vector<Entry> search_designs(const CaseSearch& search, const Coverage& before, const Task& task) {
    return DesignedSearch(search, before, task).run();
}

}  // namespace tilesmith
