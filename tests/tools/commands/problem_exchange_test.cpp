#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {
namespace {

/// Counts the A of each board. The validator forbids a board that begins with C, and the checker allows a sign.
void write_counting_problem(Sandbox& box) {
    box.write("count/problem.json", R"({"solution": "solution.py", "statement": "statement.en.md",
        "validator": "validator.py", "checker": "checker.py", "solutions": [{"file": "stale.py", "expect": "WA"}],
        "input": {"values": {"rows": 1, "cols": "1..4", "k": "1..9"}, "header": ["cols", "k"], "tiles": "ABC",
                  "boards": {"count": "1..5"}}})");
    box.write("count/solution.py",
              "for t in range(int(input())):\n    input()\n    print(f'#{t + 1}', input().count('A'))\n");
    box.write("count/stale.py",
              "n = 0\nfor t in range(int(input())):\n    input()\n    n += input().count('A')\n"
              "    print(f'#{t + 1}', n)\n");
    box.write("count/validator.py", "import sys\nsys.exit(1 if '\\nC' in sys.stdin.read() else 0)\n");
    box.write("count/checker.py",
              "import sys\n_, given, answer = (open(p).read().replace('+', '').split() for p in sys.argv[1:])\n"
              "sys.exit(given != answer)\n");
    box.write("count/statement.en.md", "Count {{the}} A.\n\n{{input}}\n\n## Output\n\nThe count.\n");
    box.write("cases/1.in", "2\r\n2 1\r\nAA \r\n3 7\r\nBAB");
    box.write("cases/1.out", "#1 2\n#2 1\n");
}

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("problem folders: files are answered whole, and must pass the setter's validator") {
    Sandbox box;
    write_counting_problem(box);
    CHECK(box.output("tilesmith solve ./count cases/1.in") == "#1 2\n#2 1\n");
    CHECK(box.output("tilesmith solve ./count", R"({"board": ["ABA"], "values": {"k": 2}})") == "#1 2\n");
    CHECK(has(box.run("tilesmith solve ./count", R"({"board": ["ABA"]})").err, "must give 'k'"));
    CHECK(box.run("tilesmith validate ./count", "1\n2 1\nAC\n").status == 0);
    CHECK(has(box.run("tilesmith validate ./count", "1\n2 1\nCA\n").err, "validator.py refuses it"));
}

TEST_CASE("problem folders: a package carries the setter's files, and its code runs only when trusted") {
    Sandbox box;
    write_counting_problem(box);
    box.output("tilesmith import ./count cases --set s && tilesmith export --set s --to domjudge --out pack");
    CHECK(has(box.read("pack/problem.html"), "Count {{the}} A."));
    CHECK(has(box.read("pack/problem.html"), "<h2>Input</h2>"));
    CHECK(box.read("pack/submissions/wrong_answer/stale.py") == box.read("count/stale.py"));
    CHECK(box.run("python3 pack/input_validators/setter_validator.py <pack/data/secret/01.in").status == 42);
    const std::string check = "python3 pack/output_validators/checker/checker.py pack/data/secret/01.{in,ans} cases";
    CHECK(box.run(check, "#1 +2 #2 1").status == 42);
    CHECK(box.run(check, "#1 2 #2 3").status == 43);
    CHECK(has(box.run("tilesmith export --set s --to cms --out other").err, "cannot carry the checker"));

    box.write("signed.py", "print('#1 +2 #2 +1')\n");
    const Result untrusted = box.run("tilesmith judge pack signed.py");
    CHECK(untrusted.status == 1);
    CHECK(has(untrusted.err, "--trust"));
    CHECK(box.run("tilesmith judge pack signed.py --trust").status == 0);
    // The checker is the one program that every package has.
    box.output("tilesmith export --set s --out bare && tilesmith judge bare signed.py --trust");

    box.output("tilesmith import ./pack pack --set s --db b.db && tilesmith export --set s --db b.db --out again");
    CHECK(box.read("again/01.out") == "#1 2\n#2 1\n");
}

TEST_CASE("problem folders: hack finds state that is left over from an earlier board") {
    Sandbox box;
    write_counting_problem(box);
    const Result found = box.run("tilesmith hack ./count count/stale.py --seed 1");
    CHECK(found.status == 1);
    CHECK(found.out.starts_with("2\n1 1\nA\n1 1\n"));
}

}  // namespace tilesmith::test
