#include <array>
#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {

namespace {

/// It counts the dots in the row of the S, if there are at most k of them.
const std::string right_solution = R"(#include <algorithm>
#include <iostream>
#include <string>
int main() {
    int n, m, k, dots = 0;
    std::cin >> n >> m >> k;
    for (std::string row; n-- > 0 && std::cin >> row;)
        if (row.find('S') != row.npos) dots = std::count(row.begin(), row.end(), '.');
    if (dots > k) std::cout << "Many\n"; else std::cout << dots << '\n';
})";

std::string python_solution(const std::string& slip = "") {
    return fmt::format(R"(n, m, k = map(int, input().split())
dots = next(row for row in (input() for _ in range(n)) if "S" in row).count(".")
print("MANY" if dots > k {} else dots))",
                       slip);
}

const std::string row_validator = R"(#include <iostream>
#include <string>
int main(int, char** arguments) {
    int n = 0, m = 0, k = -1, starts = 0;
    std::cin >> n >> m >> k;
    bool is_valid = n >= 1 && m >= 1 && n <= std::stoi(arguments[1]) && m <= 9 && k >= 0 && k <= 20;
    for (std::string row; is_valid && n-- > 0;) {
        is_valid = std::cin >> row && int(row.size()) == m && row.find_first_not_of(".#S") == row.npos;
        for (const char cell : row) starts += cell == 'S';
    }
    return is_valid && starts == 1 ? 42 : 43;
})";

/// Its tests have no single row, and never as many dots as k.
void write_weak_package(const Sandbox& box) {
    box.write("p/problem.yaml", "name: Rows\nlimits: {time_limit: 2}\n");
    box.write("p/input_validators/v/validate.cpp", row_validator);
    box.write("p/submissions/accepted/a.cpp", right_solution);
    box.write("p/submissions/accepted/b.py", python_solution());
    box.write("p/submissions/accepted/c.py", python_solution("or n == 1"));
    box.write("p/submissions/wrong_answer/equal.py", python_solution("- 1"));
    const std::vector<std::array<std::string, 3>> cases{{"sample/1", "2 3 5\n.S.\n#..\n", "2"},
                                                        {"secret/large/1", "4 3 1\n...\n###\n..S\n.#.\n", "MANY"},
                                                        {"secret/large/2", "3 4 9\n#...\n.S#.\n..#.\n", "2"},
                                                        {"secret/small/1", "2 5 7\n#.#..\nS.#..\n", "3"}};
    for (const auto& [stem, input, answer] : cases) {
        box.write("p/data/" + stem + ".in", input);
        box.write("p/data/" + stem + ".ans", answer + '\n');
    }
    box.write("p/data/testdata.yaml", "input_validator_flags: '3'");
    box.write("p/data/secret/small/testdata.yaml", "accept_score: 30");
    box.write("p/data/secret/large/testdata.yaml", "accept_score: 70\ninput_validator_flags: '8'");
}

const std::string list_package = "find p -type f | sort | xargs md5sum";

}  // namespace

TEST_CASE("contest packages: audit finds what the tests miss, and its cases close the gaps") {
    Sandbox box;
    write_weak_package(box);
    box.write("p/data/secret/small/tall.in", "4 1 1\nS\n.\n.\n.\n");
    box.write("p/data/secret/small/tall.ans", "0\n");

    const std::string before = box.output(list_package);
    const Result result = box.run("tilesmith audit p --trust --out more --effort 20 --format jsonl");
    CAPTURE(result.out, result.err);
    CHECK(result.status == 1);
    CHECK(box.output(list_package) == before);
    std::map<std::string, nlohmann::json> findings;
    for (const std::string& line : lines_of(result.out)) {
        const auto finding = nlohmann::json::parse(line);
        findings[finding.at("kind").get<std::string>() + ' ' + finding.at("subject").get<std::string>()] = finding;
    }
    CHECK(findings.contains("invalid_input data/secret/small/tall.in"));
    CHECK(findings.at("accepted_fails submissions/accepted/c.py").at("input") == "1 1 0\nS\n");
    CHECK(findings.at("rejected_passes submissions/wrong_answer/equal.py").at("input") == "1 1 0\nS\n");

    CHECK(findings.contains("unreached_limit n = 8"));
    CHECK_THAT(result.out, has("becomes `if (dots >= k)") && !has("dots > dots"));

    box.output("rm p/data/secret/small/tall.* && ls more/data/secret/large/tilesmith-01.ans && cp -r more/* p");
    CHECK_THAT(box.run("tilesmith judge p --trust").err,
               has("c.py is filed as AC, but gets WA") && has("3 of 4 submissions as filed"));
}

