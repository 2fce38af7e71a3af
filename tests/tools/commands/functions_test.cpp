#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {
namespace {

/// It counts the rows that have a 1, and is called as on LeetCode.
void write_function_problem(const Sandbox& box) {
    box.write("rows/problem.json", R"json({"solution": "a.py", "call": "countRows(grid)", "samples": ["1.in"],
        "input": {"lines": ["n m", "grid[n][m]"], "values": {"n m": "1..8", "grid": {"chars": "01"}}},
        "solutions": ["program.py"]})json");
    box.write("rows/a.py", R"(class Solution:
    def countRows(self, grid: List[List[str]]) -> int:
        count = 0
        for row in grid:
            if row.pop() == "1" or "1" in row:
                count += 1
        return count)");
    box.write("rows/program.py", "print(sum('1' in row for row in open(0).read().split()[2:]))");
    box.write("rows/1.in", R"(grid = [["1","0"],["0","0"]])");
    box.write("rows/1.out", "1\n");
}

}  // namespace

TEST_CASE("functions: a reference has mutants beside a program, and a package holds it as a program") {
    Sandbox box;
    write_function_problem(box);
    const Result made = box.run("tilesmith suite ./rows --seed 1 --effort 3 --cases 8 --to kattis --out k");
    CAPTURE(made.out, made.err);
    REQUIRE(made.status == 0);
    CHECK_THAT(box.output("tilesmith faults ./rows --effort 1"), has("count += 1"));
    CHECK(box.read("k/data/sample/01.in") == "2 2\n10\n00\n");
    CHECK(box.output("python3 k/submissions/accepted/a.py", "3 1\n1\n0\n1\n") == "2\n");
}

TEST_CASE("functions: hack prints the arguments as the solution declares them, and solve reads them") {
    Sandbox box;
    write_function_problem(box);
    box.write("lists.js", "/** @param {character[][]} grid */\nvar countRows = (grid) => grid.length;");
    box.write("strings.js", "function countRows(input) { const n = input.length; return n; }");
    const Result found = box.run("tilesmith hack ./rows lists.js --seed 1");
    CHECK(found.out == "1 1\n0\n");
    CHECK_THAT(found.err, has("as the arguments of countRows(grid):\n[[\"0\"]]\n"));
    CHECK(box.run("tilesmith hack ./rows strings.js --seed 1 --format arguments").out == "[\"0\"]\n");
    CHECK(box.output("tilesmith solve ./rows -", R"(["01", "10"])") == "2\n");
    CHECK_THAT(box.run("tilesmith solve ./rows -", R"(["02"])").err, has("as the arguments of countRows(grid): "));
}

TEST_CASE("functions: the example goes to Programmers, passes its test files, and is read back") {
    Sandbox box;
    box.output(
        "tilesmith new lamps --from lanterns && tilesmith suite ./lamps --seed 1 --effort 2 --cases 6 --to programmers "
        "--out p");
    CHECK(box.read("p/cases/01.in") == "[\"..#.\", \"....\", \".#..\"], [[1, 1], [0, 3]]\n");
    CHECK(box.read("p/cases/01.out") == "[5, 3]\n");
    CHECK_THAT(box.read("p/statement.md"), has("`solution(g, [r, c])`") && has("≤ 1000"));
    box.output("cd p && python3 test.py ../lamps/solutions/walk.py");
    CHECK(box.run("cd p && python3 test.py ../lamps/solutions/through_walls.py").status == 1);
    CHECK_THAT(box.run("tilesmith audit p").out, !has("cases/01.in"));
    CHECK_THAT(box.run("tilesmith judge p lamps/solutions").err, has("1 of 2 solutions accepted"));
}

}  // namespace tilesmith::test
