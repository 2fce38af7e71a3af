#include <fmt/ranges.h>

#include "generator/suite/plan.hpp"

#include "generator/games/block4/route.hpp"
#include "generator/suite/suite.hpp"
#include "solver/base/error.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::test {
namespace {

Plan plan_from(const std::string& text) {
    return read_plan(text, "plan.json", [](const std::string& path, const Problem& problem, int /*max_side*/) {
        return std::vector{make_record(problem, Board::sketch("QQ"), path)};
    });
}

std::string with_group(const std::string& fields) {
    return R"({"game": "block4", "groups": [{"name": "a", "points": 100, )" + fields + "}]}";
}

}  // namespace

TEST_CASE("plan: the printed plan reads back, and builds the default suite") {
    Plan standard = standard_plan(game_of("sichuan", {{"turns", 2}, {"outside", 1}}), {40, 1500, 64}, 9);
    standard.head.seed = UINT64_MAX;
    standard.head.title = "\"사천성\"\n";
    const Plan read = plan_from(plan_text(standard));
    CHECK(plan_text(read) == plan_text(standard));
    const TestSet expected = suite_for(standard).set;
    const TestSet built = suite_for(read).set;
    REQUIRE(built.cases.size() == 9);
    for (std::size_t index = 0; index < 9; ++index)
        CHECK(built.cases[index].first().board == expected.cases[index].first().board);
}

TEST_CASE("plan: each group has its cases, within its constraints, with the setter's boards among them") {
    const TestSet set = suite_for(plan_from(R"({"game": "sichuan", "seed": 4, "samples": [["AA"]], "groups": [
        {"name": "line", "points": 30, "constraints": {"rows": 1, "pairs": "..3"}, "cases": 6,
         "boards": ["mine.txt", {"board": ["abba"], "purpose": "nested"}]},
        {"name": "open", "points": 70, "constraints": {"obstacles": 0, "cols": "..12"}, "cases": 8}]})"))
                            .set;
    REQUIRE(set.cases.size() == 15);
    CHECK(set.cases[0].sample);
    for (std::size_t index = 1; index < set.cases.size(); ++index) {
        const Group& group = set.groups.at(index <= 6 ? 0 : 1);
        CHECK(set.cases[index].group == group.name);
        CHECK(group.constraints.hold_for(set.cases[index].first()));
    }
    CHECK(std::ranges::count(set.cases, "nested", &TestCase::purpose) == 1);
    CHECK(std::ranges::any_of(set.cases, [](const TestCase& each) { return each.first().origin == "mine.txt"; }));
}

TEST_CASE("plan: each group reaches its own limits, and most of its cases are too large for the one before") {
    const Suite suite = suite_for(plan_from(R"({"game": "block4", "seed": 1, "rules": {"square": 3},
        "limits": {"max_side": 60}, "groups": [
        {"name": "small", "points": 30, "constraints": {"rows": "..12", "cols": "..12"}, "cases": 4},
        {"name": "large", "points": 70, "depends": ["small"], "cases": 6}]})"),
                                  2);
    const auto count = [&](const std::string& group, const auto& holds) {
        return std::ranges::count_if(suite.set.cases,
                                     [&](const TestCase& each) { return each.group == group && holds(each.first()); });
    };
    for (const auto& [group, side] : {std::pair("small", 12), std::pair("large", 60)}) {
        const Size largest{side, side};
        const int longest = games::block4::most_rounds(largest, 3);
        CHECK(count(group, [](const Record& each) { return each.board.size() == Size{2, 2}; }) == 1);
        CHECK(count(group, [&](const Record& each) {
                  return each.board.size() == largest && each.outcome.metrics[1] == longest;
              }) >= 1);
    }
    CHECK(count("large", [](const Record& each) { return std::max(each.board.rows(), each.board.cols()) > 12; }) >= 4);
    CHECK(suite.set.groups[1].depends == std::vector<std::string>{"small"});
    CHECK(suite.warnings.empty());
}

TEST_CASE("plan: a suite warns of a limit that it misses, and of points that go to a known fault") {
    const Suite suite = suite_for(plan_from(R"({"game": "block4", "seed": 1, "groups": [
        {"name": "a", "points": 30, "constraints": {"rows": "4..5", "cols": 2}, "cases": 1, "boards": [["BB", "AA", "AA", "BB"]]},
        {"name": "b", "points": 70, "constraints": {"rows": "4..5", "cols": "..3"}, "cases": 1,
         "boards": [["AA", "AA", "BC", "CB"]]}]})"));
    const std::string warnings = fmt::to_string(fmt::join(suite.warnings, "\n"));
    CHECK_THAT(warnings, has("the limits allow 2 rows and 30 rows") && has("no case of the group a has 5 rows"));
    CHECK_THAT(warnings, has("can fail the group a and still earn the points of b") && has(R"("depends": ["a"])"));
}

TEST_CASE("plan: a mistake is named with its place") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"game": "block4", "grups": []})", "plan.json: unknown key 'grups'; did you mean 'groups'?"},
        {R"({"game": "block5"})", "plan.json: game: there is no game"},
        {R"({"game": "block4", "rules": {"square": 9}})", "plan.json: rules: the rule 'square' takes 2 to 5"},
        {R"({"game": "block4", "limits": {"max_side": -1}})", "plan.json: limits.max_side takes a whole number"},
        {R"({"game": "block4", "game": "sichuan"})", "given twice"},
        {R"({"game": "block4", "samples": [["AA", "AA"],]})",
         "line 1, column 45: remove the comma after the last item"},
        {R"({"game": "block4",})", "remove the comma after the last item"},
        {with_group(R"("cases": 1, "depends": ["a"])"),
         "groups[0].depends: the group 'a' can depend only on earlier groups"},
        {with_group(R"("cases": 0)"), "groups[0].cases takes a whole number from 1"},
        {with_group(R"("cases": 3, "constraints": {"depth": 2})"),
         "groups[0].constraints.depth: block4 has no 'depth'"},
        {with_group(R"("cases": 3, "constraints": {"rows": "9..3"})"), "groups[0].constraints.rows 9..3 is backwards"},
        {with_group(R"("cases": 3, "constraints": {"rows": "..3", "rounds": "5.."})"), "groups[0].constraints: "},
        {with_group(R"("cases": 3, "constraints": {"rows": 3}, "boards": [["AA", "AA"]])"),
         "groups[0].boards[0]: the group wants rows 3"},
        {with_group(R"("cases": 3, "boards": [["AA", "A"]])"), "groups[0].boards[0][1]: this row has 1 cells, not 2"},
    }));
    CHECK_THROWS_AS(plan_from(text), InputError);
    CHECK_THROWS_WITH(plan_from(text), has(message));
}

TEST_CASE("plan: a group that has too few boards says so") {
    Plan plan = plan_from(with_group(R"("cases": 40, "constraints": {"rows": 2, "cols": 2, "letters": 1})"));
    plan.head.seed = 1;
    CHECK_THROWS_WITH(suite_for(plan), has("only 26 distinct boards for the group a (groups[0]), which is to have 40"));
}

}  // namespace tilesmith::test
