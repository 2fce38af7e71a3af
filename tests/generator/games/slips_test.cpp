#include "generator/search/slips.hpp"

#include <algorithm>

#include "generator/games/block4/slipped_game.hpp"
#include "generator/games/paths/route_slips.hpp"
#include "generator/search/recipe_search.hpp"
#include "solver/model/exposure.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::test {
namespace {

using games::block4::Event;
using games::block4::Mishap;

int total_with(const Board& board, int square, Mishap mishap, const std::function<bool(const Event&)>& slips_on) {
    games::block4::SlippedGame game(board, square);
    while (game.play_round(mishap, slips_on)) continue;
    return game.total();
}

}  // namespace

TEST_CASE("slips: where none befalls a tile, block4 is played as by the plain solver") {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const int square = random.between(2, 3);
        const int rows = random.between(2, 12);
        const Board board = noise(random, rows, random.between(2, 12), square == 2 ? "AB" : "AAAAB");
        CAPTURE(to_sketch(board), square);
        CHECK(std::to_string(total_with(board, square, Mishap::vanishes, [](const Event& /*event*/) {
                  return false;
              })) == game_of("block4", {{"square", square}}).solver.solve_plain(board).answer);
    }
}

TEST_CASE("slips: each mishap does to a tile what its name says") {
    const auto [mishap, sketch, letter, total] = GENERATE(table<Mishap, std::string, char, int>({
        {Mishap::stays, "BB/AA/AA/BB", 'B', 4},
        {Mishap::does_not_fall, "BB/AA/AA/BB", 'B', 4},
        {Mishap::falls_short, "BB/AA/AA/BB", 'B', 4},
        {Mishap::vanishes, "BB/CC/AA/AA/BB", 'C', 8},
        {Mishap::is_copied, "BB/AA/AA", 'B', 8},
        // Both Bs fall by two, and the lower one's copy stands on the upper one, beside the Bs on the right.
        {Mishap::is_left_behind, "CBD/EBB/AAB/AAF", 'B', 8},
    }));
    CAPTURE(sketch);
    CHECK(total_with(Board::sketch(sketch), 2, mishap,
                     [of = letter](const Event& event) { return event.letter == of; }) == total);
    // The As of the top row are counted, fall onto those at the bottom, and are counted again.
    CHECK(total_with(Board::sketch("AA/AA/BB/BB/AA"), 2, Mishap::is_not_cleared,
                     [](const Event& event) { return event.height == 4; }) == 12);
}

TEST_CASE("slips: one counts only if the answer changes") {
    // On both boards the top row falls, but only on the second does anything come of that.
    const auto count = [](std::string_view sketch) {
        const Record record = make_record(game_of("block4"), Board::sketch(sketch));
        return slips_of(record, designer_of(*record.problem), {}).size();
    };
    CHECK(count("AB/BA") == 2);  // Either letter may be counted though it is left standing.
    CHECK(count("BC/AA/AA/CB") + 50 < count("BB/AA/AA/BB"));
}

TEST_CASE("slips: a route is open just where the plain search finds a path") {
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const int rows = random.between(2, 6);
        const Board board = scattered_pairs(random, rows, random.between(1, 6), "A", "..*");
        const std::vector<Cell> tiles = board.find_all('A');
        const int turns = random.below(3);
        const games::RouteMap map(board);
        CAPTURE(to_sketch(board), turns);
        CHECK(std::ranges::any_of(map.nearly_open_routes(tiles[0], tiles[1], turns), [&](const games::Route& route) {
                  return map.blockers_on(route) == 0;
              }) == games::find_path(board, tiles[0], tiles[1], {turns, true}).has_value());
    }
}

TEST_CASE("slips: a sichuan board that catches a slip catches the model that makes it everywhere") {
    const Problem& game = game_of("sichuan");
    const auto [slip, model] = GENERATE(
        table<SlipId, std::string>({{slip_id(games::RouteSlips::lets_through_kind, '*'), "through-obstacles"},
                                    {slip_id(games::RouteSlips::lets_through_kind, 'B'), "through-tiles"},
                                    {slip_id(games::RouteSlips::not_cleared_kind, 'B'), "tiles-not-cleared"}}));
    Random random(3);
    int catchers = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const Record record = make_record(game, scattered_pairs(random, 4, 5, "ABC", "......*"));
        if (std::ranges::count(slips_of(record, designer_of(game), {}), slip) == 0) continue;
        ++catchers;
        CAPTURE(to_sketch(record.board));
        CHECK(exposes(record, fault_named(game, model)));
    }
    CHECK(catchers > 20);
}

}  // namespace tilesmith::test
