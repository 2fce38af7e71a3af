#include "tests/support/catch.hpp"
#include "tests/tools/commands/contest_support.hpp"

namespace tilesmith::test {
namespace {

/// A sample of 2 rows, and three groups with one board each, of 3, 4 and 5 rows. The last depends on the first.
struct ClassBox : Sandbox {
    ClassBox() {
        write("plan.json", R"({"game": "block4", "seed": 1, "samples": [["AA", "AA"]], "groups": [
            {"name": "three", "points": 20, "cases": 1, "boards": [["AA", "AA", "AB"]]},
            {"name": "=four", "points": 30, "cases": 1, "boards": [["XXA", "XXA", "ABB", "ABB"]]},
            {"name": "five", "points": 50, "cases": 1, "depends": ["three"], "boards": [["AA", "AA", "AB", "BA", "AB"]]}]})");
        output("tilesmith suite --plan plan.json --set quiz --out cases");
    }

    void write_wrong_on(const std::string& file, int rows) {
        write(file, block4_python("if m == " + std::to_string(rows) + ": return -1"));
    }
};

}  // namespace

TEST_CASE("judge: a failed group costs its points and those of its dependants, and a failed sample costs none") {
    ClassBox box;
    for (const auto& [rows, points] : {std::pair{2, 100}, {3, 30}, {4, 70}, {5, 50}}) {
        box.write_wrong_on("a.py", rows);
        const Json record = judged(box, "cases a.py");
        CHECK(record["verdict"] == "WA");
        CHECK(record["points"] == points);
    }
    box.write_wrong_on("a.py", 3);
    CHECK(judged(box, "--set quiz a.py")["groups"][2] ==
          Json{{"name", "five"}, {"points", 0}, {"max_points", 50}, {"verdict", "AC"}, {"blocked_by", "three"}});
    CHECK_THAT(box.run("tilesmith judge cases a.py").out,
               has("30/100") && has("0/50 needs three") && has("(group three)"));
}

TEST_CASE("judge: --fail-fast skips the rest of a lost group, and gives the same points") {
    ClassBox box;
    box.write("two.json", R"({"game": "block4", "seed": 1, "samples": [["AA", "AA"]], "groups": [
        {"name": "lost", "points": 40, "cases": 2, "boards": [["AA", "AA", "AB"], ["AA", "AA", "BA"]]},
        {"name": "won", "points": 60, "cases": 1, "boards": [["XXA", "XXA", "ABB", "ABB"]]}]})");
    box.output("tilesmith suite --plan two.json --set two --out two");
    box.write_wrong_on("a.py", 3);
    const Json record = judged(box, "two a.py --fail-fast --jobs 1");
    Json verdicts;
    for (const Json& each : record["cases"]) verdicts.push_back(each["verdict"]);
    CHECK(verdicts == Json{"AC", "WA", nullptr, "AC"});
    CHECK(record["points"] == 60);
}

TEST_CASE("judge: a folder of solutions gives a grade table, with a row for a file that cannot be run") {
    ClassBox box;
    box.write("class/=ann.py", block4_python());
    box.write("class/bob/essay.docx", "PK");
    box.write("class/bob/util.h", "");
    box.write_wrong_on("class/cy, jr.py", 4);
    const Result result = box.run("cd class && tilesmith judge ../cases . --format csv && false");
    CHECK(result.status == 1);
    const std::vector<std::string> lines = lines_of(result.out);
    REQUIRE(lines.size() == 4);
    CHECK(
        lines[0] ==
        "solution,points,max_points,verdict,passed,cases,slowest_ms,group three,group =four,group five,first_failure");
    CHECK(lines[1].starts_with("./=ann.py,100,100,AC,4,4,"));
    CHECK_THAT(lines[2], has("./bob/essay.docx,0,100,CE,0,4,") && has("is not executable"));
    CHECK_THAT(lines[3], has("\"./cy, jr.py\",70,100,WA,3,4,") && has(",20,0,50,"));
    CHECK_THAT(box.output("cd class && tilesmith judge ../cases =ann.py --format csv"), has("\n'=ann.py,100,"));
}

TEST_CASE("judge: feedback has a shrunk input, both answers and the likely fault, and goes when the fault does") {
    ClassBox box;
    box.write("class/ann.py", block4_python());
    std::string blind_to_x = block4_python();
    blind_to_x.insert(blind_to_x.find(" for i in"), " and columns[x][y] != 'X'");
    box.write("class/bob.py", blind_to_x);
    box.write("class/cy.py", "def (");
    CHECK(box.run("tilesmith judge cases class --feedback notes").status == 1);
    CHECK_FALSE(box.exists("notes/ann.py.txt"));
    CHECK_THAT(box.read("notes/bob.py.txt"), has("Points: 70 of 100") && has(":\n2 2\nXX\nXX\n") &&
                                                 has("Expected answer:\n4\n") && has("Your answer:\n0\n") &&
                                                 has("Likely fault: X marks an empty cell") && !has("class/"));
    CHECK_THAT(box.read("notes/cy.py.txt"), has("SyntaxError"));

    box.write("class/bob.py", block4_python());
    box.run("tilesmith judge cases class --feedback notes");
    CHECK_FALSE(box.exists("notes/bob.py.txt"));
}

