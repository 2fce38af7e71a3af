#include "generator/suite/candidate_pool.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/search/fault_search.hpp"
#include "generator/search/maker.hpp"
#include "generator/suite/group_limits.hpp"
#include "generator/suite/recipe_search.hpp"
#include "solver/base/in_order.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

Recipe band_recipe(const Target& scope, const Band& band) {
    // The score does not measure area, so a larger limit would only make these slower.
    const Range sides = Range::at_most(std::max({scope.problem->sides().hi, scope.rows().lo, scope.cols().lo}));
    return {fmt::format("a board of {} difficulty", band.name),
            scope.with("rows", sides).with("cols", sides).with("difficulty", band.name)};
}

}  // namespace

CandidatePool::CandidatePool(Target scope, std::vector<Target> wide_parts, Coverage coverage, std::uint64_t seed,
                             std::string origin, const Task& task)
    : scope_(std::move(scope)),
      wide_parts_(std::move(wide_parts)),
      designer_(*scope_.designer),
      coverage_(std::move(coverage)),
      random_(seed),
      origin_(std::move(origin)),
      task_(task) {}

std::optional<Candidate> CandidatePool::make(const Recipe& recipe, Role role, const SlipTally& slips,
                                             Random random) const {
    // An edge case has less freedom, so a search gains less there. One that is laid out cell by cell would lose its
    // point.
    constexpr int share_for_edge_case = 5;
    const int budget = role == Role::sensitive               ? designer_.slip_budget
                       : role == Role::edge && !recipe.build ? designer_.slip_budget / share_for_edge_case
                                                             : 0;
    std::optional<SlipCatcher> found = follow_recipe(recipe, scope_, slips, budget, random);
    if (!found) return std::nullopt;
    found->record.origin = origin_;
    Catches catches = catches_of(found->record, coverage_.size_limit(), task_.stop);
    return Candidate{{std::move(found->record), false, recipe.purpose},
                     recipe.is_limit ? Role::limit : role,
                     std::move(catches),
                     std::move(found->slips)};
}

void CandidatePool::follow_recipes(const std::vector<Recipe>& recipes, Role role) {
    // Each aims at the slips that are left, but those of one wave cannot see each other. Its size must not depend on
    // the number of jobs.
    constexpr std::size_t recipes_per_wave = 4;
    for (std::size_t first = 0; first < recipes.size(); first += recipes_per_wave) {
        const SlipTally slips = coverage_.slips();
        InOrder<std::optional<Candidate>> work(task_.jobs, [&](std::optional<Candidate> made) {
            if (made && !coverage_.has(made->record())) coverage_.add(candidates_.emplace_back(std::move(*made)));
        });
        for (std::size_t index = first; index < std::min(first + recipes_per_wave, recipes.size()); ++index)
            work.submit(
                [&, index, random = Random(random_.next())] { return make(recipes[index], role, slips, random); });
        work.finish();
    }
}

void CandidatePool::add_edge_cases() {
    if (designer_.edge_cases) follow_recipes(designer_.edge_cases(scope_), Role::edge);
    reach_side_limits();
}

/// A group's constraints may rule out the designer's own cases for these.
void CandidatePool::reach_side_limits() {
    for (const SideLimit& limit : side_limits(scope_)) {
        const auto reaches = [&](const Candidate& each) { return limit.is_reached_by(each.test_case); };
        const auto is_limit_case = [&](const Candidate& each) { return each.role == Role::limit && reaches(each); };
        if (std::ranges::any_of(candidates_, is_limit_case)) continue;
        if (std::ranges::none_of(candidates_, reaches))
            follow_recipes({{"a board of " + limit.name, limit.target}}, Role::edge);
        if (const auto found = std::ranges::find_if(candidates_, reaches); found != candidates_.end())
            found->role = Role::limit;
    }
}

void CandidatePool::add_sensitive_cases(int count) {
    if (!designer_.sensitive_case) return;
    std::vector<Recipe> recipes;
    recipes.reserve(count);
    for (int index = 0; index < count; ++index)
        recipes.push_back(designer_.sensitive_case(wide_part(index), index, random_));
    follow_recipes(recipes, Role::sensitive);
}

void CandidatePool::add_missing_bands() {
    std::vector<Recipe> recipes;
    for (const Band& band : bands)
        if (!coverage_.has_band(band.name)) recipes.push_back(band_recipe(scope_, band));
    follow_recipes(recipes, Role::edge);
}

void CandidatePool::add_small_catchers() {
    // The rarest faults escape one search now and then.
    constexpr int searches = 2;
    for (int search = 0; search < searches; ++search)
        add_catchers_within(small_scope(scope_), Persistence::usual,
                            [&](int model) { return !coverage_.has_small_catch(model); });
}

