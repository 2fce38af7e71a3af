#include "generator/search/fault_search.hpp"

#include <algorithm>

#include "generator/search/anneal.hpp"
#include "generator/search/maker.hpp"
#include "generator/search/shrink.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

Record shrink_while(const Record& record, const std::function<bool(const Record&)>& holds) {
    const Problem& problem = *record.problem;
    const auto first_that_holds = [&](std::span<const Instance> instances) -> std::optional<std::size_t> {
        for (std::size_t index = 0; index < instances.size(); ++index)
            if (const Record simpler = make_record(problem, instances[index]);
                simpler.outcome.is_decided && holds(simpler))
                return index;
        return std::nullopt;
    };
    return make_record(problem, shrink(problem, record, first_that_holds));
}

/// The sizes of less than `area` that no other such size contains.
std::vector<Size> widest_sizes_below(int area, const Target& scope) {
    std::vector<Size> sizes;
    for (int rows = scope.rows().lo; rows <= scope.rows().hi; ++rows) {
        const int cols = std::min((area - 1) / rows, scope.cols().hi);
        if (cols < scope.cols().lo) break;
        if (!sizes.empty() && sizes.back().cols == cols) sizes.pop_back();
        sizes.push_back({rows, cols});
    }
    return sizes;
}

}  // namespace

Target with_sides_up_to(const Target& scope, int side) {
    const InputFormat& format = scope.problem->input;
    return scope.with("rows", Range::at_most(std::max(side, format.rows.lo)))
        .with("cols", Range::at_most(std::max(side, format.cols.lo)));
}

Target small_scope(const Target& scope) {
    return with_sides_up_to(scope, scope.designer->small_side(*scope.problem));
}

bool is_small(const Record& record, const Designer& designer) {
    const int side = designer.small_side(*record.problem);
    const InputFormat& format = record.problem->input;
    return record.board.rows() <= std::max(side, format.rows.lo) &&
           record.board.cols() <= std::max(side, format.cols.lo) && record.bulk() - record.board.area() <= side * side;
}

bool has_room_for(const Target& scope, const FaultModel& model) {
    const auto is_allowed = [&](char tile) { return scope.alphabet.contains(tile); };
    if (!model.tiles.empty() && std::ranges::none_of(model.tiles, is_allowed)) return false;
    Target target = with_needs(scope, model);
    target.kills = &model;
    return !why_out_of_reach(target);
}

std::optional<Record> find_exposing(Target scope, const FaultModel& model, int budget, Random& random) {
    scope.kills = &model;
    scope.budget = budget;
    Attempt found = Maker(scope).search(random);
    return found.hit() ? std::optional(std::move(found.record)) : std::nullopt;
}

Record expose_more(const Record& start, const Target& scope, const std::vector<const FaultModel*>& wanted,
                   const std::function<bool(const Record&)>& allowed, Random& random) {
    const Designer& designer = *scope.designer;
    Target open = has_room_for(scope, *wanted.front()) ? with_needs(scope, *wanted.front()) : scope;
    if (!open.constraints.hold_for(start)) open = scope;
    open.kills = wanted.front();
    open = designer.complete(open);
    const auto fits = [&](const Record& record) {
        return record.outcome.is_decided && scope.constraints.hold_for(record) && allowed(record) &&
               exposes(record, *wanted.front()) && designer.own_distance(record, open) == 0;
    };
    const auto rate = [&](Record record) {
        scope.stop.throw_if_requested();
        Attempt rated{std::move(record)};
        if (!fits(rated.record)) return rated;
        const auto misses = [&](const FaultModel* model) { return !exposes(rated.record, *model); };
        rated.cost = static_cast<int>(std::count_if(wanted.begin() + 1, wanted.end(), misses));
        return rated;
    };

    // The whole search gets this many runs of a model on a small board, which take some tens of milliseconds.
    constexpr int model_runs = 24'000;
    constexpr int runs_to_check_fit = 2;
    constexpr int cells_per_model_run = 100;
    constexpr int steps_per_construction = 16;
    const Size size{start.board.rows(), start.board.cols()};
    const int steps = model_runs / (static_cast<int>(wanted.size()) + runs_to_check_fit) /
                      (designer.solve_cost(size) + size.area() / cells_per_model_run);
    const Reach reach = reach_of(open, size);
    Attempt best = rate(start);
    // Single changes seldom deepen a board, so fresh constructions get their chance first.
    for (int tries = 0; tries < steps / steps_per_construction && best.cost > 0; ++tries)
        if (Attempt other = rate(make_record(*scope.problem, designer.build(reach, 0, random))); other.cost < best.cost)
            best = std::move(other);
    best = anneal(std::move(best), steps, random, [&](const Attempt& from) {
        Instance changed = from.record;
        designer.mutate(changed, reach, random);
        return rate(make_record(*scope.problem, std::move(changed)));
    });
    if (best.cost == Range::unbounded || !is_small(best.record, designer)) return best.record;
    return shrink_while(best.record, [&](const Record& simpler) { return rate(simpler).cost <= best.cost; });
}

std::optional<Record> smallest_exposing(const Problem& problem, const Designer& designer, const FaultModel& model) {
    Random random(0);
    // Nothing tells a search how near a board is to exposing a fault, so many short ones find more than a long one.
    const auto find_within = [&](const Target& target, int searches) -> std::optional<Record> {
        constexpr Range budgets{2000, 12'000};
        constexpr int steps_per_solve = 200;
        const int budget = budgets.clamp(steps_per_solve * designer.solve_cost({target.rows().hi, target.cols().hi}));
        if (!has_room_for(target, model)) return std::nullopt;
        for (int search = 0; search < searches; ++search)
            if (const auto found = find_exposing(target, model, budget, random))
                return shrink_while(*found, [&](const Record& simpler) { return exposes(simpler, model); });
        return std::nullopt;
    };
    // Every cell counts on a tiny board, which people check by hand.
    constexpr int largest_tiny_area = 16;
    constexpr int searches_per_tiny_size = 120;
    constexpr int searches_per_size = 8;
    constexpr int searches_per_limit = 30;
    constexpr int last_searches = 500;
    const Target scope(problem, designer);
    std::optional<Record> best;
    for (int side = designer.small_side(problem) / 2; !best && side < scope.max_side; side += side / 2)
        best = find_within(with_sides_up_to(scope, side), searches_per_limit);
    if (!best) best = find_within(scope, last_searches);

    // What shows on one size mostly shows on any that contains it, so only the widest of the smaller sizes are tried.
    std::vector<Size> in_vain;
    while (best) {
        const std::vector<Size> sizes = widest_sizes_below(best->board.area(), scope);
        const auto size = std::ranges::find_if(sizes, [&](Size each) {
            return std::ranges::none_of(in_vain,
                                        [&](Size tried) { return each.rows <= tried.rows && each.cols <= tried.cols; });
        });
        if (size == sizes.end()) break;
        const int searches = size->area() <= largest_tiny_area ? searches_per_tiny_size : searches_per_size;
        if (auto smaller = find_within(scope.with(*size), searches))
            best = std::move(smaller);
        else
            in_vain.push_back(*size);
    }
    return best;
}

}  // namespace tilesmith
