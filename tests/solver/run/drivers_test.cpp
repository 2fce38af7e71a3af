#include "solver/run/case_runner.hpp"
#include "tests/solver/run/support.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

using run::Style;

struct Snippet {
    std::string name;
    std::string text;
};

void check_accepted_as(Style style, const std::vector<Snippet>& snippets, const TestSet& set = area_set()) {
    for (const Snippet& snippet : snippets) {
        const run::Judgement judgement = judge_text(snippet.name, snippet.text, set);
        CAPTURE(snippet.text, all_said_by(judgement));
        CHECK(verdicts_of(judgement) == "AC");
        CHECK(judgement.style == style);
    }
}

}  // namespace

TEST_CASE("judge: pasted code is judged on what its function returns, and its state shows only in one process") {
    const std::string extension = GENERATE("py", "js", "java", "cpp", "c");
    const TestSet set = set_to_judge("block4", {"CCBDE/AAADE/AAABF/CCBBF", "AA/BB/BB/AA"});
    Sandbox box;
    box.write("clean", read_file(source_file("tests/solver/run/fixtures/solutions/pasted." + extension)));
    const std::string name = "-프렌즈 4블록." + extension;
    box.output(R"(sed 's/$/\r/' clean | head -c -2 | iconv -f UTF-8 -t CP949 > './)" + name + "'");

    const run::Solution solution(run::read_program(box.path(name)), *set.problem, set.limits);
    const run::Judgement apart = run::assess_files({box.path(name)}, set, {}, {.jobs = 2}).front();
    CAPTURE(extension, all_said_by(apart));
    CHECK(solution.style() == Style::function);
    CHECK(verdicts_of(apart) == "AC AC");

    const run::Judgement together =
        run::assess_files({box.path(name)}, set, {.one_process = true}, {.jobs = 2}).front();
    CHECK(verdicts_of(together) == "AC WA");
    CHECK(together.cases[1].answer == "22");

    run::CaseRunner reloading(solution, run::Sharing::runtime);
    for (const TestCase& test : set.cases) CHECK(reloading.run(test, set.limits).passed());
}

TEST_CASE("judge: a function may take its board in the usual types") {
    check_accepted_as(
        Style::function,
        {{"a.cpp",
          "#include <vector>\nlong solution(int m, int, std::vector<std::vector<char>>&& b, int k = 1) {"
          "return m * b[1].size() * k; }"},
         {"a.cpp",
          "short solution(int m, int n, const char* b[]) { return b[1][2] == 'A' ? m * n : 0; }\n"
          "int solution(int, int, int, int) { return 0; }"},
         {"a.cpp", "struct Solution { int solution(int m, int n, const char b[][31]) { return b[1][2] - 'A' + 6; } };"},
         {"a.c", "#define N 30\nint solution(int m, int n, char b[N][N + 1]) { return b[1][2] - 'A' + m * n; }"},
         {"a.c", "long long solution(int m, int n, char** b) { return b[1][2] == 'A' ? m * n : 0; }"},
         {"a.java",
          "public class Other { static long solution(int m, int n, char[][] b) { return m * b[1].length; } }"},
         {"a.py", "solution = lambda m, n, board: m * len(board[1]) / 1"},
         {"a.py", "class Solution:\n    def solution(self, m, n, board): return m * n\nSolution().solution()"},
         {"a.js", "export const solution = (m, n, b) => m * b[1].length;\nsolution().crash.now;"}});
}

TEST_CASE("judge: a function returns a string where the game's answer is one") {
    check_accepted_as(Style::function,
                      {{"a.cpp",
                        "#include <string>\nstd::string solution(int, int, std::string b[]) {"
                        "return b[0].substr(1, 1) + 'A'; }"},
                       {"a.c", R"(char* solution(int m, int n, const char* b[], int size) { return "BA\n"; })"},
                       {"a.java", R"(class Solution { String solution(int m, int n, String[] b) { return "BA"; } })"},
                       {"a.py", "def solution(m, n, board): return ' BA\\n'"},
                       {"a.js", "function solution(m, n, board) { return 'BA'; }"}},
                      set_to_judge("sichuan", {"ABBA"}));
}

TEST_CASE("judge: a value of another type is wrong, even if it prints like the answer") {
    for (const Snippet& snippet : {Snippet{"a.py", "def solution(m, n, board): return '6'"},
                                   Snippet{"a.py", "def solution(m, n, board): print(6)"},
                                   Snippet{"a.js", "function solution(m, n, board) { return [6]; }"}}) {
        const run::CaseResult result = judge_text(snippet.name, snippet.text).cases.front();
        CHECK(result.verdict == run::Verdict::wrong_answer);
        CHECK(result.cause == "did not return a number");
    }
}

