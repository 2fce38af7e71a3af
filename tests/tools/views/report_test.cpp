#include "tools/views/report/report.hpp"

#include <fmt/ranges.h>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <set>

#include "solver/base/json.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tools/commands/folder_support.hpp"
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

Json section_of(Sandbox& box, const std::string& selection) {
    box.output("tilesmith report --out page.html " + selection);
    return data_in({box.read("page.html")})["sections"][0];
}

/// No board reaches the cap, so some mutants of that line are right.
const std::string capped_reference = R"(#include <stdio.h>
int main(void) {
    char text[99] = "";
    fread(text, 1, 98, stdin);
    int count = 0;
    for (char* next = text; *next; ++next) count += *next == 'A';
    if (count > 50) count = 50;
    printf("%d\n", count % 3 == 0 ? count + 1 : count * 2);
}
)";

void store_capped_suite(Sandbox& box) {
    write_small_problem(box, "solution.c", capped_reference, R"("solutions": [{"file": "zero.c", "expect": "WA"}],)");
    box.write("p/zero.c", "#include <stdio.h>\nint main(void) { puts(\"0\"); }");
    box.output(quick_suite + " --set s");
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
    const Json section = section_of(box, "--set three");
    const auto is_one_round = [&](const Json& it) {
        return section["models"][it["model"].get<int>()]["name"] == "one-round";
    };
    const auto witness = std::find_if(section["witnesses"].begin(), section["witnesses"].end(), is_one_round);
    REQUIRE(witness != section["witnesses"].end());
    CHECK(witness->at("case") == 1);
    CHECK(dump_json(witness->at("difference")) == R"({"line":1,"expected":["","8",""],"given":["","4",""]})");
}

TEST_CASE("report: all that suite has learnt is shown without --trust, and as with it") {
    Sandbox box;
    store_capped_suite(box);
    Json stored = section_of(box, "--set s");
    const Json fresh = section_of(box, "--set s --trust");
    CHECK(stored["canRun"] == false);
    CHECK(fresh["canRun"] == true);
    CHECK(stored["models"] == fresh["models"]);
    REQUIRE_FALSE(stored["witnesses"].empty());
    for (const Json& witness : stored["witnesses"]) CHECK(witness.contains("difference"));
    for (std::size_t index = 0; index < stored["cases"].size(); ++index) {
        CHECK(stored["cases"][index]["catches"] == fresh["cases"][index]["catches"]);
        CHECK_FALSE(stored["cases"][index].contains("modelsNotTried"));
    }
    CHECK(stored["overview"]["extents"][0]["reached"] == "both ends");
    CHECK(stored["solutions"].back()["name"] == "zero.c");
    CHECK(stored["solutions"].back()["verdict"] == "WA");
    CHECK(stored["unmeasured"] == 0);
}

TEST_CASE("report: a catalog that knows only the catches leaves the other models as not tried") {
    Sandbox box;
    store_capped_suite(box);
    box.output(
        "sqlite3 tilesmith.db \"DELETE FROM stored_findings WHERE topic GLOB 'passes *' OR topic GLOB 'answer of *'\"");
    const Json section = section_of(box, "--set s");
    for (const Json& each : section["cases"])
        CHECK(each["catches"].size() + each["modelsNotTried"].size() == section["models"].size());
    REQUIRE_FALSE(section["witnesses"].empty());
    for (const Json& witness : section["witnesses"]) CHECK_FALSE(witness.contains("difference"));
}

TEST_CASE("report: the matrix agrees with mutants that are written out, compiled and judged") {
    Sandbox box;
    store_capped_suite(box);
    const Json section = section_of(box, "--set s");
    std::map<std::string, int> models_by_file;
    for (int model = 0; model < std::ssize(section["models"]); ++model) {
        const Json edit = section["models"][model].value("edit", Json());
        if (edit.is_null() || edit["before"] == edit["after"]) continue;
        std::vector<std::string> lines = lines_of(capped_reference);
        lines.at(edit["line"].get<int>() - 1) = edit["after"];
        const std::string file = fmt::format("mutants/{}.c", model);
        box.write(file, fmt::to_string(fmt::join(lines, "\n")));
        models_by_file[file] = model;
    }
    const auto records = lines_of(box.run("tilesmith judge --set s mutants --format jsonl").out);
    REQUIRE(records.size() == models_by_file.size());
    std::set<std::string> verdicts;
    for (const std::string& line : records) {
        const Json record = Json::parse(line);
        const int model = models_by_file.at(record["solution"]);
        CAPTURE(dump_json(section["models"][model]));
        verdicts.insert(record["verdict"].get<std::string>());
        for (std::size_t index = 0; index < section["cases"].size(); ++index) {
            const Catches catches = section["cases"][index]["catches"];
            CHECK(std::ranges::binary_search(catches, model) == (record["cases"][index]["verdict"] != "AC"));
        }
    }
    CHECK(verdicts == std::set<std::string>{"AC", "WA"});
}

TEST_CASE("difference: it shows where long answers part, and what is left out") {
    std::string right;
    for (int line = 1; line <= 500; ++line) right += std::to_string(line) + '\n';
    const auto shown = [](std::string_view expected, const std::string& given) {
        return dump_json(difference_json(first_difference({}, expected, Printed{given})));
    };
    CHECK(
        shown(right, boost::replace_first_copy(right, "\n400\n", "\n7\n")) ==
        R"({"line":400,"expected":["…\n398\n399\n","400","\n401\n402\n…"],"given":["…\n398\n399\n","7","\n401\n402\n…"]})");
    CHECK(shown("1 2", "1") == R"({"line":1,"expected":["1 ","2",""],"given":["1","",""]})");
    const std::string row(100, '.');
    CHECK_THAT(shown(row + 'a', row + 'b'), has(R"("given":["…)" + row.substr(40) + R"(","b",""])"));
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
