#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/tools/commands/contest_support.hpp"

namespace tilesmith::test {
namespace {

void write_plan_listing(const Sandbox& box, const std::string& solutions, const std::string& time_ms = "2000") {
    box.write("task/right.py", block4_python());
    box.write("task/plan.json", fmt::format(R"({{"game": "block4", "seed": 1, "samples": [["AA", "AA"]],
        "limits": {{"max_side": 6, "time_ms": {}}}, "solutions": [{}], "groups": [
        {{"name": "flat", "points": 30, "constraints": {{"rows": 2}}, "cases": 1}},
        {{"name": "any", "points": 70, "cases": 2}}]}})",
                                            time_ms, solutions));
}

}  // namespace

TEST_CASE("plans: a case is hunted for until a wrong solution fails in the right group") {
    Sandbox box;
    box.write("task/rare.py", block4_python("if (m, n) == (3, 4): return -1"));
    write_plan_listing(box, R"({"file": "right.py", "expect": "AC"}, {"file": "rare.py", "expect": 30})");
    CHECK_THAT(box.output("tilesmith suite --plan task/plan.json --set s --to kattis --out pack"),
               has("catches rare.py") && has("30 points"));
    CHECK(judged(box, "pack task/rare.py")["points"] == 30);
    CHECK(Json::parse(box.read("pack/manifest.json"))["cases"].size() == 4);
    CHECK(box.exists("pack/submissions/accepted/right.py"));
    CHECK(box.exists("pack/submissions/partially_accepted/rare.py"));

    // The catalog remembers their verdicts. A package does not, and its solutions run only if it is trusted.
    std::filesystem::remove_all(box.path("task"));
    box.output("tilesmith export --set s --to kattis --out later");
    CHECK(box.exists("later/submissions/partially_accepted/rare.py"));
    box.output("tilesmith import block4 pack --set s --db other.db");
    CHECK_THAT(box.run("tilesmith export --set s --db other.db --to kattis --out wary").err,
               has("rare.py is left out") && has("--trust") && has("not all of its listed solutions were judged"));
    CHECK(box.exists("wary/submissions/accepted/right.py"));
    box.output("tilesmith export --set s --db other.db --to kattis --out again --trust");
    CHECK(box.read("again/submissions/partially_accepted/rare.py") ==
          box.read("pack/submissions/partially_accepted/rare.py"));
}

TEST_CASE("plans: an expectation that does not hold is named, and the status is 1") {
    Sandbox box;
    box.write("task/zero.py", "def solution(m, n, board): return -1");
    box.write("task/none.py", "def solution(m, n, board): return -1");
    write_plan_listing(box, R"({"file": "zero.py", "expect": "AC"}, {"file": "none.py", "expect": 30})");
    const Result result = box.run("tilesmith suite --plan task/plan.json --out pack");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("zero.py should get AC, but gets WA on case 01: expected 4, got -1") &&
                               has("none.py should earn 30 points, but earns 0"));
}

TEST_CASE("plans: an automatic time limit is measured, and reaches the package") {
    Sandbox box;
    box.write("task/slow.py", block4_python("if m > 2: __import__('time').sleep(600)"));
    write_plan_listing(box, R"({"file": "right.py", "expect": "AC"}, {"file": "slow.py", "expect": 30})", R"("auto")");
    CHECK_THAT(box.output("tilesmith suite --plan task/plan.json --out pack --jobs 4"),
               has("Time limit: 1 s") && has("time out"));
    CHECK(Json::parse(box.read("pack/manifest.json"))["limits"]["time_ms"] == 1000);
}

TEST_CASE("plans: a mistake in the solutions or the limits is named before any work") {
    Sandbox box;
    box.write("bad.py", "def (");
    for (const auto& [keys, said] : std::vector<std::pair<std::string, std::string>>{
             {R"("solutions": [{"file": "gone.py", "expect": "WA"}])",
              "solutions names gone.py, but there is no such file"},
             {R"("solutions": [{"file": "bad.py", "expect": "WA"}])", "bad.py does not compile"},
             {R"("solutions": [{"file": "bad.py", "expect": 101}])", "there are only 100"},
             {R"("limits": {"time_ms": "auto"})", R"(must list one with "expect": "AC")"},
             {R"("limits": {"rows": "1..5"})", "limits.rows must lie within 2..1000"},
             {R"("limits": {"rows": 12, "max_side": 8})", "the limit on sides is 8"},
             {R"("alphabet": "A?")", "alphabet holds '?'"},
             {R"("alphabet": "AB", "samples": [["AA", "AC"]])", "has the tile C"},
             {R"("statement": "gone.md")", "statement names gone.md"}}) {
        box.write("plan.json", R"({"game": "block4", )" + keys + '}');
        const Result result = box.run("tilesmith suite --plan plan.json --out pack");
        CHECK(result.status == 1);
        CHECK_THAT(result.err, has(said));
    }
    CHECK_FALSE(box.exists("pack"));
}

TEST_CASE("suite: rows, columns and an alphabet reach every case, the statement and the stored set") {
    const std::string game = GENERATE("block4", "sichuan", "shisen");
    Sandbox box;
    box.output("tilesmith suite " + game +
               " --rows 4 --cols 3..6 --alphabet RGBPY --cases 8 --seed 1 --set s --out first");
    box.output("tilesmith export --set s --to dmoj --out pack");
    const Json cases = Json::parse(box.read("pack/manifest.json"))["cases"];
    CHECK(cases[0]["sample"] == true);
    for (const Json& each : cases) {
        const std::string text = box.read("pack/" + each["file"].get<std::string>());
        CHECK(each["rows"] == 4);
        CHECK((each["cols"] >= 3 && each["cols"] <= 6));
        CHECK(text.find_first_not_of("RGBPY.*\n", text.find('\n')) == std::string::npos);
    }
    CHECK_THAT(box.read("pack/statement.md"), has("*m* = 4") && has("3 ≤ *n* ≤ 6") && has("`B`, `G`, `P`, `R` or `Y`"));
}

TEST_CASE("suite: the validator and the catalog refuse a board outside those limits") {
    Sandbox box;
    box.write("plan.json",
              R"({"game": "block4", "seed": 1, "limits": {"rows": 3, "cols": "2..4"}, "alphabet": "A-C"})");
    box.output("tilesmith suite --plan plan.json --set s --to kattis --out pack");
    box.output("g++ -o validator pack/input_validators/validator.cpp");
    CHECK(box.run("./validator", "3 2\nAB\nCA\nAA\n").status == 42);
    for (const std::string board : {"2 2\nAB\nCA\n", "3 5\nAAAAA\nAAAAA\nAAAAA\n", "3 2\nAB\nCA\nAD\n"}) {
        CHECK(box.run("./validator", board).status == 43);
        box.write("board.txt", board);
        CHECK(box.run("tilesmith set add s board.txt").status == 1);
    }
}

}  // namespace tilesmith::test
