#include "solver/base/error.hpp"
#include "tests/solver/run/support.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

struct Misbehaviour {
    std::string name;
    std::string text;
    std::string said;
};

void check_all_get(const std::string& verdict, const std::vector<Misbehaviour>& solutions, const Limits& limits = {}) {
    TestSet set = area_set();
    set.limits = limits;
    for (const Misbehaviour& solution : solutions) {
        const run::Judgement judgement = judge_text(solution.name, solution.text, set);
        CAPTURE(solution.text);
        CHECK(verdicts_of(judgement) == verdict);
        CHECK_THAT(all_said_by(judgement), has(solution.said));
    }
}

/// Has a second right answer besides the expected one.
Problem two_answer_game() {
    Problem game = game_named("sichuan");
    game.solver = {.solve = one_by_one([](const Board& /*board*/) {
                       return Outcome{"1 1 1 2", {1, 0, 1, 0}};
                   }),
                   .check = [](FileView /*file*/, std::string_view /*expected*/, std::string_view given) {
                       return given == "1 2\n1 1\n";
                   }};
    return game;
}

}  // namespace

TEST_CASE("judge: the game's checker decides, on the output as it was printed") {
    const Problem game = two_answer_game();
    TestSet set = TestSet::of(game);
    set.cases = {{make_record(game, Board::sketch("AA"))}};
    CHECK(verdicts_of(judge_text("script", "#!/bin/sh\nprintf '1 2\\n1 1\\n'", set)) == "AC");
    CHECK(verdicts_of(judge_text("script", "#!/bin/sh\necho 1 2 1 1", set)) == "WA");
}

TEST_CASE("judge: looping, sleeping and waiting for a busy child all run out of time") {
    check_all_get("TLE",
                  {{"a.py", "def solution(m, n, b):\n    while True: print(b)", "took over 0.1 s"},
                   {"script", "#!/bin/sh\nsleep 100\necho 6", "took over"},
                   {"script", "#!/bin/sh\n(while :; do :; done) &\nwait", "took over"},
                   {"script", "#!/bin/sh\nexec yes >&2", "took over"}},
                  {.time_ms = 100});
}

