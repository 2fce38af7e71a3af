#include <algorithm>
#include <filesystem>

#include "db/check.hpp"
#include "tests/db/support.hpp"

namespace tilesmith::test {

// The file is never made again: it stands for the catalogs that users have.
TEST_CASE("fixture: a catalog of schema version 1 opens whole") {
    using Texts = std::vector<std::string>;
    Sandbox box;
    std::filesystem::copy_file(source_file("tests/db/fixtures/version-1.db"), box.path("old.db"));
    std::filesystem::permissions(box.path("old.db"), std::filesystem::perms::owner_all);
    const db::Catalog catalog(box.path("old.db"), GENERATE(db::Access::read, db::Access::write));
    db::check(catalog, 1, {[](const std::string& problem) { FAIL(problem); }});

    Texts boards;
    catalog.for_each({}, [&](const TestCase& each) {
        const Record& record = each.first();
        boards.push_back(fmt::format("{} {} {} {}", id_text(record.id()), record.problem->label(),
                                     to_sketch(record.board), record.outcome.answer));
    });
    CHECK(boards == Texts{"8d3bfc3ad6873f14 block4 CCBDE/AAADE/AAABF/CCBBF 14",
                          "1e48cd64dcc74c95 block4 TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ 15",
                          "d4a70eb6fd012bc8 sichuan DBA/C*A/CDB ABCD", "9f747e1b7e206574 sichuan AB/BA IMPOSSIBLE",
                          "29829c76752f5719 sichuan --turns 2 --outside ABBA AB", "2bcd680210b42674 block4 QQ/QQ 4"});
    CHECK(catalog.find("8d3b").origins == std::vector<db::Origin>{{"block4.txt"}, {"again.txt"}});
    CHECK(catalog.find("8d3b").tags == Texts{"example", "예제"});
    CHECK(catalog.set_head("around").problem->label() == "sichuan --turns 2 --outside");

    const TestSet set = catalog.load(db::Selection::of_set("finals"));
    CHECK(set.title == "결승 \"Finals\"");
    CHECK(set.limits == Limits{12, 1500, 64});
    CHECK(set.seed == UINT64_MAX);
    CHECK(set.groups ==
          std::vector<Group>{{"small", 30, Constraints().add(*set.problem, "rows", "..4")}, {"large", 70}});
    Texts cases;
    for (const TestCase& each : set.cases)
        cases.push_back(fmt::format("{},{},{},{}", each.answer(), each.sample, each.group, each.purpose));
    CHECK(cases == Texts{"4,true,,", "14,false,small,the statement's", "15,false,large,the statement's"});

    const auto rows_with = [&](const std::string& columns, const std::string& view) {
        return catalog.connection().texts(fmt::format("SELECT {} FROM {}", columns, view)).size();
    };
    CHECK(rows_with("id, game, rows, cols, board, answer, score, difficulty, origin, serial", "boards") == 6);
    CHECK(rows_with("square, removed, rounds, letters, overlaps, splits", "block4") == 3);
    CHECK(rows_with("turns, outside, pairs, obstacles, depth, stuck", "sichuan") == 3);
    CHECK(rows_with("id, tag", "tags") == 5);
    CHECK(rows_with("id, origin", "origins") == 7);
    CHECK(rows_with("name, game, rules, title, max_side, time_ms, memory_mib, seed, cases", "sets") == 2);
    CHECK(rows_with("set_name, position, id, sample, purpose, group_name", "set_cases") == 4);
    CHECK(rows_with("set_name, position, group_name, points, constraints", "set_groups") == 2);
}

// Versions 1.1.0 and 1.2.0 made these files, by the last steps of tests/release/recorder/store.
TEST_CASE("fixture: a catalog of schema version 2 or 3 opens whole, and knows which case was added by hand") {
    const std::string file = GENERATE("version-2.db", "version-3.db");
    CAPTURE(file);
    Sandbox box;
    std::filesystem::copy_file(source_file("tests/db/fixtures/" + file), box.path("old.db"));
    std::filesystem::permissions(box.path("old.db"), std::filesystem::perms::owner_all);
    const db::Catalog catalog(box.path("old.db"), GENERATE(db::Access::read, db::Access::write));
    db::check(catalog, 1, {[](const std::string& problem) { FAIL(problem); }});

    const TestSet first = catalog.load(db::Selection::of_set("first"));
    const TestSet second = catalog.load(db::Selection::of_set("second"));
    CHECK(catalog.problems() == std::vector{second.problem, first.problem});
    CHECK(first.cases.at(0).answer() == "1\n0");
    CHECK(second.cases.at(0).answer() == "1\n4");
    CHECK_THAT(first.problem->assets.at("solution.py"), has(R"(count("B"))"));
    CHECK(second.limits == Limits{4, 9000, 128});
    CHECK(second.groups.at(1).depends == std::vector<std::string>{"short"});
    REQUIRE(second.cases.size() == 6);
    CHECK(second.cases.back().answer() == "6\n3");
    for (const TestCase& each : second.cases) CHECK(each.by_hand == (each.purpose == "by hand"));

    const TestSet planned = catalog.load(db::Selection::of_set("planned"));
    CHECK(planned.limits.alphabet == "BGR");
    CHECK_THAT(planned.materials.statements.at("en").text, has("Jellies"));
    CHECK(planned.materials.solutions.at(1).expect == "WA");
    CHECK(std::ranges::none_of(planned.cases, &TestCase::by_hand));
}

}  // namespace tilesmith::test