TEST_CASE("judge: with no game, a program gets each file's own bytes, and tokens are compared") {
    Sandbox box;
    box.write("set/1.in", "a  b\r\n\xff");
    box.write("set/1.out",
              "\xef\xbb\xbf"
              "7\r\nbytes\r\n");
    box.write("set/2.in", "");
    box.write("set/2.out", "0 bytes");
    box.write("count.py", "import sys\nprint(len(sys.stdin.buffer.read()), 'bytes')");
    const Json record = judged(box, "set count.py");
    CHECK(record["verdict"] == "AC");
    CHECK(record["points"] == 100);

    box.write("files.py", "print(len(open('t.in', 'rb').read()), 'bytes', file=open('t.out', 'w'))");
    CHECK(judged(box, "set files.py --io t --jobs 2")["verdict"] == "AC");
    CHECK(judged(box, "set count.py --io t")["cases"][0]["cause"] == "did not write t.out");

    box.write("set/3.in", "1");
    CHECK_THAT(box.run("tilesmith judge set count.py").err, has("3.in has no answer file"));
}

TEST_CASE("judge: a package with no game gives its own points, and the files that it leaves out are named") {
    Sandbox box;
    box.write("set/init.yml",
              "test_cases:\n- {batched: [{in: 1.in, out: 1.out}], points: 30}\n"
              "- {batched: [{in: 2.in, out: 2.out}], points: 70}\n");
    for (const std::string number : {"1", "2", "3"}) {
        box.write("set/" + number + ".in", number);
        box.write("set/" + number + ".out", number);
    }
    box.write("one.py", "print(1)");
    CHECK(judged(box, "set one.py")["points"] == 30);
    CHECK_THAT(box.run("tilesmith judge set one.py").err, has("left out 2 files") && has("3.in"));
}

TEST_CASE("judge: a file of judge text with a count reaches a program whole, and a function board by board") {
    Sandbox box;
    box.write("set/1.in", "2\n2 2\nAA\nAA\n2 2\nAB\nAB\n");
    box.write("function.py", block4_python());
    box.write("program.py", block4_python() +
                                "for _ in range(int(input())):\n    m, n = map(int, input().split())\n"
                                "    print(solution(m, n, [input() for _ in range(m)]))\n");
    for (const std::string words : {"function.py", "program.py --style program"}) {
        const Json record = judged(box, "set --game block4 " + words);
        CHECK(record["verdict"] == "AC");
        CHECK(record["cases"].size() == 1);
    }
    box.write("set/1.in", R"(solution(2, 2, ["AA", "AA"]))");
    box.write("plain.py", "print(4 if input() == '2 2' else 0)");
    CHECK(judged(box, "set --game block4 plain.py")["verdict"] == "AC");
}

TEST_CASE("judge: a suggested limit parts the accepted from the too slow, or the error says that none does") {
    Sandbox box;
    box.write("set/1.in", "");
    box.write("set/1.out", "ok");
    box.write("quick.py", "print('ok')");
    box.write("twin.py", "print('ok')");
    box.write("stuck.py", "import time\ntime.sleep(600)");
    const Result parted = box.run("tilesmith judge set quick.py stuck.py --time-limit 0.5 --suggest-limit");
    CHECK(parted.status == 0);
    CHECK_THAT(parted.out, has("Time limit: 1 s") && has("over 2.00 × the limit"));
    const Result unparted = box.run("tilesmith judge set quick.py --too-slow twin.py --suggest-limit");
    CHECK(unparted.status == 1);
    CHECK_THAT(unparted.err, has("no time limit separates the solutions"));
}

TEST_CASE("hack: the samples come first, and a set lends its limits to each of several solutions") {
    ClassBox box;
    box.write("sample.py", block4_python("if board[0] == 'CCBDE': return 0"));
    CHECK_THAT(box.run("tilesmith hack block4 sample.py --boards 5 --seed 1").out, has("CCBDE"));

    box.write("broken.py", "def (");
    box.write_wrong_on("tall.py", 5);
    const Result result = box.run("tilesmith hack --set quiz broken.py tall.py --boards 10 --seed 1");
    CHECK(result.status == 1);
    CHECK_THAT(result.err,
               has("broken.py does not compile") && has("tall.py (Python function) gets WA on this 5×2 board"));

    box.output("tilesmith suite block4 --rows 2..4 --cols 2..3 --alphabet AB --cases 3 --set low --out low");
    CHECK(box.run("tilesmith hack --set low tall.py --boards 50").status == 0);
}

}  // namespace tilesmith::test
