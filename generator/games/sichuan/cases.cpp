#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "generator/games/common.hpp"
#include "generator/games/paths/pairs.hpp"
#include "generator/games/sichuan/designer.hpp"
#include "generator/search/maker.hpp"
#include "solver/games/sichuan/sichuan.hpp"

namespace tilesmith::games::sichuan {
namespace {

/// Cells kept free of tiles where a case needs obstacles to block its pairs.
constexpr int spare_cells = 8;
/// Room for every letter in two lines, with gaps.
constexpr int narrow_board_length = 34;
/// Paths with two turns or more must be blocked by obstacles, which need room.
constexpr int side_per_turn = 10;
/// Obstacles that a sensitive case may add to those of its style, to force its order.
constexpr int most_obstacles_per_forced_pair = 6;
/// How many boards a sensitive case is chosen from. More catch more slips, so cheaper boards get more.
constexpr int largest_area_with_choice = 10'000;
constexpr int choices_with_one_turn = 24;
constexpr int choices_with_more_turns = 4;

/// As many pairs as there is room for, leaving `spare` cells.
Target crowded(const Target& scope, Size wanted, int spare = 0) {
    const Size size = nearest_size(scope, wanted);
    const Range possible = reach_of(scope, size)[pairs];
    return scope.with(size).with("pairs", possible.clamp((size.area() - spare) / 2));
}

/// As deep as the rules make easy: with three turns, or around the outside, only obstacles can force an order.
Target deepest(const Target& target) {
    const Size size{target.rows().hi, target.cols().hi};
    const PathRule rule = rule_of(target.problem->rules);
    const Reach reach = reach_of(target, size);
    const bool is_cramped =
        rule.turns >= 2 && size.area() < 4 * rule.turns * reach[pairs].hi && size.rows > 1 && size.cols > 1;
    return with_up_to(target, size, "depth", is_cramped ? reach[pairs].hi / (rule.outside ? 4 : 3) : 26);
}

/// The deepest order, and if that is forced, from Z down to A. A solution that wrongly thinks a blocked pair is free
/// then prints it too early, and fails.
Target forced_order(const Target& scope) {
    Target target = deepest(scope);
    const Reach reach = reach_of(target, {target.rows().hi, target.cols().hi});
    if (reach.refusal() || reach[depth].lo < reach[pairs].hi) return target;
    const std::string alphabet = target.alphabet.characters();
    return target.with("answer", std::string(alphabet.rbegin(), alphabet.rbegin() + reach[pairs].hi));
}

/// Four pairs that stand in every corner, and whose only paths run along every edge. A search meets the opposite edge
/// first, which shows an array whose rows run into each other.
Board around_the_edges(Size size, std::string_view letters) {
    constexpr int shortest_side = 6;
    Board board(size.rows, size.cols, empty_cell);
    if (std::min(size.rows, size.cols) < shortest_side || letters.size() < 4) return board;
    const int bottom = size.rows - 1;
    const int right = size.cols - 1;
    const int middle = bottom / 2;
    board.at(0, right) = board.at(1, right - 1) = letters[0];
    board.at(bottom, 0) = board.at(bottom - 1, 1) = letters[1];
    board.at(0, 0) = board.at(middle, right) = letters[2];
    board.at(middle + 1, 0) = board.at(bottom, right) = letters[3];
    board.at(middle, right - 1) = board.at(middle + 1, 1) = obstacle_cell;
    return board;
}

/// Pairs in opposite corners of nested rectangles, so that their paths are as long as can be. Each waits for a later
/// letter that stands beside one of its tiles, and each of the four corners has its turn. `letters` are in order.
Board blocked_beside_one_end(Size size, std::string_view letters) {
    Board board(size.rows, size.cols, empty_cell);
    const auto rings =
        std::min<int>({4, static_cast<int>(letters.size()) / 2, (std::min(size.rows, size.cols) + 1) / 4});
    for (int ring = 0; ring < rings; ++ring) {
        const Cell inwards{ring % 2 == 0 ? -1 : 1, ring / 2 == 0 ? -1 : 1};
        const Cell end{inwards.row > 0 ? 2 * ring : size.rows - 1 - 2 * ring,
                       inwards.col > 0 ? 2 * ring : size.cols - 1 - 2 * ring};
        board[end] = board[{size.rows - 1 - end.row, size.cols - 1 - end.col}] = letters[ring];
        board[end + Cell{inwards.row, 0}] = board[end + Cell{0, inwards.col}] = letters[rings + ring];
    }
    return board;
}

/// The letters rise in reading order, so the board empties from its first cell on. On the others, the order in which
/// tiles go has nothing to do with where they stand.
Recipe in_reading_order(std::string purpose, const Target& target) {
    const auto build = [target](Random& random) {
        const Board board = Maker(target).search(random).record.board;
        std::string as_read;
        for (const char cell : board.cells())
            if (is_tile(cell) && as_read.find(cell) == std::string::npos) as_read += cell;
        return board.relabelled(as_read, kinds_on(board));
    };
    return {std::move(purpose), target, build};
}

}  // namespace

std::vector<Recipe> edge_recipes(const Target& scope) {
    const Range rows = scope.rows();
    const Range cols = scope.cols();
    const Size largest{rows.hi, cols.hi};
    const Size smallest = smallest_size_for_a_pair(scope);
    const Size walled = nearest_size(scope, {64, 65});
    const Target solvable = scope.with("stuck", 0);
    // A final check that overlooks a letter shows only if no other is stuck. Loops overlook those at their ends.
    const auto only_stuck = [&](int letter_index) {
        Target target = scope.with("stuck", 1);
        target.options[std::string(stuck_letter_option)] = scope.alphabet[letter_index];
        return target;
    };
    // The boards of one line have the deepest order already.
    const auto narrow = [&](Size size) {
        return crowded(solvable, size, spare_cells).with("depth", "2..6").with("obstacles", 0);
    };
    Target near_miss = scope.with(nearest_size(scope, {12, 15}));
    near_miss.options[std::string(near_miss_option)] = 1;
    return {
        Recipe{"the longest forced order on the largest board", forced_order(crowded(solvable, largest, spare_cells))}
            .as_limit(),
        Recipe{"the smallest board", solvable.with(smallest)}.as_limit(),
        Recipe{"all pairs are free but one, which is stuck: slow for backtracking",
               crowded(only_stuck(scope.alphabet.size() - 1), largest, spare_cells).with("depth", 1)}
            .as_limit(),
        {"the fewest rows and the most columns", deepest(crowded(solvable, {rows.lo, cols.hi}))},
        {"the most rows and the fewest columns", deepest(crowded(solvable, {rows.hi, cols.lo}))},
        in_reading_order("two rows, the fewest for a turn", narrow({2, narrow_board_length})),
        in_reading_order("two columns, the fewest for a turn", narrow({narrow_board_length, 2})),
        Recipe{"fails late: a long forced order, then one stuck pair",
               deepest(crowded(only_stuck(0), {40, 25}, spare_cells))}
            .as_limit(),
        {"a near miss: solvable with one more turn", near_miss},
        {"every letter is stuck, with no obstacle", crowded(scope, {8, 9}).with("depth", 0).with("obstacles", 0)},
        {"no empty cell, and many orders to choose from",
         crowded(solvable, {4, 13}).with("obstacles", "..1").with("depth", "3..12")},
        {"long paths, and many orders to choose from", crowded(solvable, largest, spare_cells).with("depth", "5..14")},
        {"nearly all obstacles",
         with_up_to(crowded(solvable, walled, spare_cells), walled, "obstacles", walled.area() * 17 / 20)},
        Recipe{"tiles in every corner, and paths along every edge", solvable.with(largest),
               [=](Random& random) {
                   return around_the_edges(largest, pick_tiles(scope, std::min(scope.alphabet.size(), 4), random));
               }}
            .as_limit(),
        Recipe{"the longest paths, each blocked only beside one end", solvable.with(largest),
               [=](Random& random) {
                   std::string letters = pick_tiles(scope, std::min(scope.alphabet.size(), 8), random);
                   std::ranges::sort(letters);
                   return blocked_beside_one_end(largest, letters);
               }}
            .as_limit(),
    };
}

Recipe sensitive_recipe(const Target& scope, int index, Random& random) {
    struct Style {
        Size size;
        int obstacle_percent;
    };
    // Open boards have long paths and cost a search the most; crowded ones have tiles on every corner and short leg.
    constexpr std::array<Style, 10> styles{{{{10, 10}, 20},
                                            {{64, 64}, 0},
                                            {{30, 100}, 10},
                                            {{13, 4}, 0},
                                            {{100, 30}, 0},
                                            {{8, 14}, 10},
                                            {{largest_side, largest_side}, 40},
                                            {{16, 9}, 25},
                                            {{24, 24}, 5},
                                            {{7, 10}, 0}}};
    Style style = styles[index % styles.size()];
    const PathRule rule = rule_of(scope.problem->rules);
    const int least_side = rule.turns >= 2 ? side_per_turn * rule.turns : 0;
    style.size = {std::max(style.size.rows, least_side), std::max(style.size.cols, least_side)};
    if (index >= std::ssize(styles)) style.size.cols += random.below(8);

    Target target = crowded(scope.with("stuck", 0), style.size);
    const Size size = nearest_size(scope, style.size);
    const Reach reach = reach_of(target, size);
    const int spare = size.area() - 2 * reach[pairs].hi;
    const int obstacle_count = reach[obstacles].clamp(spare * style.obstacle_percent / 100);
    target = target.with(
        "obstacles",
        Range{obstacle_count, obstacle_count + std::min(spare, most_obstacles_per_forced_pair * reach[pairs].hi)});
    const int choices = size.area() > largest_area_with_choice ? 1
                        : rule.turns <= 1                      ? choices_with_one_turn
                                                               : choices_with_more_turns;
    target = forced_order(target);
    return {wanted_word(target) ? "sensitive: one forced order, from Z down" : "sensitive: a deep order",
            target,
            {},
            choices};
}

}  // namespace tilesmith::games::sichuan
