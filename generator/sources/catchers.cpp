#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <utility>

#include "generator/search/fault_search.hpp"
#include "generator/sources/designs.hpp"

namespace tilesmith {
namespace {

class CatcherSearch {
public:
    CatcherSearch(Turn& turn, const Coverage& before) : turn_(turn), coverage_(before.with(turn.corpus)) {}

    void run() {
        const Target small = small_scope(scope_);
        // The rarest faults escape one search now and then.
        constexpr int searches = 2;
        for (int search = 0; search < searches; ++search)
            search_within(small, Persistence::usual, [&](int model) { return !coverage_.has_small_catch(model); });
        // Real code differs from a model in details, so one catch may be luck.
        const auto is_wanted = [&](int model) { return coverage_.catches(model) < 2; };
        search_within(small, Persistence::usual,
                      [&](int model) { return is_wanted(model) && !not_found_.contains(model); });
        search_within(scope_, Persistence::full, is_wanted);
    }

private:
    /// How hard to look for a model that an entry has shown to be catchable, or that is one of the last few.
    enum class Persistence { usual, full };

    bool may_expose(const Target& within, int model, Persistence persistence) const {
        const FaultModel& fault = models_[model];
        if (fault.short_side) return false;  // The largest boards do that.
        if (has_room_for(within, fault)) return true;
        // What leads to a fault may clash with the group's constraints on the play, and yet other boards may expose it.
        Target any_play = within;
        std::erase_if(any_play.constraints.conditions,
                      [](const Condition& condition) { return !is_side(condition.name); });
        return persistence == Persistence::full && has_room_for(any_play, fault);
    }

    /// The samples may lie outside the scope, so only the corpus shows what can be caught there.
    bool is_caught_in_scope(int model) const {
        return std::ranges::any_of(turn_.corpus.holders(), [&](const Corpus::Holder& holder) {
            return holder.feature.kind == Feature::Kind::fault && holder.feature.subject == model;
        });
    }

    /// A new board that catches the first of the `open` models, and as many of the others as it can.
    std::optional<Record> find_catcher(const Target& within, const std::vector<int>& open, int budget) {
        Random& random = turn_.executor.random;
        const std::optional<Record> found = find_exposing(within, models_[open.front()], budget, random);
        if (!found) return std::nullopt;
        std::vector<const FaultModel*> wanted(open.size());
        std::ranges::transform(open, wanted.begin(), [&](int model) { return &models_[model]; });
        const auto is_allowed = [&](const Record& record) {
            return !coverage_.has(record) && !coverage_.rewards_guessing(record);
        };
        return expose_more(*found, within, wanted, is_allowed, random);
    }

    void offer(Record record, const FaultModel& model) {
        const Designer& designer = *scope_.designer;
        std::string purpose =
            fmt::format("{}built to catch {}", is_small(record, designer) ? "small: " : "", model.name);
        std::vector<SlipId> slips = slips_of(record, designer, coverage_.slips());
        Entry entry = designed_entry({std::move(record), std::move(slips)}, std::move(purpose),
                                     {Role::catcher, catchers_++}, coverage_, scope_.stop);
        coverage_.add(as_candidate(entry));
        turn_.offer({std::move(entry)});
    }

    void search_within(const Target& within, Persistence persistence, const std::function<bool(int)>& is_wanted) {
        // Where one model after another cannot be caught, the scope is narrow, and longer searches would not help.
        constexpr int first_budget = 150'000;
        constexpr int failures_per_halving = 2;
        constexpr int most_halvings = 5;
        constexpr int few_left = 4;
        // A search that keeps finding boards which the set has will not find another.
        constexpr int most_repeats = 3;
        std::vector<int> open;
        for (int model = 0; model < std::ssize(models_); ++model)
            if (is_wanted(model) && may_expose(within, model, persistence)) open.push_back(model);
        // What few cases catch is hard to catch, and the rest often comes along with it.
        std::ranges::stable_sort(open, {}, [&](int model) { return coverage_.catches(model); });
        for (int failures = 0, repeats = 0; !open.empty();) {
            const bool is_likely_catchable =
                is_caught_in_scope(open.front()) || failures + std::ssize(open) <= few_left;
            const int budget = persistence == Persistence::full && is_likely_catchable
                                   ? Target::standard_budget >> std::min(failures, most_halvings)
                                   : first_budget >> std::min(failures / failures_per_halving, most_halvings);
            std::optional<Record> found = find_catcher(within, open, budget);
            if (found && !coverage_.has(*found)) {
                offer(std::move(*found), models_[open.front()]);
                std::erase_if(open, [&](int model) { return !is_wanted(model); });
            } else if (!found || ++repeats % most_repeats == 0) {
                ++failures;
                not_found_.insert(open.front());
                open.erase(open.begin());
            }
        }
    }

    Turn& turn_;
    const Target& scope_ = turn_.executor.scope;
    const std::vector<FaultModel>& models_ = scope_.problem->fault_models();
    Coverage coverage_;
    /// What a search has failed to find, so that it is not looked for again.
    std::set<int> not_found_;
    int catchers_ = 0;
};

}  // namespace

void build_catchers(Turn& turn, const Coverage& before) {
    CatcherSearch(turn, before).run();
}

}  // namespace tilesmith
