#include <string>

#include "solver/custom/names.hpp"
#include "solver/schema/expression_parser.hpp"
#include "tests/tools/commands/folder_support.hpp"
#include "tools/commands/all_commands.hpp"

namespace tilesmith::test {
namespace {

/// Marked cells on a board that is far too large to draw. The answer is the number of rows that have one.
void write_marks_problem(const Sandbox& box, const std::string& more_keys = "") {
    box.write("p/a.py", "input()\nprint(len({input().split()[0] for _ in range(int(input()))}))\n");
    box.write("p/problem.json", "{" + more_keys + R"json("solution": "a.py", "input": {
        "lines": ["n seed", "k", "k: r c"], "values": {"n": "1..10^18", "seed": "0..9", "k": "1..20", "r c": "1..n"},
        "where": ["distinct(r, c)", "r <= c"]}})json");
}

const std::string all_inputs = " && cat cases/*.in";

}  // namespace

TEST_CASE("described inputs: a problem with no grid goes through every command") {
    Sandbox box;
    write_marks_problem(box);
    box.output(quick_suite + " --set s && tilesmith validate ./p cases/*.in && tilesmith check --trust");
    CHECK(box.output("sqlite3 tilesmith.db 'SELECT DISTINCT coalesce(rows, cols, board) IS NULL FROM boards'") ==
          "1\n");
    CHECK(box.output("tilesmith query --format csv --sql 'SELECT max(n) AS n FROM problem_p'") ==
          "n\n1000000000000000000\n");
    CHECK(box.output(R"(tilesmith generate ./p --n 1 --where "seed == 7" --stdout --seed 1)") == "1 7\n1\n1 1\n");

    box.output(R"(printf '5 3\r\n2\r\n1 4 \r\n1 5' > own.in && tilesmith import ./p own.in --tag own)");
    CHECK(box.output(R"(tilesmith query p --tag own --where "sum(c) == 9" --format text)") == "5 3\n2\n1 4\n1 5\n");
    CHECK(box.output(R"(tilesmith query p --tag own --where "sum(c) == 8" --format text)").empty());
    CHECK_THAT(box.output("tilesmith show --set s 1 && tilesmith report --set s --out r.html"), has("   3  "));
    box.output("tilesmith merge tilesmith.db --db other.db && tilesmith export --set s --db other.db --out copy");
    box.output("diff -r -x manifest.json cases copy && tilesmith judge cases p/a.py");

    box.write("wrong.py", "input()\nprint(input())\n");
    CHECK_THAT(box.run("tilesmith hack ./p wrong.py --seed 1").out, has("2 0\n2\n1 ") && has("1 2\n"));
}

TEST_CASE("described inputs: a group has its own promises, which the exported validator checks") {
    Sandbox box;
    write_marks_problem(box, R"("groups": [
        {"name": "diagonal", "points": 40, "cases": 3, "constraints": {"r c": "..50"}, "where": ["r == c"]},
        {"name": "all", "points": 60, "cases": 3}], )");
    box.output("tilesmith suite ./p --effort 1 --seed 1 --to kattis --out pack");
    box.output("c++ -o validator pack/input_validators/validator.cpp");
    CHECK(box.output("awk 'FNR > 2 && ($1 != $2 || $1 > 50)' pack/data/secret/*diagonal/*.in").empty());
    CHECK(box.run("./validator --group diagonal", "99 0\n1\n50 50\n").status == 42);
    CHECK(box.run("./validator --group diagonal", "99 0\n1\n51 51\n").status == 43);
    CHECK(box.run("./validator --group diagonal", "99 0\n1\n4 5\n").status == 43);
    CHECK(box.run("./validator --group all", "99 0\n1\n4 5\n").status == 42);
}

TEST_CASE("described inputs: generators and boards are enough, with no description") {
    Sandbox box;
    box.write("p/a.py", "print(round(sum(map(float, input().split()))))\n");
    box.write("p/gen.py", "import sys\nprint(sys.argv[1], int(sys.argv[2]) % 1000 / 8)\n");
    box.write("p/hand/1.in", "0.5 0.25");
    box.write("p/problem.json", R"({"solution": "a.py", "generators": ["gen.py 1.5 {seed}"],
        "boards": ["hand/*.in", {"run": "gen.py 7.5 4", "purpose": "by command"}]})");
    CHECK_THAT(box.output(quick_suite + all_inputs),
               has("0.5 0.25\n") && has("7.5 0.5\n") && has("\n1.5 ") && has("by command"));
    box.write("p/gen.py", "raise ValueError('no snake')\n");
    CHECK_THAT(box.run(quick_suite).err, has("the generator 'gen.py 1.5 1' failed") && has("no snake"));
}

