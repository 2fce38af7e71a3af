#include "solver/model/twins.hpp"

#include "solver/builtin_games.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/toy_problems.hpp"

namespace tilesmith::test {
namespace {

bool are_twins(const Problem& problem, std::string_view one, std::string_view other) {
    return twin_key(problem, Board::sketch(one)) == twin_key(problem, Board::sketch(other));
}

}  // namespace

TEST_CASE("twins: block4 allows relabelling and mirroring, but tiles fall only one way") {
    const Problem& game = game_named("block4");
    CHECK(are_twins(game, "AAB/AAC/BCC", "XXA/XXZ/AZZ"));
    CHECK(are_twins(game, "AAB/AAC/BCC", "BAA/CAA/CCB"));
    CHECK(!are_twins(game, "AAB/AAC/BBC", "BBC/AAC/AAB"));
    CHECK(!are_twins(game, "AAB/AAC/BBC", "AAB/AAB/BCC"));
    CHECK(!are_twins(game, "AAB/AAC/BCC", "AAB/AAB/BBB"));
    CHECK(!are_twins(game, "AAA/AAA", "AA/AA/AA"));
    CHECK(twin_key(game, Board::sketch("AA/AA")) !=
          twin_key(game_of("block4", {{"square", 3}}), Board::sketch("AA/AA")));
}

TEST_CASE("twins: the path games allow every turn of the board, but an obstacle is no empty cell") {
    const Problem& game = game_named(GENERATE("sichuan", "shisen"));
    for (const char* const twin : {"*BA/A.B", "B.A/AB*", "AB/B./*A", "Z*/.Y/YZ"})
        CHECK(are_twins(game, "AB*/B.A", twin));
    CHECK(!are_twins(game, "AB*/B.A", "AB./B*A"));
    CHECK(!are_twins(game, "A.A", "A*A"));
}

TEST_CASE("twins: those of block4 have the same answer") {
    const int seed = GENERATE(range(0, 50));
    Random random(seed);
    const Board board = noise(random, random.between(2, 8), random.between(2, 8), "AB");
    const Board twin = board.mirrored().relabelled("AB", "QA");
    const Problem& game = game_named("block4");
    CHECK(twin_key(game, board) == twin_key(game, twin));
    CHECK(make_record(game, board).outcome.answer == make_record(game, twin).outcome.answer);
}

TEST_CASE("twins: values must agree, and queries move with the board") {
    Problem problem = toys::squares();
    const Instance plain(Board::sketch("AB/AB"), {}, {{1, 1, 1, 2}});
    const Instance transposed(Board::sketch("AA/BB"), {}, {{1, 1, 2, 1}});
    CHECK(twin_key(problem, plain) != twin_key(problem, transposed));
    problem.symmetries = {.transpose = true};
    CHECK(twin_key(problem, plain) == twin_key(problem, transposed));
    CHECK(twin_key(problem, plain) != twin_key(problem, Instance(transposed.board, {}, plain.queries)));

    Problem sums = toys::sums();
    const auto key = [&](std::vector<Symbol> cells, int k) {
        return twin_key(sums, Instance(Board::of_numbers(1, 3, std::move(cells)), {k}));
    };
    CHECK(key({300, 7, 300}, 1) == key({44, 2000, 44}, 1));
    CHECK(key({300, 7, 300}, 1) != key({300, 7, 300}, 2));
    sums.symmetries.relabel = false;
    CHECK(key({300, 7, 300}, 1) != key({44, 7, 44}, 1));
}

}  // namespace tilesmith::test
