#include "solver/model/twins.hpp"

#include "solver/builtin_games.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"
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
    const Instance plain = instance_in(problem.input, "2\nRG\nRG\n1\n1 1 1 2\n");
    const Instance transposed = instance_in(problem.input, "2\nRR\nGG\n1\n1 1 2 1\n");
    CHECK(twin_key(problem, plain) != twin_key(problem, transposed));
    problem.symmetries = {.transpose = true};
    CHECK(twin_key(problem, plain) == twin_key(problem, transposed));
    CHECK(twin_key(problem, plain) != twin_key(problem, instance_in(problem.input, "2\nRR\nGG\n1\n1 1 1 2\n")));

    Problem sums = toys::sums();
    const auto key = [&](const std::vector<Symbol>& cells, int k) {
        return twin_key(sums, instance_in(sums.input, fmt::format("3 1\n{}\n{}\n", fmt::join(cells, " "), k)));
    };
    CHECK(key({300, 7, 300}, 1) == key({44, 2000, 44}, 1));
    CHECK(key({300, 7, 300}, 1) != key({300, 7, 300}, 2));
    sums.symmetries.relabel = false;
    CHECK(key({300, 7, 300}, 1) != key({44, 7, 44}, 1));
}

TEST_CASE("twins: with lines, every grid and every named cell turns alike, and by default nothing does") {
    Problem problem{.input = format_of(R"({"lines": ["n m", "r c", "a[n][m]", "b[n][m]"],
                                           "values": {"n m": "1..5", "r": "1..n", "c": "1..m", "a b": {"chars": "xyz"}}})"),
                    .symmetries = {.relabel = false}};
    const auto key = [&](std::string_view text) { return twin_key(problem, instance_in(problem.input, text)); };
    CHECK(key("1 2\n1 1\nxy\nzy\n") != key("1 2\n1 2\nyx\nyz\n"));
    problem.symmetries.mirror = true;
    CHECK(key("1 2\n1 1\nxy\nzy\n") == key("1 2\n1 2\nyx\nyz\n"));
    CHECK(key("1 2\n1 1\nxy\nzy\n") != key("1 2\n1 1\nyx\nyz\n"));
    CHECK(key("1 2\n1 1\nxy\nzy\n") != key("1 2\n1 2\nyx\nzy\n"));
}

}  // namespace tilesmith::test
