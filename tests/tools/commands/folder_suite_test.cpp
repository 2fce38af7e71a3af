#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {
namespace {

using Catch::Contains;

const std::string reads_board = "import sys\nrows = sys.stdin.read().split()[2:]\ncount = ''.join(rows).count('B')\n";
const std::string counts_tiles = reads_board + "print(count)\n";

/// A problem whose answer is the number of tiles B, unless `reference` says otherwise.
void write_counting_problem(const Sandbox& box, const std::string& reference, const std::string& more_keys = "") {
    box.write("tally/solution.py", reference);
    box.write(
        "tally/problem.json",
        fmt::format(
            R"({{"solution": "solution.py", {} "input": {{"values": {{"rows": "1..6", "cols": "1..6"}}, "tiles": "AB"}}}})",
            more_keys));
}

std::string suite_error(Sandbox& box) {
    const Result result = box.run("tilesmith suite ./tally --effort 1 --cases 6 --seed 1 --out cases");
    CHECK(result.status == 1);
    CHECK_FALSE(box.exists("cases"));
    return result.err;
}

}  // namespace

TEST_CASE("problem folders: a C reference gives a suite that stops a wrong solution which it never saw") {
    Sandbox box;
    box.write("pairs/solution.c", R"(#include <stdio.h>
char g[9][10];
int main(void) {
    int m, n, pairs = 0;
    scanf("%d %d", &m, &n);
    for (int r = 0; r < m; r++) scanf("%s", g[r]);
    for (int r = 1; r < m; r++)
        for (int c = 0; c < n; c++) pairs += g[r][c] == g[r - 1][c];
    printf("%d\n", pairs);
    return 0;
})");
    box.write("pairs/problem.json",
              R"({"solution": "solution.c", "input": {"values": {"rows": "1..9", "cols": "1..9"}, "tiles": "A-C"}})");
    const std::string solution =
        "g = open(0).read().split()[2:]\nprint(sum(a == b{} for u, v in zip(g, g[1:]) for a, b in zip(u, v)))\n";
    box.write("right.py", fmt::format(fmt::runtime(solution), ""));
    box.write("wrong.py", fmt::format(fmt::runtime(solution), " != 'C'"));

    const Result made = box.run("tilesmith suite ./pairs --effort 1 --cases 8 --seed 1 --jobs 1 --out cases");
    REQUIRE(made.status == 0);
    CHECK_THAT(made.out, Contains("9×9") && Contains("1×1"));
    CHECK_THAT(made.err, Contains("mutants"));
    box.output("tilesmith suite ./pairs --effort 1 --cases 8 --seed 1 --jobs 2 --out again");
    CHECK(box.output("cat cases/*.in") == box.output("cat again/*.in"));
    const std::string judge =
        "for input in cases/*.in; do python3 {} <$input | cmp -s - ${{input%.in}}.out || exit 1; done";
    CHECK(box.run(fmt::format(fmt::runtime(judge), "right.py")).status == 0);
    CHECK(box.run(fmt::format(fmt::runtime(judge), "wrong.py")).status == 1);

    CHECK_THAT(
        box.output("tilesmith faults ./pairs --effort 1"),
        Contains("`for (int r = 1; r < m; r++)` becomes `for (int r = 2; r < m; r++)`\n    2×1 2 1/A/A  answer 1, "
                 "but it gives 0\n"));
    const auto record = nlohmann::json::parse(
        box.output("tilesmith generate ./pairs --rows 5 --cols 5 --answer 17 --seed 1 --stdout --format jsonl"));
    box.write("board.in", record.at("text"));
    CHECK(box.output("python3 right.py <board.in") == "17\n");
}

TEST_CASE("problem folders: a program's mistake is reported with the smallest input that shows it") {
    Sandbox box;
    SECTION("the reference does not compile") {
        write_counting_problem(box, "print(1\n");
        CHECK_THAT(suite_error(box), Contains("solution.py:1:"));
    }
    SECTION("the reference crashes") {
        write_counting_problem(box, reads_board + "print(1 // (len(rows) - 3))\n");
        CHECK_THAT(suite_error(box),
                   Contains("solution.py\", line 4") && Contains("ZeroDivisionError") && Contains("3 1\nA\nA\nA\n"));
    }
    SECTION("the reference gives two answers") {
        write_counting_problem(box, "import os\nprint(os.getpid())\n");
        CHECK_THAT(suite_error(box), Contains("gives two answers for one input") && Contains("1 1\nA\n"));
    }
    SECTION("a right solution disagrees") {
        write_counting_problem(box, counts_tiles, R"("solutions": [{"file": "other.py", "expect": "AC"}],)");
        box.write("tally/other.py", reads_board + "print(count + (len(rows) > 1))\n");
        CHECK_THAT(suite_error(box), Contains("other.py should be right") && Contains("2 1\nA\nA\n"));
    }
    SECTION("the validator refuses everything") {
        write_counting_problem(box, counts_tiles, R"("validator": "check.py",)");
        box.write("tally/check.py", "raise SystemExit('no start cell')\n");
        CHECK_THAT(suite_error(box), Contains("check.py refuses it") && Contains("no start cell"));
    }
}

TEST_CASE("problem folders: a compiler that once ran over its limits costs no mutants later") {
    Sandbox box;
    box.write("area/solution.c", R"(#include <stdio.h>
int main(void) { int m, n; scanf("%d %d", &m, &n); printf("%d", m * n); })");
    box.write("area/problem.json",
              R"({"solution": "solution.c", "input": {"values": {"rows": "1..2", "cols": "1..2"}, "tiles": "A"}})");
    // Endless output ends a compiler as a lack of time does, but at once.
    box.write("bin/gcc", "#!/bin/bash\n[[ $* != *$OVERRUN_ON* ]] || exec yes\nPATH=${PATH#*:} exec gcc \"$@\"\n");
    box.output("chmod +x bin/gcc");
    const auto run = [&](std::string_view overrun_on) {
        return box.run(
            fmt::format("OVERRUN_ON='{}' PATH=$PWD/bin:$PATH XDG_CACHE_HOME=$PWD/cache "
                        "tilesmith generate ./area --score 1.. --seed 1 --stdout",
                        overrun_on));
    };
    CHECK_THAT(run("-Wno-narrowing").err, Contains("cannot build the mutants of solution.c: compiling took over"));
    CHECK(run("never").status == 0);
}

TEST_CASE("problem folders: a mistake in the description or a sample is named") {
    Sandbox box;
    write_counting_problem(box, counts_tiles, R"("sample": [],)");
    CHECK_THAT(suite_error(box), Contains("problem.json") && Contains("did you mean 'samples'"));

    write_counting_problem(box, counts_tiles, R"("metrics": ["seed"],)");
    CHECK_THAT(suite_error(box), Contains("'seed'"));

    write_counting_problem(box, counts_tiles, R"("samples": ["one.in"],)");
    box.write("tally/one.in", "1 2\nAX\n");
    CHECK_THAT(suite_error(box), Contains("one.in") && Contains("does not fit"));
    box.write("tally/one.in",
              "\xEF\xBB\xBF"
              "1 2\r\nAB");
    box.write("tally/one.out", "2\n");
    CHECK_THAT(suite_error(box), Contains("one.out says '2'") && Contains("prints '1'"));

    box.write(
        "tally/problem.json",
        R"({"solution": "solution.py", "input": {"values": {"rows": "1..6", "cols": "rows+1..1"}, "tiles": "AB"}})");
    CHECK_THAT(suite_error(box), Contains("cols"));
}

}  // namespace tilesmith::test
