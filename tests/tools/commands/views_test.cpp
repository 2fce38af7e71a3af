#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {
namespace {

const std::string viewed_board = "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n";

/// Fills a catalog with the set "pair" of two block4 boards and with one of Sichuan. Returns viewed_board's id.
std::string stock_for_viewing(Sandbox& box) {
    box.write("blocks.txt", viewed_board + "2 2\nAB\nCD\n");
    box.write("tiles.txt", "2 2\nAB\nBA\n");
    box.output("tilesmith import block4 blocks.txt --set pair && tilesmith import sichuan tiles.txt");
    return nlohmann::json::parse(box.output("tilesmith query block4 --rows 4 --format jsonl"))["id"];
}

}  // namespace

TEST_CASE("show: a board comes with its play, its origin, and terms that add up to its score") {
    Sandbox box;
    const std::string id = stock_for_viewing(box);
    const std::string shown = box.output("tilesmith show " + id.substr(0, 6));
    CHECK_THAT(shown, has("answer   14\n") && has("set      pair, case 1") && has("blocks.txt"));
    CHECK_THAT(shown, has("round 2: 8 tiles removed") && has("[C C B B]F") && !has("\x1b"));

    const std::vector<std::string> terms = lines_of(shown.substr(shown.rfind("\n\n") + 2));
    const auto points = [](const std::string& line) { return std::stoi(line.substr(line.rfind(' '))); };
    int sum = 0;
    for (std::size_t line = 1; line + 1 < terms.size(); ++line) sum += points(terms[line]);
    CHECK(sum == points(terms.back()));
    CHECK(sum == nlohmann::json::parse(box.output("tilesmith show --format jsonl " + id))["score"]);
}

TEST_CASE("show: the other formats agree with query and solve") {
    Sandbox box;
    const std::string id = stock_for_viewing(box);
    const std::string show = "tilesmith show " + id;
    CHECK(box.output(show + " --format text") == viewed_board);
    CHECK(box.output(show + " --format csv") == box.output("tilesmith query block4 --format csv --id " + id));
    CHECK(nlohmann::json::parse(box.output(show + " --format jsonl --steps"))["steps"].size() == 2);
    CHECK(box.output(show + " --format svg --steps") ==
          box.output("tilesmith solve block4 --format svg --steps", viewed_board));
    CHECK(box.run(show + " --format csv --steps").status == 2);
}

TEST_CASE("show: a play in JSON is the one that solve prints, stuck or not") {
    const auto [board, stuck_tiles] =
        GENERATE(table<std::string, std::string>({{"2 4\nABCC\nBA..\n", "AB"}, {"1 2\nAA\n", ""}}));
    Sandbox box;
    box.output("tilesmith import sichuan -", board);
    const std::string id = nlohmann::json::parse(box.output("tilesmith query --format jsonl"))["id"];
    auto shown = nlohmann::json::parse(box.output("tilesmith show --steps --format jsonl " + id));
    CHECK(shown.at("stuck_tiles") == stuck_tiles);
    CHECK(shown.at("stuck").size() == 2 * stuck_tiles.size());
    shown.erase("id");
    shown.erase("origin");
    CHECK(shown == nlohmann::json::parse(box.output("tilesmith solve sichuan --steps --format jsonl", board)));
}

TEST_CASE("stats: every game is counted, and a selection narrows it") {
    Sandbox box;
    stock_for_viewing(box);
    CHECK_THAT(box.output("tilesmith stats"), has("block4: 2 boards") && has("sichuan: 1 board") && has("\npair "));
    CHECK_THAT(box.output("tilesmith stats block4 --rounds 1.."), has("block4: 1 board") && !has("sichuan"));
    CHECK_THAT(box.output("tilesmith stats block4 --format csv"),
               has("block4,rounds,0,0,1\nblock4,rounds,1,1,0\nblock4,rounds,2,2,1\n"));
    CHECK_THAT(box.run("tilesmith stats block4 --rounds 9").err, has("--rounds 9"));
}

TEST_CASE("views: reading makes no catalog, and an empty report is not written") {
    Sandbox box;
    CHECK(box.run("tilesmith stats").status == 0);
    CHECK(box.run("tilesmith show abc").status == 1);
    CHECK(box.run("tilesmith report --out page.html").status == 1);
    CHECK(box.output("ls -A").empty());
}

TEST_CASE("report: the same boards give the same bytes for any --jobs, and the page names no other file") {
    Sandbox box;
    stock_for_viewing(box);
    box.output("tilesmith report --jobs 1 --out a.html && tilesmith report --jobs 3 --out deep/b.html");
    const std::string page = box.read("a.html");
    CHECK(page == box.read("deep/b.html"));
    CHECK_THAT(page, has("CCBDEAAADEAAABFCCBBF") && has("IMPOSSIBLE") && !has("http://") && !has("https://"));
}

TEST_CASE("report: a fault model that was not run to the end on a case is marked as not tried") {
    // In the first two columns each round brings together the halves of the next square. Nothing else matches.
    constexpr int rounds = 42;
    const auto cascade = [](int side) {
        std::string text = std::to_string(side) + ' ' + std::to_string(side) + '\n';
        for (int row = 0; row < side; ++row, text += '\n')
            for (int col = 0; col < side; ++col)
                text += col < 2 && row < 2 * rounds ? "AB"[std::min(row, 2 * rounds - 1 - row) % 2] : "CD"[col % 2];
        return text;
    };
    Sandbox box;
    box.output("tilesmith import block4 - --max-side 1000 --set deep", cascade(2 * rounds) + cascade(1000));
    box.output("tilesmith report --set deep --out page.html");
    const std::string page = box.read("page.html");
    const std::size_t start = page.find('{', page.find("application/json"));
    const auto section = nlohmann::json::parse(page.substr(start, page.find("</script", start) - start))["sections"][0];
    const auto names_in = [&](int index, const char* key) {
        std::set<std::string> names;
        for (const int model : section["cases"][index].value(key, std::vector<int>{}))
            names.insert(section["models"][model]["name"].get<std::string>());
        return names;
    };
    CHECK(names_in(0, "catches").contains("rounds-capped-at-30"));
    CHECK_FALSE(names_in(0, "modelsNotTried").contains("rounds-capped-at-100"));
    CHECK(names_in(1, "modelsNotTried").contains("rounds-capped-at-30"));
    CHECK(names_in(1, "catches").contains("one-round"));
    CHECK_FALSE(names_in(1, "modelsNotTried").contains("one-round"));
}

TEST_CASE("report: it replaces a page, but no other file") {
    Sandbox box;
    stock_for_viewing(box);
    box.write("old.html", "old");
    box.output("tilesmith report --out old.html");
    CHECK_THAT(box.read("old.html"), has("<canvas"));
    const std::string catalog = box.read("tilesmith.db");
    CHECK(box.run("tilesmith report --out tilesmith.db").status == 1);
    CHECK(box.read("tilesmith.db") == catalog);
    CHECK(box.run("tilesmith report --out .").status == 2);
}

TEST_CASE("report: solutions are judged on the boards of one game") {
    Sandbox box;
    stock_for_viewing(box);
    box.write("constant.py", "print(14)\n");
    box.output("tilesmith report --set pair --solution constant.py --out page.html");
    CHECK_THAT(box.read("page.html"), has(R"("verdict":"WA","points":0.0,"groups":[],"verdicts":["AC","WA"])"));
    CHECK_THAT(box.run("tilesmith report --solution constant.py --out page.html").err, has("block4 and sichuan"));
}

}  // namespace tilesmith::test
