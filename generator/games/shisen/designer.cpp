#include "generator/games/shisen/designer.hpp"

#include <algorithm>
#include <cstdlib>

#include "generator/games/common.hpp"
#include "generator/games/shisen/deal.hpp"
#include "generator/games/shisen/fairness.hpp"
#include "generator/search/anneal.hpp"
#include "solver/games/shisen/game_state.hpp"

namespace tilesmith::games::shisen {
namespace {

/// The length of the search for openings. Its steps are cheap, so it can be long.
constexpr int swaps_per_cell = 200;
/// Each deal costs a solve. After this many, the shared search goes on from the nearest.
constexpr int most_redeals = 24;
/// The hardness moves by the last miss, within these limits: jams are noisy, so a large step would overshoot, and a
/// small miss must still move it.
constexpr int largest_hardness_step = 25;
constexpr int extra_hardness_step = 3;
/// What a solve costs besides its tiles, in the steps of a search's budget.
constexpr int base_solve_cost = 8;

/// With any other cell, which changes no count.
void swap_a_tile(Board& board, Random& random) {
    int index = random.below(board.area());
    while (!is_tile(board.cells()[index])) index = random.below(board.area());
    const Cell tile = board.cell_at(index);
    const Cell beside = tile + random.pick(directions);
    const bool is_near = board.contains(beside) && random.one_in(4);
    std::swap(board[tile], board[is_near ? beside : board.cell_at(random.below(board.area()))]);
}

/// Gives two tiles of one kind the kind of a third tile, which keeps every count even.
void change_a_pair(Board& board, Random& random) {
    const std::string present = kinds_on(board);
    std::vector<Cell> places = board.find_all(random.pick(present));
    random.shuffle(places);
    char kind = random.pick(board.cells());
    while (!is_tile(kind)) kind = random.pick(board.cells());
    board[places[0]] = board[places[1]] = kind;
}

void mutate(Instance& instance, const Reach& reach, Random& random) {
    // Some faults need a kind with many tiles, which swaps never make.
    constexpr int odds_of_other_kind = 6;
    const bool may_change_kinds = reach.target().kills && !reach.target().option(copies_option);
    if (may_change_kinds && random.one_in(odds_of_other_kind)) return change_a_pair(instance.board, random);
    swap_a_tile(instance.board, random);
}

/// Changes the numbers of pairs, kinds and obstacles too, as far as the target leaves them open.
void mutate_freely(Instance& instance, const Reach& reach, Random& random) {
    Board& board = instance.board;
    const Target& target = reach.target();
    const auto may_vary = [&](int metric) { return reach[metric].lo < reach[metric].hi; };
    const std::string present = kinds_on(board);
    std::vector<Cell> pair = board.find_all(random.pick(present));
    random.shuffle(pair);
    std::vector<Cell> spare = board.find_all(empty_cell);
    if (may_vary(obstacles)) std::ranges::copy(board.find_all(obstacle_cell), std::back_inserter(spare));
    random.shuffle(spare);
    const char kind = may_vary(kinds) && random.one_in(3) ? pick_tile(target, random) : random.pick(present);
    const auto no_tile = [&] { return may_vary(obstacles) && random.one_in(2) ? obstacle_cell : empty_cell; };

    enum Change { other_kind, one_pair_less, one_pair_more, other_obstacles, swap, count };
    const int change = target.option(copies_option) ? random.between(other_obstacles, swap) : random.below(count);
    if (change == other_kind) {
        board[pair[0]] = board[pair[1]] = kind;
    } else if (change == one_pair_less && may_vary(pairs) && (present.size() > 1 || pair.size() > 2)) {
        board[pair[0]] = no_tile();
        board[pair[1]] = no_tile();
    } else if (change == one_pair_more && may_vary(pairs) && spare.size() >= 2) {
        board[spare[0]] = board[spare[1]] = kind;
    } else if (change == other_obstacles && may_vary(obstacles) && !spare.empty()) {
        board[spare[0]] = board[spare[0]] == empty_cell ? obstacle_cell : empty_cell;
    } else {
        swap_a_tile(board, random);
    }
}

/// Openings are hundreds of times cheaper to count than the other metrics, so they get a search of their own.
Board with_openings(Board start, Range wanted, Random& random) {
    struct Trial {
        Board board;
        int cost;
    };
    const auto rate = [&](Board board) {
        const int cost = wanted.distance_to(GameState(board).count_legal_moves());
        return Trial{std::move(board), cost};
    };
    const auto neighbour = [&](const Trial& from) {
        Board board = from.board;
        swap_a_tile(board, random);
        return rate(std::move(board));
    };
    const int steps = swaps_per_cell * std::min(start.area(), standard_size.area());
    return anneal(rate(std::move(start)), steps, random, neighbour).board;
}

/// Above 0 if the board is harder than the target wants, below 0 if it is too easy.
int excess_hardness(const Record& record, const Reach& reach) {
    const auto excess = [](Range wanted, int value) { return value - wanted.clamp(value); };
    const Metrics& metrics = record.outcome.metrics;
    return excess(reach[jams], metrics[jams]) + excess(reach.target().constraints.score(), record.score) -
           excess(reach[openings], metrics[openings]);
}

/// Deals again and again, moving the hardness towards the target each time, and returns the nearest deal.
Board tuned_deal(const Reach& reach, const Inventory& inventory, Random& random) {
    const Target& target = reach.target();
    const std::string names = pick_tiles(target, static_cast<int>(inventory.pairs_of.size()), random);
    // A trap shows only at the end of a game, too late for a plain search that has many choices to take back.
    DealStyle style{random.between(0, hardness_range.hi * 2 / 3),
                    !must_be_fair(target) || inventory.choices() <= few_choices};
    Board best = played_deal(reach.size(), inventory, names, style, random);
    const auto is_about_play = [](const Condition& condition) {
        return condition.quantity == Quantity::score || condition.name == "jams" || condition.name == "openings";
    };
    if (std::ranges::none_of(target.constraints.conditions, is_about_play)) return best;
    int excess = excess_hardness(make_record(*target.problem, best), reach);
    for (int tries = 0, least = std::abs(excess); tries < most_redeals && least > 0; ++tries) {
        target.stop.throw_if_requested();
        style.hardness =
            hardness_range.clamp(style.hardness - std::clamp(excess, -largest_hardness_step, largest_hardness_step) -
                                 (excess > 0 ? extra_hardness_step : -extra_hardness_step));
        Record next = make_record(*target.problem, played_deal(reach.size(), inventory, names, style, random));
        excess = excess_hardness(next, reach);
        if (std::abs(excess) >= least) continue;
        least = std::abs(excess);
        best = std::move(next.board);
    }
    return best;
}

/// Gives a target that says nothing of the size the standard one, if that has room for it.
Target on_standard_board(Target target) {
    if (!target.constraints.rows().is_any() || !target.constraints.cols().is_any()) return target;
    const Size size = nearest_size(target, standard_size);
    return reach_of(target, size).refusal() ? target : target.with(size);
}

/// A fault of the search shows only where the board sets a trap for it. Small boards have as many traps as large ones,
/// and many more of them can be tried.
Target on_small_board(Target target) {
    constexpr int shortest = 4;
    constexpr int longest = 7;
    const Size size = nearest_size(target, {longest, longest});
    if (reach_of(target, size).refusal()) return target;
    return target.with("rows", Range{std::min(shortest, size.rows), size.rows})
        .with("cols", Range{std::min(shortest, size.cols), size.cols});
}

Target complete(const Target& asked) {
    Target target = asked;
    const bool may_be_stuck =
        target.any_outcome || target.constraints.metric(openings).hi == 0 || target.constraints.mention("stuck");
    if (target.constraints.answer_text() == impossible)
        target = target.with("stuck", "1..");
    else if (!may_be_stuck)
        target = target.with("stuck", 0);
    if (target.kills && target.constraints.metric(jams).lo > 0) return on_small_board(std::move(target));
    return is_for_judging(target) ? target : on_standard_board(std::move(target));
}

Board draw(const Reach& reach, Random& random) {
    const Inventory inventory = usual_inventory(reach, random);
    const std::string names = pick_tiles(reach.target(), static_cast<int>(inventory.pairs_of.size()), random);
    return shuffled_deal(reach.size(), inventory, names, random);
}

Board construct(const Reach& reach, int /*attempt*/, Random& random) {
    const Inventory inventory =
        is_for_judging(reach.target()) ? assorted_inventory(reach, random) : usual_inventory(reach, random);
    Board board = tuned_deal(reach, inventory, random);
    const Range wanted = reach.target().constraints.metric(openings);
    return wanted.is_any() ? board : with_openings(std::move(board), wanted, random);
}

int own_distance(const Record& record, const Target& target) {
    if (!must_be_fair(target)) return 0;
    // The test is slow, so a board counts as unfair until it meets the rest of the target.
    return target.constraints.hold_for(record) && is_fair(record) ? 0 : 1;
}

}  // namespace

Designer make_designer() {
    return {.options = {{std::string(copies_option),
                         "tiles of each kind, an even number",
                         {2, longest_side * longest_side},
                         standard_copies},
                        {std::string(fair_option),
                         "only boards that plain backtracking soon decides, as in a suite",
                         {0, 1},
                         0,
                         true}},
            .complete = complete,
            .narrow = apply_limits,
            .draw = draw,
            .construct = construct,
            .mutate = mutate,
            .mutate_freely = mutate_freely,
            .own_distance = own_distance,
            // The random plays grow faster in cost than the tiles do in number, and a board larger than the standard
            // one is mostly empty.
            .solve_cost = [](Size size) { return base_solve_cost + std::min(size.area(), standard_size.area()); },
            .small_side = [](const Problem& /*problem*/) { return 6; },
            .edge_cases = edge_recipes,
            .sensitive_case = sensitive_recipe,
            .try_slips = try_slips,
            .slip_budget = 10'000};
}

}  // namespace tilesmith::games::shisen
