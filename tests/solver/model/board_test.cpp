#include "solver/model/board.hpp"

#include "solver/model/alphabet.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {

TEST_CASE("board: a change to a copy of a board of numbers leaves the original as it is") {
    const Board original = Board::of_numbers(1, 2, {7, 8});
    Board copy = original;
    copy.set(1, 9);
    CHECK(original.symbol(1) == 8);
    CHECK(copy == Board::of_numbers(1, 2, {7, 9}));
    CHECK(copy != original);
}

TEST_CASE("tiles: they can be counted off in a range that is wider than a signed number") {
    Tiles tiles;
    tiles.add({-9'000'000'000'000'000'000, 9'000'000'000'000'000'000});
    CHECK(tiles[5] == -8'999'999'999'999'999'995);
}

}  // namespace tilesmith::test
