#include "tools/views/terminal/drawing.hpp"

#include <nlohmann/json.hpp>

#include "solver/base/error.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tools/views/replay.hpp"
#include "tools/views/svg.hpp"

namespace tilesmith::test {
namespace {

Record sketched(std::string_view game, const Rules& rules, std::string_view rows) {
    return make_record(game_of(game, rules), Board::sketch(rows));
}

/// Of a game that has digits among its tiles.
Record unsolved(Board board) {
    return {std::move(board), &game_of("shisen")};
}

std::string drawn_play(const Record& record, bool colour = false, PlayLimits limits = {}) {
    return draw_play(record, play_of(record), colour, limits);
}

std::string without_colours(std::string text) {
    for (auto start = text.find('\x1b'); start != std::string::npos; start = text.find('\x1b'))
        text.erase(start, text.find('m', start) - start + 1);
    return text;
}

int occurrences(const std::string& text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

const char* const two_rounds = "CCBDE/AAADE/AAABF/CCBBF";

}  // namespace

TEST_CASE("drawing: each round shows the tiles that are about to vanish") {
    CHECK(drawn_play(sketched("block4", {}, two_rounds)) ==
          "round 1: 6 tiles removed (A), 3 moved\n"
          "round 2: 8 tiles removed (B C), 2 moved\n"
          "\n"
          " round 1       round 2       end\n"
          " C C B D E     . . . D E     . . . . E\n"
          "[A A A]D E     . . . D E     . . . . E\n"
          "[A A A]B F    [C C B B]F     . . . D F\n"
          " C C B B F    [C C B B]F     . . . D F\n");
}

TEST_CASE("drawing: a path may run outside the board, and stuck tiles are named") {
    CHECK(drawn_play(sketched("sichuan", {{"turns", 2}, {"outside", 1}}, "A*A/***")) ==
          "pair 1: A (1,1) → (0,1) → (0,3) → (1,3)\n"
          "\n"
          " pair 1        end\n"
          "   ┌───┐\n"
          "  [A]*[A]        . * .\n"
          "   * * *         * * *\n"
          "\n");
    CHECK(drawn_play(sketched("sichuan", {}, "AB/BA")) ==
          "nothing can be removed\n"
          "stuck: A at (1,1) (2,2); B at (1,2) (2,1)\n"
          "\n"
          " stuck\n"
          "(A B)\n"
          "(B A)\n");
}

TEST_CASE("drawing: colour adds nothing but colour") {
    const Record record = sketched("sichuan", {}, ".ZI./M.**/MZU./.IU.");
    CHECK_THAT(drawn_play(record, true), has("\x1b["));
    CHECK(without_colours(drawn_play(record, true)) == drawn_play(record, false));
}

TEST_CASE("drawing: a play that is cut short counts the rest and still ends at the end") {
    CHECK(drawn_play(sketched("block4", {}, two_rounds), false, {.lines = 1, .frames = 1}) ==
          "round 1: 6 tiles removed (A), 3 moved\n"
          "… and 1 more round\n"
          "\n"
          " end, after round 2\n"
          " . . . . E\n"
          " . . . . E\n"
          " . . . D F\n"
          " . . . D F\n");
}

TEST_CASE("drawing: a wide board takes one column a cell, and a huge one is a picture") {
    CHECK(draw_board(unsolved(Board(1, 100, '7')), false) == std::string(100, '7') + '\n');
    const std::vector<std::string> picture = lines_of(draw_board(unsolved(Board(1000, 1000, 'A')), false));
    CHECK_THAT(picture.front(), has("1000×1000 as a picture"));
    CHECK(picture.size() == 26);
}

TEST_CASE("replay: JSON counts cells from 1") {
    CHECK(dump_json(play_json(play_of(sketched("block4", {}, "BC/AA/AA")))) ==
          R"({"steps":[{"removed":[[2,1],[2,2],[3,1],[3,2]],"paths":[],"moves":[[[1,1],[3,1]],[[1,2],[3,2]]]}],)"
          R"("stuck":[]})");
    CHECK(dump_json(play_json(play_of(sketched("sichuan", {}, "AA/BC/CB")))) ==
          R"({"steps":[{"removed":[[1,1],[1,2]],"paths":[[[1,1],[1,2]]],"moves":[]}],)"
          R"("stuck":[[2,1],[3,2],[2,2],[3,1]]})");
}

TEST_CASE("replay: a play that would take minutes or gigabytes is refused") {
    const Problem& problem = game_named("block4");
    Record record{Board(1000, 1000, 'A'), &problem, {.metrics = Metrics(problem.metrics.size())}};
    record.outcome.metrics[*problem.find_metric("rounds")] = 50'000;
    CHECK_THROWS_WITH(play_of(record), has("50000 rounds on 1000×1000"));
    CHECK_THROWS_AS(play_json({.steps = {{.moves = std::vector<Move>(max_json_moves + 1)}}}), InputError);
}

TEST_CASE("svg: a strip has every cell of every frame, and a line for each path") {
    const Record record = sketched("sichuan", {}, "DBA/C*A/CDB");
    const std::string strip = play_svg(record, play_of(record));
    CHECK(occurrences(strip, "<use ") == 5 * 9);
    CHECK(occurrences(strip, "#obstacle") == 5);
    CHECK(occurrences(strip, "#tile-D") == 4 * 2);
    CHECK(occurrences(strip, "<polyline") == 4);
    CHECK_THAT(strip, has(R"(points="70,14 70,42")"));
    CHECK(occurrences(board_svg(record), "<use ") == 9);
}

TEST_CASE("svg: digits are tiles too, and a huge board is a picture") {
    CHECK_THAT(board_svg(unsolved(Board::sketch("07/70"))), has(">7</text>"));
    CHECK_THAT(board_svg(unsolved(Board(400, 400, 'A'))), has("data:image/png;base64,") && !has("<use "));
}

}  // namespace tilesmith::test
