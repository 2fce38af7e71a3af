#include "tests/tools/commands/folder_support.hpp"

namespace tilesmith::test {
namespace {

const std::string reads_numbers = "import sys\ngiven, right = (open(path).read().strip() for path in sys.argv[2:])\n";

/// A problem that counts the tiles A, with one case, and a solution that prints 77.
void write_checked_problem(const Sandbox& box, const std::string& checker_key) {
    write_small_problem(box, "solution.py", python_counting_tiles + "print(count)\n",
                        R"("checker": )" + checker_key + ",");
    box.write("cases/1.in", "1 2\nAA\n");
    box.write("cases/1.out", "2\n");
    box.write("odd.py", "print(77)");
}

}  // namespace

TEST_CASE("checkers: a failure is the judge's error and no verdict, and a refusal shows its text") {
    const auto [action, status, said] = GENERATE(table<std::string, int, std::string>({
        {"sys.exit(3)", 3, "the jury is wrong: it is 77"},
        {"sys.exit(7)", 3, "partial points"},
        {"__import__('os').abort()", 3, "killed by signal 6"},
        {"slip", 3, "NameError"},
        {"sys.tracebacklimit = 0; slip", 3, "NameError"},
        {"sys.exit('Traceback (most recent call last):')", 1, "the checker says"},
        {"sys.exit(5)", 1, "got 77; the checker says: it is 77"},
    }));
    Sandbox box;
    write_checked_problem(box, R"("check.py")");
    box.write("p/check.py", reads_numbers +
                                "if given == '77':\n    print('it is 77', file=sys.stderr, flush=True)\n    " + action +
                                "\nsys.exit(given != right)\n");
    box.write("right.py", "print(2)");
    const Result result = box.run("tilesmith judge cases odd.py right.py --game ./p");
    CHECK(result.status == status);
    CHECK_THAT(result.out + result.err, has(said));
    CHECK(result.out.empty() == (status == 3));
}

TEST_CASE("checkers: one in Kattis's style may be in any language") {
    Sandbox box;
    write_checked_problem(box, R"({"file": "Check.java", "style": "kattis"})");
    box.write("p/Check.java", R"(import java.nio.file.*;
public class Check { public static void main(String[] paths) throws Exception {
    String given = new String(System.in.readAllBytes()).trim(), right = Files.readString(Path.of(paths[1])).trim();
    Files.writeString(Path.of(paths[2] + "judgemessage.txt"), "read " + given);
    System.exit(given.equals(right) || given.equals("+" + right) ? 42 : 43); } })");
    box.write("signed.py", "print('+2')");
    CHECK_THAT(box.run("tilesmith judge cases odd.py signed.py --game ./p").out,
               has("the checker says: read 77") && has("AC"));
}

TEST_CASE("checkers: a broken one is found before the search") {
    const auto [checker, said] = GENERATE(table<std::string, std::string>({
        {"", "accepts junk"},
        {"sys.exit(not right.startswith(given))", "accepts an empty output"},
        {"sys.exit('never')", "refuses the reference's own answer"},
        {"sys.exit(42)", R"(needs "style": "kattis")"},
        {"sys.exit(int(given) != int(right))", "ValueError"},
    }));
    Sandbox box;
    write_checked_problem(box, R"("check.py")");
    box.write("p/check.py", reads_numbers + checker);
    CHECK_THAT(box.run("tilesmith suite ./p --effort 10000 --out new").err, has(said));
    CHECK_FALSE(box.exists("new"));
}

TEST_CASE("checkers: without --trust, a package that has one gives no verdicts") {
    Sandbox box;
    write_checked_problem(box, R"("check.py")");
    box.write("p/check.py", "from rule import is_right\n" + reads_numbers + "sys.exit(not is_right(given, right))");
    box.write("p/rule.py", "def is_right(given, right): return given.lstrip('+') == right");
    box.write("signed.py", python_counting_tiles + "print(f'+{count}')");
    box.output("tilesmith suite ./p --effort 1 --cases 4 --seed 1 --out made && rm -r p");
    const Result untrusted = box.run("tilesmith judge made signed.py");
    CHECK(untrusted.out.empty());
    CHECK_THAT(untrusted.err, has("--trust"));
    CHECK(box.run("tilesmith judge made signed.py --trust").status == 0);
}

TEST_CASE("secrets: a practice pack holds no solution that the checker imports, no comment and no secret sample") {
    Sandbox box;
    write_small_problem(box, "solution.py", "if __name__ == '__main__': print(open(0).read().count('A'))  # hidden\n",
                        R"("checker": "check.py", "statement": "text.md", "samples": ["1.in", "2.in"],)");
    box.write("p/check.py", "import solution\n" + reads_numbers + "sys.exit(given != right)");
    box.write("p/text.md", "Count `<!-- shown -->`. <!-- hidden `\nidea -->\n");
    box.write("p/1.in", "1 1\nA\n");
    box.write("p/2.in", "1 4\nABBA\n");
    const std::string practice = "tilesmith export ./p --set all --limit 1 --to oj --out pack";
    CHECK_THAT(box.run("tilesmith suite ./p --to oj --out pack").err, has("brings in the solution solution.py"));
    box.write("p/check.py", reads_numbers + "sys.exit(given != right)");
    box.output("tilesmith suite ./p --effort 1 --cases 4 --seed 1 --set all --out made && " + practice);
    CHECK(box.run("grep -rlE 'hidden|ABBA' pack").out.empty());
    CHECK_THAT(box.read("pack/manifest.json"), has("shown"));

    // The pack has two samples again, but one of them is another case.
    box.output("tilesmith set edit all 2 --secret && tilesmith set edit all 3 --sample && tilesmith set drop all 2");
    box.output("tilesmith export ./p --set all --limit 2 --to oj --out other");
    CHECK(box.run("grep -rl ABBA other").out.empty());
}

TEST_CASE("judge: a classmate's file is no module") {
    Sandbox box;
    write_checked_problem(box, "null");
    box.write("class/ann.py", "import string\nprint(string.digits[2])");
    box.write("class/string.py", "print(2)");
    CHECK(box.run("tilesmith judge cases class").status == 0);
}

TEST_CASE("validators: one that crashes is named") {
    Sandbox box;
    write_small_problem(box, "solution.py", python_counting_tiles + "print(count)\n", R"("validator": "valid.py",)");
    box.write("p/valid.py", "rows, cols = map(int, input().split())\nassert rows > 1\n[0, 0, 0][cols]");
    CHECK_THAT(box.run(quick_suite).err, has("a crash counts as a refusal") && has("IndexError"));
}

TEST_CASE("validators: each gets its arguments and the group, and one that accepts junk is named") {
    Sandbox box;
    write_small_problem(box, "solution.py", python_counting_tiles + "print(count)\n",
                        R"("validator": ["most.py 9", {"file": "plain.py"}],
        "groups": [{"name": "plain", "points": 40, "cases": 3}, {"name": "all", "points": 60, "cases": 3}],)");
    box.write("p/most.py", python_counting_tiles + "sys.exit(not 0 < count <= int(sys.argv[1]))");
    box.write("p/plain.py", "import sys\nsys.exit(sys.argv[1:] == ['--group', 'plain'] and 'B' in sys.stdin.read())");
    const Result result = box.run("tilesmith suite ./p --effort 1 --seed 1 --out cases");
    REQUIRE(result.status == 0);
    CHECK_THAT(result.err, has("plain.py accepts junk") && !has("most.py accepts junk"));
    CHECK_THAT(box.output("cat cases/0[123].in"), !has("B"));
    CHECK_THAT(box.output("cat cases/0[456].in"), has("B"));
    CHECK(box.output("cat cases/*.out | grep -c '^[1-9]$'") == "6\n");
}

TEST_CASE("tolerance: a suite asks for it, and then fractions may be off by so much") {
    Sandbox box;
    const std::string reference = python_counting_tiles + "print('%.9f' % (count / 3 + 1))\n";
    write_small_problem(box, "solution.py", reference);
    CHECK_THAT(box.run(quick_suite).err, has(R"(add "tolerance")"));
    write_small_problem(box, "solution.py", reference, R"("tolerance": 1e-4,)");
    box.output(quick_suite);
    box.write("near.py", python_counting_tiles + "print('%.5e' % (count / 3 + 1))\n");
    box.write("far.py", python_counting_tiles + "print(count / 3 + 1.001)\n");
    box.write("nan.py", "print('nan')\n");
    CHECK(box.run("tilesmith judge cases near.py far.py nan.py --format csv | cut -d, -f4").out ==
          "verdict\nAC\nWA\nWA\n");
}

}  // namespace tilesmith::test
