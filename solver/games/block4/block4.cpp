#include "solver/games/block4/block4.hpp"

namespace tilesmith::games::block4 {
namespace {

Outcome outcome_from(const Counts& metrics) {
    return outcome_of(std::to_string(metrics[removed]), metrics);
}

/// Two squares of A overlap, and when they have gone the Bs above fall onto those below.
Board cascade_example(int square) {
    Board board(2 * square, square + 1, 'B');
    for (int row = 0; row < board.rows(); ++row) board.at(row, square) = static_cast<char>('C' + row % 3);
    for (int row = 1; row <= square; ++row)
        for (int col = 0; col <= square; ++col) board.at(row, col) = 'A';
    return board;
}

std::vector<Instance> examples_for(int square) {
    if (square > 2) return {cascade_example(square)};
    return {Board::sketch("CCBDE/AAADE/AAABF/CCBBF"), Board::sketch("TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ")};
}

Solver solver_for(int square) {
    const auto solve = [square](const Board& board) {
        return outcome_from(fits_bit_planes(board, square) ? play_bit_planes(board) : play_columns(board, square));
    };
    const auto play = [square](const Instance& instance) {
        Play result;
        play_plain(instance.board, square, &result.steps);
        return result;
    };
    return {
        .solve = one_by_one(solve),
        .solve_plain = [square](const Instance& instance) { return outcome_from(play_plain(instance.board, square)); },
        .play = play};
}

}  // namespace

Problem make_problem(const Rules& chosen) {
    const std::vector<RuleOption> options{{"square", "the side of the squares that vanish", {2, 5}, 2}};
    const Rules rules = with_standard_rules(chosen, options);
    const int square = rules.at("square");
    const std::vector<Metric> metrics{{"removed", "tiles removed; this is the answer"},
                                      {"rounds", "rounds that remove something"},
                                      {"letters", "distinct letters"},
                                      {"overlaps", "tiles that were in two or more squares when they vanished"},
                                      {"splits", "times that a column lost two or more separate runs in one round"}};
    const std::vector<Score::Written> score{{"cascade", "7 × rounds", 63},
                                            {"long cascade", "(rounds - 9) / 10", 5},
                                            {"split columns", "4 × splits", 12},
                                            {"shared tiles", "overlaps", 10},
                                            {"tiles removed", "removed / 4", 10}};
    return as_built_in({
        .name = "block4",
        .title = "Friends 4-Block",
        .rule_options = options,
        .rules = rules,
        .input = InputFormat::plain({2, largest_side}, {Tiles::of_characters(capital_letters)}),
        .standard_max_side = standard_max_side,
        .metrics = metrics,
        .answer_metric = removed,
        .score = Score::parse(score, metrics),
        .symmetries = {.mirror = true},
        .step_name = "round",
        .solver = solver_for(square),
        .faults = FaultModels([square] { return fault_models_for(square); }),
        .examples = examples_for(square),
    });
}

}  // namespace tilesmith::games::block4