TEST_CASE("judge: a program reads standard input, whatever it calls its helpers") {
    check_accepted_as(
        Style::program,
        {{"a.c",
          "#include <stdio.h>\n// solution(m, n, board)\n"
          R"(int main() { int m, n; scanf("%d %d", &m, &n); printf(" %d \r\n\n", m * n); })"},
         {"a.cpp",
          "#include <cstdio>\nvoid solution(int m, int n, int k) { printf(\"%d\", m * n * k); }\n"
          R"(int main() { int m, n; scanf("%d %d", &m, &n); solution(m, n, 1); })"},
         {"a.java",
          "package p; public class 풀이 { static int solution(int m, int n, int k) { return m * n; }"
          "public static void main(String[] a) { var in = new java.util.Scanner(System.in);"
          "System.out.println(solution(in.nextInt(), in.nextInt(), 1)); } }"},
         {"a.py",
          "def solution(rows): return len(''.join(rows))\nif __name__ == '__main__':\n"
          "    print(solution(open(0).read().split()[2:]))\n    exit()"},
         {"a.py",
          "def solution(m, n, grid):\n    grid[0][0] = 0\n    return m * n\n"
          "m, n = map(int, input().split())\nprint(solution(m, n, [list(input()) for _ in range(m)]))"},
         {"a.js",
          "const [m, n] = require('fs').readFileSync('/dev/stdin', 'utf8').split(/\\s/);\n"
          "function solution(m, n, _) { console.log(m * n); }\nsolution(m, n, 0);"},
         {"a.js", "import fs from 'fs';\nconst [m, n] = fs.readFileSync(0, 'utf8').split(/\\s/);\nconsole.log(m * n);"},
         {"script", "#!/bin/sh\nread m n\necho $((m * n))\n"}});
}

TEST_CASE("judge: a file that works both ways is a function, unless the style is given") {
    const std::string both = "def solution(m, n, board): return m * n\nprint('answer:', input())";
    CHECK(verdicts_of(judge_text("a.py", both)) == "AC");
    const run::Judgement forced = judge_text("a.py", both, area_set(), {.style = Style::program});
    CHECK(forced.cases.front().answer == "answer: 2 3");
}

TEST_CASE("judge: test calls at the top level are not run, so endless ones do no harm") {
    check_accepted_as(
        Style::function,
        {{"a.py",
          "def solution(m, n, board):\n    while m > 30: pass\n    return m * n\n"
          "def main(): solution(31, 31, [])\nmain()"},
         {"a.js", "const solution = (m, n, b) => { while (m > 30); return m * n; };\nsolution(31, 31);"}});
}

TEST_CASE("judge: source saved by other editors gives the same result") {
    const std::string text = "def solution(m, n, board):\n    return m * n\n";
    std::string utf16 = "\xFF\xFE";
    for (const char character : text) utf16 += {character, '\0'};
    check_accepted_as(Style::function, {{"a.py", "\uFEFF" + text},
                                        {"a.py", utf16},
                                        {"a.py", "# -*- coding: cp949 -*-\n# \xC6\xC7\n" + text},
                                        {"a.py", "# caf\xE9\n" + text},
                                        {"A.PY", "def solution(m, n, board):\n\u00A0\u00A0return m * n"}});
}

TEST_CASE("judge: where a compiler takes bytes as they are, their encoding is not guessed") {
    check_accepted_as(Style::program,
                      {{"a.c", "#include <stdio.h>\nint main() { printf(\"%zu\", sizeof \"a\xE9z\u00A0\"); }"},
                       {"a.py", "# coding: latin-1\nprint(len('\xE9z\xE9z\xE9z'))"}});
}

TEST_CASE("judge: a class in a CP949 source may have a Hangul name") {
    const std::string block = "\xBA\xED\xB7\xCF";  // 블록
    const std::string java = "class " + block + " {}\nclass Solution { int solution(int m, int n, String[] b) { new " +
                             block + "(); return m * n; } }";
    check_accepted_as(Style::function, {{"a.java", java}});
}

TEST_CASE("judge: a C++ solution may use a newer standard") {
    check_accepted_as(Style::function,
                      {{"a.cc",
                        "consteval int one() { return 1; }\n"
                        "int solution(int m, int n, char** b) { return m * n * one(); }"},
                       {"a.cpp", "int solution(int m, int n, char** b) { return m * n + auto(0uz); }"}});
}

TEST_CASE("judge: recursion may go deep") {
    check_accepted_as(
        Style::function,
        {{"a.c",  // It needs three quarters of the memory limit.
          "int dive(int k) { volatile char pad[200] = {0}; return k ? dive(k - 1) + pad[9] : 6; }\n"
          "int solution(int m, int n, char** b) { return dive(900000); }"},
         {"a.java",
          "class Solution { int dive(int k) { return k == 0 ? 6 : dive(k - 1); }"
          "int solution(int m, int n, String[] b) { return dive(200000); } }"},
         {"a.py", "def dive(k): return dive(k - 1) if k else 6\ndef solution(m, n, b): return dive(995)"},
         {"a.js", "const dive = (k) => (k ? dive(k - 1) : 6);\nconst solution = (m, n, b) => dive(200000);"}});
}

TEST_CASE("judge: a function's flood of debug prints is not an output limit") {
    check_accepted_as(Style::function,
                      {{"a.c",
                        "#include <stdio.h>\nint solution(int m, int n, char** b) {"
                        R"(for (int i = 0; i < 3000000; i++) printf("%100d", i); return 6; })"},
                       {"a.py",
                        "import os\ndef solution(m, n, b):\n"
                        "    for _ in range(300): print('x' * 10**6); os.write(1, b'x' * 10**6)\n    return 6"},
                       {"a.js", "function solution(m, n, b) { for (i = 0; i < 3e6; i++) console.log(b); return 6; }"}});
}

}  // namespace tilesmith::test