TEST_CASE("described inputs: build makes the inputs, and a counter-example is shrunk through it") {
    Sandbox box;
    box.write("p/a.py", "print(max(map(int, input().split())))\n");
    box.write("p/squares.py", "print(*(int(x) ** 2 for x in input().split()))\n");
    box.write("p/problem.json", R"({"solution": "a.py", "input": {"lines": ["a[3]"], "values": {"a": "1..10^6"}},
        "build": {"file": "squares.py", "from": {"lines": ["x[3]"], "values": {"x": "1..1000"}}}})");
    box.output(quick_suite);
    CHECK(box.output("cat cases/*.in | tr ' ' '\\n' | awk 'int(sqrt($1)) ^ 2 != $1'").empty());
    box.write("wrong.py", "print(input().split()[0])\n");
    CHECK_THAT(box.run("tilesmith hack ./p wrong.py --seed 1").out, has("1 1 4\n") || has("1 4 1\n"));
    box.write("p/squares.py", "print(0, 1, 2)\n");
    CHECK_THAT(box.run(quick_suite).err, has("an item of a is 0, but must be 1 to 1000000") && has("printed '0 1 2'"));
}

TEST_CASE("described inputs: a promise about the answer filters, also where the reference asserts it") {
    Sandbox box;
    box.write("p/problem.json", R"({"solution": "a.py",
        "input": {"lines": ["a b"], "values": {"a b": "1..9"}, "where": ["answer != 0"]}})");
    box.write("p/a.py", "a, b = map(int, input().split())\nassert a >= b\nprint(a - b)\n");
    CHECK_THAT(box.run(quick_suite + " --to kattis").err, has("fails an assertion") && has("cannot check answer != 0"));
    CHECK(box.output("awk '$1 <= $2' cases/data/*/*.in").empty());
    CHECK_THAT(box.run("tilesmith validate ./p", "4 4\n").err, has("answer != 0 does not hold"));
    box.write("p/a.py", "a, b = map(int, input().split())\nprint(9 // (a - b))\n");
    const Result crashed = box.run(quick_suite);
    CHECK(crashed.status == 1);
    CHECK_THAT(crashed.err, has("ZeroDivisionError") && has("shows it:\n1 1\n"));
}

TEST_CASE("described inputs: a strip longer than any side is stored once, and not repeated in the manifest") {
    Sandbox box;
    box.write("p/a.py", "import sys\nsys.stdout.write(sys.stdin.read())\n");
    box.write("p/problem.json", R"({"solution": "a.py", "input": {"lines": ["n m", "g[n][m]"],
        "values": {"n m": "1..10^6", "g": {"chars": ".#"}}, "where": ["n*m <= 10^6"]}})");
    box.output("(echo 500000 1; printf '.\\n%.0s' {1..500000}) > strip.in && tilesmith import ./p strip.in --set s");
    box.output("tilesmith export --set s --out cases && cmp cases/01.in strip.in");
    CHECK(box.read("cases/manifest.json").size() < 5000);
    // The input and the answer have a megabyte each.
    CHECK(box.read("tilesmith.db").size() < 2'500'000);
    box.output("tilesmith import cases --db again.db && tilesmith check --db again.db");
}

TEST_CASE("described inputs: no value becomes an option that a command has already") {
    std::vector<Command> commands = all_commands();
    for (const Command& parent : all_commands())
        commands.insert(commands.end(), parent.subcommands.begin(), parent.subcommands.end());
    for (const Command& command : commands) {
        for (const std::string& name : option_names({}, command.options + std::vector{common_options()})) {
            CAPTURE(command.name, name);
            CHECK_FALSE(
                (schema::is_name(name) && custom::is_free_for_option(name) && custom::is_free_for_column(name, {})));
        }
    }
}

}  // namespace tilesmith::test