TEST_CASE("judge: eating memory is MLE, at once or bit by bit, and in a child too") {
    check_all_get(
        "MLE",
        {{"a.py", "def solution(m, n, b):\n    while True: b.append('x' * m * 10**6)", "needed over 32 MiB"},
         {"a.py", "def solution(m, n, b): return len([0] * 10**15)", "needed over"},
         {"a.py", "import os\nif os.fork() == 0: a = 'x' * 10**8\nelse: os.wait(); print(6)", "needed over"},
         {"a.cpp", "char* kept; int solution(int, int, char**) { kept = new char[1L << 60]; return 6; }",
          "needed over"},
         {"a.js", "function solution(m, n, b) { for (;;) b.push(Array(1e5).fill(m)); }", "it "},
         {"a.java", "class Solution { int solution(int m, int n, String[] b) { return new int[20000000][].length; } }",
          "needed over"}},
        {.time_ms = 20'000, .memory_mib = 32});
}

TEST_CASE("judge: a runtime's own memory and start-up do not count against the limits") {
    check_all_get("AC",
                  {{"a.java",
                    "class Solution { int solution(int m, int n, String[] b) {"
                    "return new byte[6000000].length / 1000000; } }"},
                   {"a.js", "function solution(m, n, b) { return 6; }"},
                   {"a.py", "import time\ntime.sleep(0.7)\ndef solution(m, n, b): return 6"}},
                  {.time_ms = 500, .memory_mib = 8});
}

TEST_CASE("judge: a program that floods its output is OLE") {
    check_all_get("OLE", {{"script", "#!/bin/sh\nexec yes", "wrote over 8 MiB"}});
    check_all_get("OLE", {{"a.js", "for (;;) console.log(6, 'and so on, and so on, and so on');"}}, {.time_ms = 500});
}

TEST_CASE("judge: the limit on output follows the size of the answer") {
    TestSet set = area_set();
    set.cases = {{Record{Board(2, 2, 'A'), set.problem, {std::string(9 << 20, '7')}}}};
    CHECK(verdicts_of(judge_text("script", "#!/bin/sh\nhead -c 9437184 /dev/zero | tr '\\0' 7", set)) == "AC");
}

TEST_CASE("judge: a right program may write a great deal on standard error") {
    check_all_get("AC", {{"a.py", "import sys\nfor _ in range(30_000): sys.stderr.write('x' * 1000)\nprint(6)"}});
}

TEST_CASE("judge: programs are built and run as on a judge, in every language") {
    check_all_get(
        "AC",
        {{"a.cpp", "#include <cstdio>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"6\");\n#endif\n}"},
         {"a.cpp",
          "int up() { int i = 0; for (; i < 1'000; ++i) {\n} return i; }\nconst char* s = R\"(\"{\n)\";\n"
          "int solution(int m, int n, char** b) { return m * n; }"},
         {"a.go", "package main\nimport \"fmt\"\nfunc main() { var m, n int; fmt.Scan(&m, &n); fmt.Println(m * n) }"},
         {"a.rs",
          "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\n"
          "println!(\"{}\", s.split_whitespace().map(|w| w.parse::<i32>().unwrap()).product::<i32>()); }"},
         {"a.cs",
          "class A { static void Main() { var w = System.Console.ReadLine().Split();\n"
          "System.Console.WriteLine(int.Parse(w[0]) * int.Parse(w[1])); } }"},
         {"a.kt", "fun main() { val (m, n) = readLine()!!.split(\" \").map { it.toInt() }; println(m * n) }"}});
}

TEST_CASE("judge: a crash is RE, with the cause and the solution's own line") {
    check_all_get("RE", {{"a.c", "int solution(int m, int n, char** b) { return b[m][0]; }", "Segmentation fault"},
                         {"a.py", "def solution(m, n, b):\n    return b[m]", "line 2, in solution"},
                         {"a.py", "def solution(m, n, b): return solution(m, n, b)", "RecursionError"},
                         {"a.py", "import absent\ndef solution(m, n, b): return absent.x", "No module named 'absent'"},
                         {"a.py", "raise ValueError('allocation failed for row: no MemoryError')", "ValueError"},
                         {"a.py", "def solution(m, n, b): exit()", "exited instead of returning"},
                         {"a.js", "function solution(m, n, b) {\n  return b[m][0];\n}", "a.js:2"},
                         {"a.js", "function solution(m, n, b) { return 1 + solution(m, n, b); }", "call stack"},
                         {"a.java",
                          "class Solution { int solution(int m, int n, String[] b) {\n"
                          "return 1 + solution(m, n, b); } }",
                          "StackOverflowError"},
                         // Once it is compiled, many more frames fit on the stack.
                         {"a.java",
                          "class Solution { int dive(int k) { return k == 0 ? 0 : 1 + dive(k - 1); }"
                          "int solution(int m, int n, String[] b) throws Exception {"
                          "for (int i = 0; i < 9000; i++) dive(50); Thread.sleep(200); return dive(-1); } }",
                          "StackOverflowError"},
                         {"script", "#!/bin/sh\necho 6\nexit 3", "exited with status 3"}});
}

TEST_CASE("judge: code that does not compile is CE, with the compiler's words") {
    check_all_get("CE",
                  {{"a.c", "int solution(int m, int n, char** b) { return lost; }", "lost"},
                   {"a.java", "class Solution { int solution(int m, int n, String[] b) { return lost; } }", "lost"},
                   {"a.py", "def solution(m, n, b):\nreturn 6", "IndentationError"},
                   {"a.js", "function solution(m, n, b) {", "SyntaxError"}});
}

TEST_CASE("judge: the whole output is the answer") {
    check_all_get("WA", {{"script", "#!/bin/sh\necho 6\necho 6", "got 6 6"},
                         {"script", "#!/bin/sh\necho 06", "got 06"},
                         {"script", "#!/bin/sh\n", "printed nothing"},
                         {"a.py", "print('\\ufeff6\\u00a0')", "got <U+FEFF>6<U+00A0>"},
                         {"a.js", "exports.play = (m, n, board) => 6;",
                          "has no `solution` of 3 parameters, and reads no input"}});
}

TEST_CASE("judge: long answers are quoted from where they differ") {
    const std::string start(100, 'A');
    CHECK(run::describe_failure({.answer = start + "X"}, start + "Y") ==
          "expected …" + start.substr(80) + "Y, got …" + start.substr(80) + "X");
}

TEST_CASE("judge: one process goes on after a crash, and the first failed case gives the verdict") {
    const TestSet set = set_to_judge("block4", {"AA/AA", "AA/AA/AA", "AB/BA", "AAA/AAA"});
    const run::Judgement judgement =
        judge_text("a.py", "def solution(m, n, b): return m * n + 0 // (m - 3)", set, {.one_process = true});
    CHECK(verdicts_of(judgement) == "AC RE WA AC");
    CHECK(judgement.first_failure() == 1);
    CHECK(judgement.verdict() == run::Verdict::runtime_error);
}

TEST_CASE("judge: the largest board reaches a function and a program whole") {
    TestSet set = area_set();
    set.limits.time_ms = 20'000;
    set.cases = {{Record{Board(1000, 1000, 'A'), set.problem, {"1000000"}}}};
    CHECK(verdicts_of(judge_text("a.js", "const solution = (m, n, b) => b.join('').length;", set)) == "AC");
    CHECK(verdicts_of(judge_text("script", "#!/bin/sh\ntr -cd A | wc -c", set)) == "AC");
}

TEST_CASE("judge: a file that cannot be run is an error that says why") {
    Sandbox box;
    box.write("a.hs", "main = print 6");
    const auto judge_file = [&](const std::string& name) { run::assess_files({box.path(name)}, area_set(), {}); };
    CHECK_THROWS_WITH(judge_file("a.hs"), has("is not executable"));
    CHECK_THROWS_WITH(judge_file("absent.py"), has("No such file"));
    CHECK_THROWS_WITH(judge_file(""), has("is not a file"));
    CHECK_THROWS_WITH(judge_text("script", "#!/bin/sh\r\necho 6\r\n"), has("#! line"));
    CHECK_THROWS_AS(judge_text("script", "", area_set(), {.style = run::Style::function}), UsageError);
}

}  // namespace tilesmith::test
