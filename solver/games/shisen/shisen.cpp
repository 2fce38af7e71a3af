#include "solver/games/shisen/shisen.hpp"

#include "solver/base/tokens.hpp"
#include "solver/games/shisen/search.hpp"

namespace tilesmith::games::shisen {
namespace {

Play play(const Instance& instance) {
    Board board = instance.board;
    Play result;
    for (const auto& [a, b] : solve_board(board).moves) {
        result.steps.push_back({{a, b}, {find_path(board, a, b, path_rule).value()}, {}});
        result.steps.back().apply_to(board, empty_cell);
    }
    for (const char kind : kinds_on(board))
        for (const Cell cell : board.find_all(kind)) result.stuck.push_back(cell);
    return result;
}

bool check(FileView file, std::string_view expected, std::string_view given) {
    const std::string words = single_spaced(given);
    if (words == impossible) return expected == impossible;
    const auto moves = parse_answer(words);
    return moves && clears(file.front().board, *moves);
}

}  // namespace

Problem make_problem(const Rules& /*chosen*/) {
    const std::vector<Metric> metrics{{"pairs", "pairs of tiles"},
                                      {"kinds", "different kinds of tile"},
                                      {"obstacles", "cells that hold an obstacle"},
                                      {"openings", "moves that are legal at the start"},
                                      {"jams", "of 100 seeded random plays, those that get stuck"},
                                      {"stuck", "0 if solvable, else the pairs that the best random play leaves"}};
    // Jams count only as far as there is a game to get lost in, and mostly where good play would have avoided them.
    const std::vector<Score::Written> score{{"random play jams", "3 × min(jams, 4 × (pairs - stuck)) / 10", 30},
                                            {"good play would win", "11 × min(jams, 4 × pairs) / 20 - 55 × stuck", 55},
                                            {"pairs removed", "(pairs - stuck) / 4", 15}};
    const Alphabet alphabet{Tiles::of_characters("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"), empty_cell, obstacle_cell};
    return as_built_in({
        .name = "shisen",
        .title = "Shisen-Sho",
        .input = InputFormat::plain({1, longest_side}, alphabet, even_copies),
        .standard_max_side = longest_side,
        .metrics = metrics,
        .score = Score::parse(score, metrics),
        .symmetries = Symmetries::all(),
        .step_name = "pair",
        .solver = {.solve = one_by_one([](const Board& board) { return solve_board(board).outcome(); }),
                   .check = check,
                   .solve_plain = [](const Instance& instance) { return solve_plain(instance.board); },
                   .play = play},
        .faults = FaultModels(all_fault_models),
        .examples = {Board::sketch("ABAB"), Board::sketch("ABAA/BABB"), Board::sketch("7.*K/.*../K..7"),
                     Board::sketch("AB/BA")},
    });
}

}  // namespace tilesmith::games::shisen