TEST_CASE("contest packages: audit takes no answer from solutions that overflow, however many they are") {
    Sandbox box;
    const auto adder = [](const std::string& type) {
        return fmt::format(
            "#include <iostream>\nint main() {{ {} a, b; std::cin >> a >> b; std::cout << a + b << '\\n'; }}", type);
    };
    box.write("p/a.cpp", adder("int"));
    box.write("p/b.cpp", adder("int"));
    box.write("p/c.cpp", adder("long"));
    box.write("p/validator.cpp",
              "#include <iostream>\nint main() { long a = 0, b = 0; std::cin >> a >> b; return a < 1 || b < 1 || a > "
              "2e9 || b > 2e9; }");
    box.write("p/1.in", "1 2\n");
    box.write("p/1.ans", "4\n");
    box.write("p/2.in", "5 7\n");
    box.write("p/2.ans", "13\n");
    CHECK_THAT(box.run("tilesmith audit p --trust --effort 1 --out more").out,
               has("undefined behaviour: 2") && has("Wrong or missing answers: 2"));
    CHECK(
        box.output(
            "for f in more/*.in; do read -r a b <$f; [ $((a + b)) = $(cat ${f%in}out) ] && echo right; done | uniq") ==
        "right\n");
    CHECK_THAT(box.output("cat more/*.out"), !has("-"));
}

TEST_CASE("contest packages: a checker that crashes on a new input is blamed, and not the solutions") {
    Sandbox box;
    box.write("p/a.py", "print(10 - int(input()))");
    box.write("p/validator.py", "assert 1 <= int(input()) <= 10");
    box.write("p/checker.py",
              "import sys\nsys.exit(int(open(sys.argv[2]).read()) / int(open(sys.argv[3]).read()) != 1)");
    box.write("p/1.in", "3\n");
    box.write("p/1.ans", "7\n");
    box.write("p/2.in", "6\n");
    box.write("p/2.ans", "4\n");
    CHECK_THAT(box.run("tilesmith audit p --trust --effort 1").out,
               has("checker.py: fails on the answer of every accepted solution\n    input: 10") && !has("a.py: "));
}

TEST_CASE("contest packages: audit calls a failed assertion a crash, and not undefined behaviour") {
    Sandbox box;
    box.write("p/a.py", "print(input())");
    box.write("p/b.c",
              "#include <assert.h>\n#include <stdio.h>\n"
              "int main() { int n; scanf(\"%d\", &n); assert(n != 2); printf(\"%d\", n); }");
    box.output("echo 1 | tee p/1.in >p/1.ans; echo 3 | tee p/2.in >p/2.ans; echo 2 | tee p/3.in >p/3.ans");
    CHECK_THAT(box.run("tilesmith audit p --trust --effort 1").out,
               has("b.c gets RE") && has("undefined behaviour: none"));
}

TEST_CASE("contest packages: new leaves out the inputs whose answer is a word that the checker cannot read") {
    Sandbox box;
    box.write("p/a.py", "n = int(input())\nprint('odd' if n % 2 else n // 2)");
    box.write("p/validator.py", "assert 1 <= int(input()) <= 8");
    box.write("p/checker.py",
              "import sys\nsys.exit(open(sys.argv[2]).read().strip() != str(int(open(sys.argv[3]).read())))");
    box.output("echo 6 >p/1.in; echo 3 >p/1.ans; echo 8 >p/2.in; echo 4 >p/2.ans; tilesmith new half --from p --trust");
    CHECK_THAT(box.read("half/problem.json"), has("answer != 'odd'"));
    CHECK_THAT(box.output("tilesmith suite ./half --effort 1 --cases 3 --out cases >log && cat cases/*.out"),
               !has("odd"));
}

