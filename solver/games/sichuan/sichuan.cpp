#include "solver/games/sichuan/sichuan.hpp"

#include <algorithm>

#include "solver/games/sichuan/fast.hpp"

namespace tilesmith::games::sichuan {
namespace {

Play play(Board board, PathRule rule) {
    Play result;
    std::vector<Pair> left = find_pairs(board);
    for (const char letter : solve_fast(board, rule).order) {
        const auto pair = std::ranges::find(left, letter, &Pair::letter);
        const Path path = find_path(board, pair->first, pair->second, rule).value();
        result.steps.push_back({{pair->first, pair->second}, {path}, {}});
        remove_pair(board, *pair);
        left.erase(pair);
    }
    for (const Pair& pair : left) result.stuck.insert(result.stuck.end(), {pair.first, pair.second});
    return result;
}

Solver solver_for(PathRule rule) {
    return {.solve = one_by_one([rule](const Board& board) { return solve_fast(board, rule).outcome(); }),
            .solve_plain = [rule](const Instance& instance) { return solve_plain(instance.board, rule); },
            .play = [rule](const Instance& instance) { return play(instance.board, rule); }};
}

}  // namespace

std::vector<Pair> find_pairs(const Board& board) {
    std::vector<Pair> found;
    for (const char letter : kinds_on(board)) {
        const std::vector<Cell> places = board.find_all(letter);
        found.push_back({letter, places.front(), places.back()});
    }
    return found;
}

Problem make_problem(const Rules& chosen) {
    const std::vector<RuleOption> options{{"turns", "the most turns that a path may take", {0, 3}, 1},
                                          {"outside", "a path may run around the board's edge", {0, 1}, 0, true}};
    const Rules rules = with_standard_rules(chosen, options);
    const PathRule rule = rule_of(rules);
    const std::vector<Metric> metrics{{"pairs", "pairs of tiles"},
                                      {"obstacles", "cells that hold an obstacle"},
                                      {"depth", "waves of removals, each taking every pair that is free"},
                                      {"stuck", "pairs that can never be removed"}};
    const std::vector<Score::Written> score{{"forced order", "5 × depth / 2", 65},
                                            {"pairs removed", "pairs - stuck", 26},
                                            {"obstacles in play", "min(obstacles, depth)", 9}};
    const Alphabet alphabet{Tiles::of_characters(capital_letters), empty_cell, obstacle_cell};
    return as_built_in({
        .name = "sichuan",
        .title = "Little Friends Sichuan",
        .rule_options = options,
        .rules = rules,
        .input = InputFormat::plain({1, largest_side}, alphabet, /*copies=*/2),
        .standard_max_side = standard_max_side,
        .metrics = metrics,
        .score = Score::parse(score, metrics),
        .symmetries = Symmetries::all(),
        .step_name = "pair",
        .solver = solver_for(rule),
        .faults = FaultModels([rule] { return fault_models_for(rule); }),
        .examples = {Board::sketch("DBA/C*A/CDB"), Board::sketch("NRYN/ARYA"), Board::sketch(".ZI./M.**/MZU./.IU."),
                     Board::sketch("AB/BA")},
    });
}

}  // namespace tilesmith::games::sichuan