void CandidatePool::add_catchers(int times) {
    const auto is_wanted = [&](int model) { return coverage_.catches(model) < times; };
    const Target small = small_scope(scope_);
    add_catchers_within(small, Persistence::usual,
                        [&](int model) { return is_wanted(model) && !not_found_.contains(model); });
    add_catchers_within(scope_, Persistence::full, is_wanted);
}

bool CandidatePool::may_expose(const Target& within, int model, Persistence persistence) const {
    const FaultModel& fault = scope_.problem->fault_models()[model];
    if (fault.short_side) return false;  // The largest boards do that.
    if (has_room_for(within, fault)) return true;
    // What leads to a fault may clash with the group's constraints on the play, and yet other boards may expose it.
    Target any_play = within;
    std::erase_if(any_play.constraints.conditions, [](const Condition& condition) { return !is_side(condition.name); });
    return persistence == Persistence::full && has_room_for(any_play, fault);
}

void CandidatePool::add_catchers_within(const Target& within, Persistence persistence,
                                        const std::function<bool(int)>& is_wanted) {
    // Where one model after another cannot be caught, the scope is narrow, and longer searches would not help.
    constexpr int first_budget = 150'000;
    constexpr int failures_per_halving = 2;
    constexpr int most_halvings = 5;
    constexpr int few_left = 4;
    // A search that keeps finding boards which the set has will not find another.
    constexpr int most_repeats = 3;
    const std::vector<FaultModel>& models = scope_.problem->fault_models();
    std::vector<int> open;
    for (int model = 0; model < std::ssize(models); ++model)
        if (is_wanted(model) && may_expose(within, model, persistence)) open.push_back(model);
    // What few cases catch is hard to catch, and the rest often comes along with it.
    std::ranges::stable_sort(open, {}, [&](int model) { return coverage_.catches(model); });
    const auto is_allowed = [&](const Record& record) {
        return !coverage_.has(record) && !coverage_.rewards_guessing(record);
    };

    // The samples may lie outside the scope, so they show nothing of what it can catch.
    const auto is_caught_here = [&](int model) {
        return std::ranges::any_of(
            candidates_, [&](const Candidate& each) { return std::ranges::binary_search(each.catches, model); });
    };
    for (int failures = 0, repeats = 0; !open.empty();) {
        const FaultModel& first = models[open.front()];
        const int usual_budget = first_budget >> std::min(failures / failures_per_halving, most_halvings);
        const bool is_likely_catchable = is_caught_here(open.front()) || failures + std::ssize(open) <= few_left;
        const int budget = persistence == Persistence::full && is_likely_catchable
                               ? Target::standard_budget >> std::min(failures, most_halvings)
                               : usual_budget;
        std::optional<Record> found = find_exposing(within, first, budget, random_);
        if (found) {
            std::vector<const FaultModel*> wanted(open.size());
            std::ranges::transform(open, wanted.begin(), [&](int model) { return &models[model]; });
            found = expose_more(*found, within, wanted, is_allowed, random_);
        }
        if (found && !coverage_.has(*found)) {
            found->origin = origin_;
            const std::string purpose =
                fmt::format("{}built to catch {}", is_small(*found, designer_) ? "small: " : "", first.name);
            coverage_.add(candidates_.emplace_back(
                coverage_.weigh({std::move(*found), false, purpose}, Role::catcher, task_.stop)));
            std::erase_if(open, [&](int model) { return !is_wanted(model); });
        } else if (!found || ++repeats % most_repeats == 0) {
            ++failures;
            not_found_.insert(open.front());
            open.erase(open.begin());
        }
    }
}

std::optional<Candidate> CandidatePool::make_filler(const Coverage& taken) {
    // The attempts ask for less and less: first a band, then only a board that rewards no guess, then any new board.
    constexpr int in_band = 3;
    constexpr int while_guess_proof = 12;
    constexpr int tries = 300;
    const Band& band = bands[bands.size() - 1 - fillers_++ % (bands.size() - 1)];
    std::optional<Candidate> best;
    for (int attempt = 0; attempt < tries && (attempt < in_band || !best); ++attempt) {
        if (attempt < in_band && missed_bands_.contains(band.name)) continue;
        const Target& within = attempt < while_guess_proof ? wide_part(fillers_ + attempt) : scope_;
        const Recipe recipe = attempt < in_band ? band_recipe(within, band) : Recipe{"a further board", within};
        std::optional<Candidate> next = make(recipe, Role::filler, taken.slips(), Random(random_.next()));
        if (!next && attempt >= while_guess_proof) break;
        if (!next && attempt < in_band) missed_bands_.insert(band.name);
        if (!next || taken.has(next->record()) ||
            (attempt < while_guess_proof && taken.rewards_guessing(next->record())))
            continue;
        if (!best || next->catches.size() > best->catches.size()) best = std::move(next);
    }
    return best;
}

}  // namespace tilesmith