TEST_CASE("contest packages: new keeps a tolerance that is only absolute") {
    Sandbox box;
    box.write("p/problem.yaml", "validator_flags: float_absolute_tolerance 0.01");
    box.write("p/submissions/accepted/a.py", "print(int(input()) + 0.5)");
    box.write("p/data/sample/1.in", "1000\n");
    box.write("p/data/sample/1.ans", "1000.5\n");
    box.write("p/data/secret/1.in", "2000\n");
    box.write("p/data/secret/1.ans", "2000.5\n");
    box.write("off.py", "print(int(input()))");
    box.output(
        "tilesmith new halves --from p && tilesmith suite ./halves --effort 1 --cases 4 --to kattis --out again");
    CHECK_THAT(box.read("again/problem.yaml"), has("float_absolute_tolerance 0.01") && !has("relative"));
    CHECK_THAT(box.run("tilesmith judge again off.py").out, has("WA"));
}

TEST_CASE("contest packages: new makes a folder that suite takes as it is") {
    Sandbox box;
    write_weak_package(box);
    box.output("python3 -m zipfile -c rows.zip p");
    CHECK_THAT(box.run("tilesmith new rows --from rows.zip --trust").err,
               has("c.py is accepted, but it fails or is outvoted"));
    CHECK_THAT(box.read("rows/problem.json"),
               has(R"("solution": "submissions/accepted/a.cpp")") && has(R"("n": "1..8",  // the tests have 2 to 4)") &&
                   has("count(g, 'S') == 1") && has(R"("arguments": ["8"])") && has(R"("ignore_case": true)"));
    box.output("tilesmith suite ./rows --seed 1 --effort 5 --cases 12 --to kattis --out again");
    CHECK_THAT(box.read("again/problem.yaml"), !has("case_sensitive"));
    CHECK(box.exists("again/submissions/wrong_answer/equal.py"));
}

TEST_CASE("contest packages: without --trust none of their code runs, and nothing is called checked") {
    Sandbox box;
    write_weak_package(box);
    const std::string trap = fmt::format("open({:?}, 'w')\n", box.path("ran").string());
    box.output("rm -r p/submissions/accepted p/input_validators");
    box.write("p/submissions/accepted/a.py", trap);
    box.write("p/input_validators/v.py", trap);
    CHECK_THAT(box.run("tilesmith audit p").out,
               has("Invalid inputs: not checked") && has("Rejected solutions that pass: not checked"));
    CHECK_THAT(box.run("tilesmith audit p --out more").err, has("--out needs --trust"));
    CHECK_THAT(box.run("tilesmith new rows --from p").err, has("fill in the true ones: n (2..4), m (3..5), k (1..9)"));
    CHECK(!box.exists("ran"));

    CHECK_THAT(box.run("tilesmith audit p --trust --out p/data/more").err, has("outside the package"));
    CHECK_THAT(box.run("tilesmith audit p --trust --out rows").err, has("is there already"));
}

TEST_CASE("contest packages: a plain folder will do, and inputs that nothing describes are used as they are") {
    Sandbox box;
    box.write("mine/sum.py", "import sys\nprint(sum(map(int, sys.stdin.read().split())))");
    box.write("mine/gen.py", "print(1)");
    box.write("mine/1.in", "1 2\n3\n4 5 6 7\n");
    box.write("mine/sample.in", box.read("mine/1.in"));
    box.write("mine/2.in", "9\n8 7 6\n");
    box.write("mine/3.in", "5 5 5\n1\n1\n2 2\n");
    CHECK_THAT(box.run("tilesmith new sums --from mine").err, has("no description fits the inputs"));
    CHECK(box.read("sums/samples/1.in") == box.read("mine/1.in"));
    box.output("tilesmith suite ./sums --seed 1 --effort 1 --out cases");
    CHECK(box.output("cat cases/*.out | sort -n") == "21\n28\n30\n");

    box.write("mine/4.in", "9 8\n7 6\n");
    box.output("tilesmith new more --from mine");
    CHECK_THAT(box.output("cat more/tests/*.in"), has("9\n8 7 6\n") && has("9 8\n7 6\n"));

    box.write("mine/5.in", "9\r\n8 7 6\r\n");
    box.write("mine/6.in", "9\n8 7 6");
    box.output("tilesmith new again --from mine && tilesmith suite ./again --seed 1 --effort 1 --out once");
    CHECK(box.output("cat once/*.out | sort -n") == "21\n28\n30\n30\n");
}

}  // namespace tilesmith::test
