#include "solver/games/shisen/shisen.hpp"

#include <set>

#include "solver/games/shisen/search.hpp"
#include "solver/games/shisen/variation.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

/// Up to nine pairs of a few kinds, mostly crowded enough to get stuck.
Board small_shisen_deal(int seed) {
    Random random(seed);
    const int rows = random.between(2, 4);
    const int cols = random.between(3, 5);
    const int pair_count = std::min(rows * cols / 2 - random.below(2), 9);
    const int kind_count = random.between((pair_count + 2) / 3, pair_count);
    std::string names;
    for (int pair = 0; pair < pair_count; ++pair) names += "A0Z9BCDEF"[pair % kind_count];
    return scattered_pairs(random, rows, cols, names, "**.");
}

Board standard_shisen_deal(int seed) {
    Random random(seed);
    const std::string tiles = game_of("shisen").input.alphabet.tiles.characters();
    return scattered_pairs(random, 8, 18, tiles + tiles, ".");
}

/// Replays the moves with the breadth-first search, which the checker does not use.
bool wins_by_the_rules(Board board, const games::shisen::Moves& moves) {
    for (const auto& [a, b] : moves) {
        if (a == b || !games::is_tile(board[a]) || board[a] != board[b] || !games::find_path(board, a, b, {2, true}))
            return false;
        board[a] = board[b] = games::empty_cell;
    }
    return games::kinds_on(board).empty();
}

}  // namespace

TEST_CASE("shisen: boards worked out on paper are solvable or not") {
    const auto [sketch, solvable] = GENERATE(table<std::string, bool>({
        {"AA", true},
        {"ABAB", true},
        {"A*A", true},
        {"AB/BA", false},
        {"A*/*A", false},
        {"ABAA/BABB", true},
        {"ABC/BCA", false},
        {"ABCD/BADC/CDAB/DCBA", false},
        {"0.*/*../..0", true},
        {".*./*0*/.*0", false},
    }));
    CAPTURE(sketch);
    CHECK((game_of("shisen").solver.solve_plain(Board::sketch(sketch)).answer != impossible) == solvable);
    CHECK((outcome_of(game_of("shisen"), Board::sketch(sketch)).answer != impossible) == solvable);
}

TEST_CASE("shisen: metrics and the score count what their help says") {
    const Problem& problem = game_of("shisen");
    CHECK(outcome_of(problem, Board::sketch("AAAA*")).metrics == Metrics{2, 1, 1, 6, 0, 0});
    CHECK(outcome_of(problem, Board::sketch("ABC/BAC")).metrics == Metrics{3, 3, 0, 1, 100, 2});
    CHECK(Range{1, 99}.contains(outcome_of(problem, Board::sketch("ABAA/BABB")).metrics[games::shisen::jams]));
    CHECK(problem.score(Metrics{72, 36, 0, 5, 100, 0}) == 100);
    CHECK(problem.score(Metrics{72, 36, 0, 5, 0, 0}) == 15);
    CHECK(problem.score(Metrics{72, 36, 0, 5, 100, 1}) == 45);
    CHECK(problem.score(Metrics{72, 36, 0, 0, 100, 72}) == 0);
}

TEST_CASE("shisen: the solver, the search and the backtracker agree with the plain solver") {
    const Problem& problem = game_of("shisen");
    std::set<std::pair<bool, bool>> outcomes;
    for (int seed = 0; seed < 500; ++seed) {
        const Board board = small_shisen_deal(seed);
        CAPTURE(plain_text(board));
        const Outcome plain = problem.solver.solve_plain(board);
        const Outcome fast = outcome_of(problem, board);
        CHECK(fast.metrics == plain.metrics);
        CHECK(is_right_on(problem, board, plain.answer, fast.answer));
        CHECK(is_right_on(problem, board, plain.answer, games::shisen::play_variation({}, board, {}).text));

        games::shisen::GameState state(board);
        const bool solvable = plain.answer != impossible;
        CHECK(search(state, games::shisen::standard_steps) ==
              (solvable ? games::shisen::Decision::won : games::shisen::Decision::lost));
        CHECK(wins_by_the_rules(board, state.moves()) == solvable);
        outcomes.insert({solvable, plain.metrics[games::shisen::jams] > 0});
    }
    CHECK(outcomes.size() == 3);
}

