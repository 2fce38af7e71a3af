#include <algorithm>

#include "generator/games/common.hpp"
#include "generator/games/paths/pairs.hpp"
#include "generator/games/sichuan/designer.hpp"
#include "generator/games/sichuan/layout.hpp"
#include "solver/games/sichuan/sichuan.hpp"

namespace tilesmith::games::sichuan {
namespace {

/// The most of the spare cells that obstacles take, unless the target says. Few leave long paths; many force an order.
constexpr int few_obstacles_percent = 5;
constexpr int many_obstacles_percent = 30;
/// Each failed attempt takes one such step off the range of depths, and the last step stays.
constexpr int depth_steps = 4;
/// More obstacles than this add nothing to the score.
constexpr int most_scored_obstacles = 9;

enum class Mutation { change_pair_count, swap_letters, toggle_obstacle, swap_neighbours, move_tile };

/// Moving tiles changes the play the most, so it is the commonest. A choice that does not apply gives way to the next.
Mutation pick_mutation(const Reach& reach, bool place_has_tile, Random& random) {
    const int twelfth = random.below(12);
    if (twelfth == 0 && reach[pairs].lo < reach[pairs].hi) return Mutation::change_pair_count;
    if (twelfth == 1 && (reach.target().kills || wanted_word(reach.target()) || random.one_in(2)))
        return Mutation::swap_letters;
    if (twelfth < 4 && !place_has_tile && reach[obstacles].hi > 0) return Mutation::toggle_obstacle;
    return twelfth < 7 ? Mutation::swap_neighbours : Mutation::move_tile;
}

/// The obstacles that there is room for beside `pair_count` pairs; if the target leaves them open, not too many.
Range obstacle_choice(const Reach& reach, int pair_count, int most_percent) {
    const int room = reach.size().area() - 2 * pair_count;
    const Range possible = reach[obstacles] & Range::at_most(room);
    if (reach.target().constraints.metric(obstacles).hi != Range::unbounded) return possible;
    return {possible.lo, possible.clamp(possible.lo + room * most_percent / 100)};
}

Counts draw_aim(const Reach& reach, int attempt, Random& random) {
    Counts aim{};
    const int some_pairs = random.within(reach[pairs]);
    aim[pairs] = std::max(some_pairs, random.within(reach[pairs]));
    const Range stuck_pairs = reach[stuck] & Range::at_most(aim[pairs] - reach[depth].lo);
    const int some_stuck = random.between(stuck_pairs.lo, std::max(stuck_pairs.lo, stuck_pairs.hi));
    aim[stuck] = reach[depth].hi == 0               ? aim[pairs]
                 : attempt == 0 && random.one_in(4) ? some_stuck
                                                    : std::min(some_stuck, stuck_pairs.lo + random.below(3));
    aim[stuck] = std::min(aim[stuck], aim[pairs]);
    const int removable = aim[pairs] - aim[stuck];
    const int deepest = std::min(reach[depth].hi, removable);
    const int shallowest = std::min(std::max(reach[depth].lo, 1), deepest);
    // A forced order can be relabelled to spell any word. Otherwise, a depth that proves hard is not insisted on.
    aim[depth] = wanted_word(reach.target())
                     ? deepest
                     : random.between(shallowest, deepest - (deepest - shallowest) *
                                                                std::min(attempt, depth_steps - 1) / depth_steps);
    const int most_percent = random.one_in(2) ? few_obstacles_percent : many_obstacles_percent;
    aim[obstacles] = random.within(obstacle_choice(reach, aim[pairs], most_percent));
    return aim;
}

Cell any_tile(const Board& board, Random& random) {
    int index = random.below(board.area());
    while (!is_tile(board.cells()[index])) index = (index + 1) % board.area();
    return board.cell_at(index);
}

/// Anywhere, or where a tile's row meets another's column, or beside that: the places that matter on a sparse board.
Cell useful_cell(const Board& board, Random& random) {
    if (random.one_in(2)) return board.cell_at(random.below(board.area()));
    const int row = any_tile(board, random).row;
    const Cell crossing{row, any_tile(board, random).col};
    const Cell beside = crossing + random.pick(directions);
    return board.contains(beside) && random.one_in(2) ? beside : crossing;
}

void add_or_drop_pair(Board& board, const Reach& reach, Random& random) {
    const std::string present = kinds_on(board);
    const char letter = pick_tile(reach.target(), random);
    const Cell first = useful_cell(board, random);
    const Cell second = useful_cell(board, random);
    if (present.find(letter) != std::string::npos) {
        if (std::ssize(present) > reach[pairs].lo) board = board.relabelled({&letter, 1}, ".");
    } else if (std::ssize(present) < reach[pairs].hi && first != second && !is_tile(board[first]) &&
               !is_tile(board[second])) {
        board[first] = board[second] = letter;
    }
}

}  // namespace

Board draw_board(const Reach& reach, Random& random) {
    const int pair_count = random.within(reach[pairs]);
    const int obstacle_count = random.within(obstacle_choice(reach, pair_count, many_obstacles_percent));
    const std::string letters = pick_tiles(reach.target(), pair_count, random);
    return shuffled_pairs(reach.size(), letters, obstacle_count, random);
}

Board construct_board(const Reach& reach, int attempt, Random& random) {
    const Target& target = reach.target();
    const bool has_score = !target.constraints.score().is_any();
    const Counts aim = reach.aim([&] { return draw_aim(reach, has_score ? 0 : attempt, random); });
    const int room = std::min(reach[obstacles].hi, reach.size().area() - 2 * aim[pairs]);
    const bool obstacles_score = has_score && aim[obstacles] < std::min(aim[depth], most_scored_obstacles);
    const LayoutSpec spec{reach.size(),
                          rule_of(target.problem->rules),
                          aim[pairs],
                          aim[depth],
                          aim[stuck],
                          target.option(near_miss_option).has_value(),
                          {aim[obstacles], obstacles_score ? aim[obstacles] : room},
                          target.stop};
    const Board board = lay_out(spec, random);
    const std::string letters = wanted_word(target).value_or(pick_tiles(target, aim[pairs], random));
    return board.relabelled(capital_letters.substr(0, aim[pairs]), letters);
}

void mutate_board(Instance& instance, const Reach& reach, Random& random) {
    Board& board = instance.board;
    const Cell tile = any_tile(board, random);
    const Cell place = useful_cell(board, random);
    const Mutation mutation = pick_mutation(reach, is_tile(board[place]), random);
    if (mutation == Mutation::change_pair_count) {
        add_or_drop_pair(board, reach, random);
    } else if (mutation == Mutation::swap_letters) {
        const char other =
            wanted_word(reach.target()) ? board[any_tile(board, random)] : pick_tile(reach.target(), random);
        board = board.relabelled(std::string{board[tile], other}, std::string{other, board[tile]});
    } else if (mutation == Mutation::toggle_obstacle) {
        board[place] = board[place] == empty_cell ? obstacle_cell : empty_cell;
    } else {
        const Cell beside = place + random.pick(directions);
        std::swap(board[place], board[mutation == Mutation::swap_neighbours && board.contains(beside) ? beside : tile]);
    }
}

}  // namespace tilesmith::games::sichuan
