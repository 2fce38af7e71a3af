#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "solver/custom/setter_problem.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/trust.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"
#include "tools/views/replay.hpp"
#include "tools/views/report/page.hpp"
#include "tools/views/svg.hpp"
#include "tools/views/terminal/board_details.hpp"
#include "tools/views/terminal/drawing.hpp"

namespace tilesmith::test {
namespace {

/// A setter's problem whose reference reports these frames on any board.
Problem problem_with_frames(const std::string& input, const std::vector<Board>& frames) {
    const std::string description =
        R"({"solution": "a.py", "input": {"values": {"rows": "1..9", "cols": "1..9", "k": 3}, )" + input + "}}";
    Problem problem = custom::described_problem({"mine", {{"problem.json", description}, {"a.py", ""}}});
    problem.solver.play = [frames](const Instance&) { return Play{.frames = frames}; };
    return problem;
}

Record answered(const Problem& problem, const Board& board, std::string answer, std::vector<std::string> queries = {}) {
    return {with_parts(problem.input, board, std::move(queries)),
            &problem,
            {std::move(answer), Metrics(problem.metrics.size())}};
}

std::string page_of_case(const TestCase& each) {
    Report report{.sections = {ReportSection(TestSet::of(each.problem()), 1)}};
    report.sections.front().add(each);
    return report_page(report).html;
}

const std::string spaced_numbers = R"("tiles": [2, 64], "empty": "0", "separator": " ")";

TEST_CASE("frames: numbers line up, and those that grow in play are tiles") {
    const Board start = Board::of_numbers(2, 2, {64, 64, 2, 0});
    const Problem problem = problem_with_frames(spaced_numbers, {start, Board::of_numbers(2, 2, {128, 0, 2, 0})});
    const Record record = answered(problem, start, "128");
    const Play play = play_of(record);
    CHECK(draw_play(record, play, false) ==
          "frame 1: 2 cells changed, 1 tile fewer\n"
          "\n"
          " start       frame 1\n"
          "  64  64     128   0\n"
          "   2   0       2   0\n");
    CHECK_THAT(play_svg(record, play), has(">128</text>") && has("#tile-128") && has(": 1 frame<"));
    CHECK(dump_json(play_json(play).at("frames")) == R"([["64,64","2,0"],["128,0","2,0"]])");
    CHECK_THAT(page_of_case({record}),
               has(R"("cells":[3,3,2,0])") && has(R"("labels":["2","64","128"],"frames":[[0,4,1,0]])"));
}

TEST_CASE("frames: a long play is cut short, but its last frame is drawn") {
    std::vector<Board> frames;
    for (const char tile : std::string("BCDE")) frames.emplace_back(1, 1, tile);
    const Problem problem = problem_with_frames(R"("tiles": "A-Z")", frames);
    const Record record = answered(problem, Board(1, 1, 'A'), "4");
    CHECK(draw_play(record, play_of(record), false, {.lines = 1, .frames = 3}) ==
          "frame 1: 1 cell changed\n"
          "… and 3 more frames\n"
          "\n"
          " start    frame 1    frame 4\n"
          " A        B          E\n");
}

TEST_CASE("frames: signs stay text, and an empty cell that is a space can be seen") {
    const Problem problem = problem_with_frames(R"("tiles": "<&.*", "empty": " ")", {});
    const Record record = answered(problem, Board::sketch("<& /.* "), "</script>\n\x1b[2J");
    CHECK(draw_board(record, false) == "   1  2 3\n   2  grid:\n < & ·\n . * ·\n");
    CHECK_THAT(board_svg(record), has(">&lt;</text>") && has(">&amp;</text>") && !has("#obstacle"));
    CHECK_THAT(describe_board({record}, false, false),
               has("answer   </script>\n         \\") && !has("\x1b") && has("the reference reports no frames"));
    CHECK_THAT(page_of_case({record}), has(R"("answer":"\u003c/script>)"));
}

TEST_CASE("frames: values and queries are shown, each query with its line of the answer") {
    const Problem problem =
        problem_with_frames(R"("tiles": "A-Z", "queries": {"count": "1..9", "fields": ["row", "col"]})", {});
    const Record record = answered(problem, Board::sketch("AB"), "YES\nNO", {"1 1", "1 2"});
    CHECK_THAT(describe_board({record}, false, false),
               has("values   k 3\n") && has("   4  1 1 → YES\n   5  1 2 → NO\n"));
    CHECK_THAT(page_of_case({record}), has(R"(["Values","k 3"])") && has(R"(   4  1 1\n   5  1 2)"));
}

TEST_CASE("frames: a case of several boards has the whole file's answer and text") {
    Problem problem = problem_with_frames(R"("tiles": "A-Z", "boards": {"count": "1..9"})", {});
    problem.solver.answer_file = [](FileView) { return "#1 x\n#2 y"; };
    const Case both({answered(problem, Board::sketch("AB"), "#1 x"), answered(problem, Board::sketch("C"), "#1 y")});
    CHECK_THAT(page_of_case({both}), has(R"("answer":"#1 x\n#2 y")") && has(R"("text":"2\n1 2\nAB\n1 1\nC\n")"));
}

TEST_CASE("frames: the report holds a case's text only if its boards together are short enough") {
    const std::string description = R"({"solution": "a.py", "input": {"lines": ["n", "a[n]"],
        "values": {"n": "1..30000", "a": "0..9"}, "boards": {"count": "1..9"}}})";
    const Problem problem = custom::described_problem({"mine", {{"problem.json", description}, {"a.py", ""}}});
    std::string text = "1\n30000\n1";
    for (int item = 1; item < 30'000; ++item) text += " 1";
    const Record record{instance_of_text(problem.input, text + '\n'), &problem, {"1", Metrics(problem.metrics.size())}};
    CHECK_THAT(page_of_case({record}), has(R"("text":"1\n30000\n1 1 )"));
    CHECK_THAT(page_of_case({Case({record, record}, "1\n1")}), !has(R"("text":"2\n)"));
}

TEST_CASE("frames: the report holds the first boards of a case that has very many, and says how many it has") {
    const Problem problem = problem_with_frames(R"("tiles": "A-Z", "boards": {"count": "1..2000"})", {});
    std::vector<Record> records(1500, answered(problem, Board::sketch("A"), "x"));
    records[1].board = Board::sketch("ABCDEFG");
    records.back().board = Board::sketch("ABCDEFGH");
    CHECK_THAT(page_of_case({Case(records, "x")}),
               has(R"("boardCount":1500)") && has(R"("cols":7)") && !has(R"("cols":8)"));
}

TEST_CASE("frames: those that are not stored are skipped, with the reason") {
    Problem problem = problem_with_frames(R"("tiles": "A-Z")", {});
    problem.solver.play = [](const Instance&) -> Play { throw NeedsTrust("mine"); };
    const Record record = answered(problem, Board::sketch("AB"), "0");
    CHECK_THAT(describe_board({record}, false, false), has(" A B\n") && has("not stored; --trust"));
    CHECK_THAT(page_of_case({record}), has(R"("whyNone":"its frames are not stored)"));
}

}  // namespace

}  // namespace tilesmith::test