TEST_CASE("shisen: on standard deals, pruning loses no win that other play finds") {
    int proofs = 0;
    for (int seed = 0; seed < 150; ++seed) {
        const Board board = standard_shisen_deal(seed);
        CAPTURE(plain_text(board));
        games::shisen::GameState state(board);
        const games::shisen::Decision decision = search(state, games::shisen::standard_steps / 20);
        if (decision == games::shisen::Decision::won) CHECK(wins_by_the_rules(board, state.moves()));
        if (decision != games::shisen::Decision::lost) continue;
        CHECK(games::shisen::solve_board(board, 0).metrics[games::shisen::jams] == 100);
        const std::string unpruned = games::shisen::play_variation({}, board, {.dead_ends = 5000}).text;
        CHECK((unpruned == impossible || unpruned == unknown));
        proofs += unpruned == impossible ? 1 : 0;
    }
    CHECK(proofs > 0);
}

TEST_CASE("shisen: a search that runs out of steps says so, and claims no proof") {
    const Board board = Board::sketch("ABCD/BADC/CDAB/DCBA");
    CHECK(games::shisen::solve_board(board, 0).outcome().answer == unknown);
    CHECK(games::shisen::solve_board(board).outcome().answer == impossible);
}

TEST_CASE("shisen: the checker takes any winning list and nothing else") {
    const auto [given, right] = GENERATE(table<std::string, bool>({
        {"1 1 1 3 1 2 1 4", true},
        {"1 4 1 2 1 3 1 1", true},
        {"1 1  1 3\r\n1 2\t1 4", true},
        {"", false},
        {"IMPOSSIBLE", false},
        {"1 1 1 3", false},
        {"1 1 1 3 1 2 1", false},
        {"1 1 1 2 1 3 1 4", false},
        {"1 1 1 1 1 3 1 3 1 2 1 4", false},
        {"1 1 1 3 1 2 1 4 1 1 1 3", false},
        {"1 1 1 3 1 2 1 4 1 5 1 6", false},
        {"0 0 0 2 0 1 0 3", false},
        {"1 1 1 3 1 2 1 4294967300", false},
        {"1 1 1 3 1 2 1 4x", false},
    }));
    CAPTURE(given);
    CHECK(is_right_on(game_of("shisen"), Board::sketch("ABAB**"), "1 1 1 3 1 2 1 4", given) == right);
}

TEST_CASE("shisen: the checker refuses moves that no path allows") {
    const Problem& problem = game_of("shisen");
    CHECK_FALSE(is_right_on(problem, Board::sketch("AB/BA"), impossible, "1 1 2 2 1 2 2 1"));
    CHECK(is_right_on(problem, Board::sketch("AB/BA"), impossible, impossible));
}

TEST_CASE("shisen: a kind must appear an even number of times") {
    const Problem& problem = game_of("shisen");
    CHECK_FALSE(problem.find_flaw(Board::sketch("777777"), 30));
    CHECK(problem.find_flaw(Board::sketch("7A7A7"), 30).value().place == Cell{0, 4});
    CHECK(problem.find_flaw(Board::sketch(".*"), 30));
}

TEST_CASE("shisen: a play clears the board, or marks all that is left") {
    const Problem& problem = game_of("shisen");
    Board board = small_shisen_deal(GENERATE(range(0, 40)));
    const int left = outcome_of(problem, board).metrics[games::shisen::stuck];
    const Play play = problem.solver.play(board);
    for (const Step& step : play.steps) step.apply_to(board, games::empty_cell);
    CHECK(std::ranges::count_if(board.cells(), games::is_tile) == 2 * left);
    CHECK(std::ssize(play.stuck) == 2 * left);
}

}  // namespace tilesmith::test
