#include "tools/views/report/report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/json.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tools/views/report/gathering.hpp"
#include "tools/views/report/page.hpp"
#include "tools/views/terminal/bar_charts.hpp"

namespace tilesmith::test {
namespace {

/// Not solved: these tests are about counting.
Record scored(int score, int rows = 2, int cols = 2) {
    return {Board(rows, cols, 'A'), &game_of("block4"), {"0", Metrics(game_of("block4").metrics.size())}, score};
}

Json data_in(const Page& page) {
    constexpr std::string_view opening = R"(type="application/json">)";
    const std::size_t start = page.html.find(opening) + opening.size();
    return Json::parse(page.html.substr(start, page.html.find("</script", start) - start));
}

}  // namespace

TEST_CASE("tally: bins are round, and the score's cover 0 to 100") {
    Tally tally(game_of("block4"));
    tally.add(scored(0, 3));
    tally.add(scored(24, 4));
    tally.add(scored(25, 5));
    tally.add(scored(100, 27));
    CHECK(tally.count_in(bands[0]) == 2);
    CHECK(tally.count_in(bands[2]) == 0);

    const std::vector<Histogram> histograms = tally.histograms(5);
    const auto bins_of = [&](std::string_view name) {
        return std::ranges::find(histograms, name, &Histogram::name)->bins;
    };
    CHECK(bins_of("score") ==
          std::vector<Bin>{{{0, 19}, 1}, {{20, 39}, 2}, {{40, 59}, 0}, {{60, 79}, 0}, {{80, 100}, 1}});
    CHECK(bins_of("rows") == std::vector<Bin>{{{0, 9}, 3}, {{10, 19}, 0}, {{20, 27}, 1}});
    CHECK(bins_of("cols") == std::vector<Bin>{{{2, 2}, 4}});
}

TEST_CASE("tally: bars are in proportion, and one board among many still has one") {
    Tally tally(game_of("block4"));
    for (int count = 0; count < 1500; ++count) tally.add(scored(count < 1000 ? 0 : 30));
    tally.add(scored(99));
    CHECK_THAT(draw_tally(tally, false), has("        easy  1000  ████████████████████████████████████████\n"
                                             "      medium   500  ████████████████████\n"
                                             "        hard     0\n"
                                             "      expert     1  ▏\n"));
}

TEST_CASE("report: boards past those listed still count towards charts and limits") {
    ReportSection section(TestSet::of(game_of("block4")), 1);
    section.add({scored(0, 5, 5)});
    section.add({scored(80, 30, 2)});
    CHECK(section.listed().cases.size() == 1);
    CHECK(section.tally().total() == 2);
    std::vector<std::string> reached;
    for (const LimitCheck& check : section.limits())
        if (check.reached) reached.push_back(check.limit);
    CHECK(reached == std::vector<std::string>{"2 columns", "30 rows"});
}

TEST_CASE("report: large boards lose their players before the page passes its size, and small ones keep theirs") {
    ReportSection section(TestSet::of(game_of("block4")), 100);
    std::string stripes;
    for (int cell = 0; cell < 1'000'000; ++cell) stripes += "AB"[cell % 2];
    const Record large = make_record(game_of("block4"), Board(1000, 1000, stripes));
    for (int count = 0; count < 6; ++count) section.add({large});
    section.add({make_record(game_of("block4"), Board::sketch("BC/DE/AA/AA"))});

    const Page page = report_page({.sections = {section}});
    CHECK(page.html.size() < max_page_bytes);
    CHECK(page.listed == 7);
    CHECK(page.players == 5);
    const Json cases = data_in(page)["sections"][0]["cases"];
    CHECK_FALSE(cases[5].contains("play"));
    CHECK(dump_json(cases[6]["play"]["steps"]) == "[[[4,5,6,7],[],[[2,4,-2,2],[3,4,-2,2]]]]");
}

TEST_CASE("report: a fault model's wrong answer is that of the smallest case that catches it") {
    Sandbox box;
    // One round removes 6 of the first board's 14 tiles, and 4 of the second's 8. The third has only one round.
    box.output("tilesmith import block4 - --set three",
               "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n4 2\nBB\nAA\nAA\nBB\n2 2\nAA\nAA\n");
    box.output("tilesmith report --set three --out page.html");
    const Json section = data_in({box.read("page.html")})["sections"][0];
    const auto is_one_round = [&](const Json& it) {
        return section["models"][it["model"].get<int>()]["name"] == "one-round";
    };
    const auto witness = std::find_if(section["witnesses"].begin(), section["witnesses"].end(), is_one_round);
    REQUIRE(witness != section["witnesses"].end());
    CHECK(witness->at("case") == 1);
    CHECK(witness->at("printed") == "4");
}

TEST_CASE("report: where only catches are stored, the other models are not tried, and no wrong answer is made up") {
    Sandbox box;
    box.output("tilesmith import block4 -", "2 2\nAA\nAA\n");
    // As a catalog answers for a problem that may not run.
    Problem stored = game_of("block4");
    stored.is_trusted = false;
    stored.solver.answer_faults = [](std::span<const FileView>, std::span<const int> models) {
        FaultAnswers answers{{std::vector(models.size(), not_tried)}};
        answers.printed[0][0] = crashes;
        return answers;
    };
    Record record = make_record(game_of("block4"), Board::sketch("AA/AA"));
    record.problem = &stored;
    ReportSection section(TestSet::of(stored), 1);
    section.add({record});

    annotate_cases(section, db::Catalog((box.path() / "tilesmith.db").string(), db::Access::read), {});
    CHECK(section.notes[0].catches == std::vector{0});
    CHECK(section.notes[0].models_not_tried.size() == stored.fault_models().size() - 1);
    REQUIRE(section.witnesses.size() == 1);
    CHECK_FALSE(section.witnesses[0].printed);
}

TEST_CASE("report: text of any length and content neither breaks out of the page nor swells it") {
    const std::string title = "</script><!-- /* script */ /* style */";
    ReportSection section(TestSet::of(game_of("block4")), 2000);
    for (int count = 0; count < 2000; ++count) section.add({scored(0), false, std::string(5000, '<')});

    const Page page = report_page({.title = title + "\xff", .sections = {section}});
    CHECK(page.html.size() < max_page_bytes);
    const Json data = data_in(page);
    CHECK(data["title"] == title + "\uFFFD");
    CHECK(data["sections"][0]["total"] == 2000);
    CHECK(std::ssize(data["sections"][0]["cases"]) == page.listed);
}

}  // namespace tilesmith::test
