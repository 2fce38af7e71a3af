#include "tools/views/worksheet/worksheet.hpp"

#include <string>
#include <vector>

#include "solver/custom/setter_problem.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {
namespace {

ReportSection listing(const std::vector<Case>& cases, const std::string& title = {}) {
    TestSet head = TestSet::of(cases.front().problem());
    if (!title.empty()) head.title = title;
    ReportSection section(head, max_worksheet_cases);
    for (const Case& each : cases) section.add({each});
    return section;
}

Case sketched(std::string_view game, std::string_view rows) {
    return make_record(game_of(game), Board::sketch(rows));
}

/// A setter's problem with a value k. It has no statement if `statement` is empty.
Problem folder_problem(const std::string& input, const std::string& statement) {
    const std::string description = std::string(statement.empty() ? "{" : R"({"statement": "s.md", )") +
                                    R"("solution": "a.py", "input": {"header": ["rows", "cols", "k"], )"
                                    R"("values": {"rows": "1..99", "cols": "1..99", "k": "1..9"}, )" +
                                    input + "}}";
    return custom::described_problem({"mine", {{"problem.json", description}, {"a.py", ""}, {"s.md", statement}}});
}

Record with_answer(const Problem& problem, const Board& board, std::string answer,
                   std::vector<std::string> queries = {}) {
    return {with_parts(problem.input, board, std::move(queries)),
            &problem,
            {std::move(answer), Metrics(problem.metrics.size())}};
}

bool occur_in_order(const std::string& text, const std::vector<std::string_view>& parts) {
    std::size_t at = 0;
    for (const std::string_view part : parts) at = text.find(part, at);
    return at != std::string::npos;
}

TEST_CASE("worksheet: each game's rules stand above its boards, and the answers come last") {
    const Worksheet sheet =
        worksheet_page({listing({sketched("block4", "CCBDE/AAADE/AAABF/CCBBF")}),
                        listing({sketched("sichuan", "DBA/C*A/CDB"), sketched("sichuan", "AB/BA")})});
    CHECK(sheet.puzzles == 3);
    CHECK(sheet.warnings.empty());
    CHECK(occur_in_order(sheet.html, {"2 × 2 square", "<b>1.</b> 4×5", "turns at most once", "is an obstacle",
                                      "<b>2.</b> 3×3", "<b>3.</b> 2×2", "<h1>Answers", "<b>1.</b>", ">14<", "<b>2.</b>",
                                      ">ABCD<", "<b>3.</b>", ">IMPOSSIBLE<"}));
    CHECK_THAT(sheet.html.substr(0, sheet.html.find("<h1>Answers")), !has("ABCD") && !has(">14<"));
    CHECK_THAT(sheet.html, !has("<script") && !has("://") && !has("standard input") && !has("with a dot"));
}

TEST_CASE("worksheet: an answer that lists moves is set move by move, and is said not to be the only one") {
    CHECK_THAT(worksheet_page({listing({sketched("shisen", "AA/BB")})}).html,
               has("<span>1 1 1 2</span>") && has("<span>2 1 2 2</span>") && has("Other answers may be right"));
}

TEST_CASE("worksheet: a folder's boards have their values and queries, and each board of a case is a puzzle") {
    const Problem problem = folder_problem(
        R"("tiles": "A-Z", "boards": {"count": "1..9"}, "queries": {"count": "1..9", "fields": ["row", "col", "1..9"]})",
        "Is it *near*?\n\n{{input}}\n\n## Output\n\nSay YES or NO.\n");
    const Case both({with_answer(problem, Board::sketch("AB"), "YES\nNO", {"1 1 7", "1 2 8"}),
                     with_answer(problem, Board::sketch("C"), "NO", {"1 1 9"})},
                    "YES\nNO\nNO");
    const Worksheet sheet = worksheet_page({listing({both})});
    CHECK(sheet.puzzles == 2);
    CHECK(occur_in_order(sheet.html, {"Is it <em>near</em>?", "Say YES or NO.", "k 3", "1) (1, 1) 7", "2) (1, 2) 8",
                                      "<b>2.</b> 1×1", "1) (1, 1) 9", "<h1>Answers", "1) YES", "2) NO", "1) NO"}));
    CHECK_THAT(sheet.html, !has("first line"));
}

TEST_CASE("worksheet: titles, tiles and answers stay text, and a problem without rules gets a warning") {
    const Problem problem = folder_problem(R"("tiles": "<&\"")", "");
    const Worksheet sheet = worksheet_page(
        {listing({with_answer(problem, Board::sketch("<&\""), "<script>\n{{title}}\xff")}, "</title><img src=x>")});
    CHECK_THAT(sheet.html, has("<h1>&lt;/title&gt;&lt;img src=x&gt;</h1>") && has(">&lt;</text>") &&
                               has(">&amp;</text>") && has("&lt;script&gt;&#10;{{title}}\uFFFD") && !has("<img") &&
                               !has("<script"));
    REQUIRE(sheet.warnings.size() == 1);
    CHECK_THAT(sheet.warnings.front(), has("mine has no statement"));
}

TEST_CASE("worksheet: a board that cannot be read on one page is left out, with what to select instead") {
    const auto filled = [](int rows, int cols) -> Case {
        return make_record(game_of("block4"), Board(rows, cols, 'A'));
    };
    const Worksheet sheet = worksheet_page({listing({filled(59, 2), filled(58, 47), filled(2, 48)})});
    CHECK(sheet.puzzles == 1);
    CHECK_THAT(sheet.html, has("<b>1.</b> 58×47") && has("too large to print: 2 boards"));
    REQUIRE(sheet.warnings.size() == 1);
    CHECK_THAT(sheet.warnings.front(), has("left out 2 boards") && has("59×2") && has("--rows ..58 --cols ..47"));
    CHECK_THROWS_WITH(worksheet_page({listing({filled(59, 2)})}), has("the boards are too large to print"));
}

TEST_CASE("worksheet: long numbers need larger cells, and queries have a limit") {
    const Problem problem = folder_problem(
        R"("tiles": "1..9999", "separator": " ", "queries": {"count": "1..200", "fields": ["row"]})", "Rules.");
    const auto page_of = [&](Symbol tile, int cols, std::size_t queries) {
        const Board board = Board::of_numbers(1, cols, std::vector(cols, tile));
        return worksheet_page({listing({with_answer(problem, board, "0", std::vector<std::string>(queries, "1"))})});
    };
    CHECK(page_of(9, 40, 100).puzzles == 1);
    CHECK_THROWS_WITH(page_of(9999, 40, 1), has("is 1×40"));
    CHECK_THROWS_WITH(page_of(9, 2, 101), has("has 101 lines"));
}

TEST_CASE("worksheet: a long selection is cut short, with a warning") {
    std::vector<Case> cases;
    for (int index = 0; index <= max_worksheet_cases; ++index)
        cases.emplace_back(make_record(game_of("block4"), Board(2 + index / 20, 2 + index % 20, 'A')));
    const Worksheet sheet = worksheet_page({listing(cases)});
    CHECK(sheet.puzzles == max_worksheet_cases);
    REQUIRE(sheet.warnings.size() == 1);
    CHECK_THAT(sheet.warnings.front(), has("only the first 300 boards of block4") && has("--limit"));
}

TEST_CASE("worksheet: the command takes a selection, and refuses a PDF and the report's own options") {
    Sandbox box;
    box.output("tilesmith import block4 -", "2 2\nAA\nAA\n3 2\nBB\nBB\nBB\n");
    CHECK_THAT(box.run("tilesmith report --worksheet --rows 3 --out sheet.html").err, has("1 puzzle,"));
    CHECK_THAT(box.read("sheet.html"), has("3×2") && !has("2×2"));
    CHECK(box.run("tilesmith report --worksheet --players 1 --out sheet.html").status == 2);
    for (const std::string flags : {"--out p.pdf", "--worksheet --out p.PDF"}) {
        const auto result = box.run("tilesmith report " + flags);
        CHECK(result.status == 2);
        CHECK_THAT(result.err, has("HTML, not PDF") && has("--out p.html") && has("browser"));
    }
    CHECK_THAT(box.output("ls"), !has("p."));
}

TEST_CASE("worksheet: a board appears once, with its difficulty, and with lines enough for any answer of its size") {
    const Problem problem = folder_problem(R"("tiles": "A-Z", "boards": {"count": "1..9"})", "Rules.");
    const Record brief = with_answer(problem, Board::sketch("AB"), "0");
    const Record lengthy = with_answer(problem, Board::sketch("CD"), "1\n2\n3");
    const Worksheet sheet = worksheet_page({listing({Case({brief, lengthy, brief}, "0\n1\n2\n3\n0"), brief})});
    CHECK(sheet.puzzles == 2);
    constexpr std::string_view line = R"(<p class="blank"></p>)";
    CHECK(occur_in_order(sheet.html, {"<b>1.</b>", "<i>easy</i>", fmt::format("{0}{0}", line), "<b>2.</b>", line}));
}

TEST_CASE("worksheet: --answers writes the answers apart") {
    Sandbox box;
    box.output("tilesmith import block4 -", "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n");
    box.output("tilesmith report --worksheet --out sheet.html --answers key.html");
    CHECK_THAT(box.read("sheet.html"), has("4×5") && !has(">14<") && !has("<h1>Answers"));
    CHECK_THAT(box.read("key.html"), has(">14<") && !has("<figure"));
    CHECK(box.run("tilesmith report --worksheet --out sheet.html --answers ./sheet.html").status == 2);
    CHECK(box.run("tilesmith report --out page.html --answers key.html").status == 2);
    CHECK(box.run("tilesmith report --worksheet --out sheet.html --answers tilesmith.db").status == 1);
}

}  // namespace
}  // namespace tilesmith::test
