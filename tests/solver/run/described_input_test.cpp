#include "solver/run/case_runner.hpp"
#include "tests/solver/run/support.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/toy_problems.hpp"

#include "solver/base/error.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::test {

TEST_CASE("judge: a program gets every byte of a described format, also when it is reloaded") {
    // Each prints the codes of the bytes that it reads, one per line.
    const auto [name, source] = GENERATE(table<std::string, std::string>({
        {"a.py", "import sys\nfor byte in sys.stdin.buffer.read(): print(byte)"},
        {"a.java",
         "class Main { public static void main(String[] a) throws Exception {"
         "for (byte b : System.in.readAllBytes()) System.out.println(b); } }"},
        {"a.js", "for (const byte of require('fs').readFileSync(0)) console.log(byte);"},
        {"a.c", "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) printf(\"%d\\n\", c); }"},
        {"a.cpp", "#include <cstdio>\nint main() { for (int c; (c = getchar()) != EOF;) printf(\"%d\\n\", c); }"},
        {"script", "#!/bin/sh\nod -An -v -tu1"},
    }));
    Sandbox box;
    box.write(name, source);
    std::filesystem::permissions(box.path(name), std::filesystem::perms::owner_all);
    const Limits limits{.max_side = 12, .time_ms = 20'000};
    const run::Solution solution(run::read_program(box.path(name)), toys::sums(), limits);
    for (const run::Sharing sharing : {run::Sharing::nothing, run::Sharing::runtime}) {
        run::CaseRunner runner(solution, sharing);
        for (const Problem* problem : {&toys::sums(), &toys::squares(), &toys::triples()}) {
            const Case test(
                make_records(*problem, std::vector(problem->input.has_several_boards() ? 2 : 1, problem->examples[0])));
            const std::string text = input_text(test.records());
            CAPTURE(name, text);
            CHECK(runner.run(test, limits).answer ==
                  fmt::to_string(fmt::join(std::vector<int>(text.begin(), text.end()), " ")));
        }
    }
}

TEST_CASE("judge: a file of several boards is judged on every line of its answer") {
    const Instance& example = toys::triples().examples[0];
    TestSet set = TestSet::of(toys::triples());
    set.cases = {{Case(make_records(toys::triples(), {example}))},
                 {Case(make_records(toys::triples(), {example, example}))}};
    const auto verdicts_with = [&](const std::string& number) {
        return verdicts_of(judge_text(
            "script", "#!/bin/sh\nread n\nfor i in $(seq $n); do echo \"Case #" + number + ":\"; echo a 1; done", set));
    };
    CHECK(verdicts_with("$i") == "AC AC");
    CHECK(verdicts_with("1") == "AC WA");
}

TEST_CASE("judge: where a problem has no function style, `solution` is only a helper") {
    TestSet set = TestSet::of(toys::stream());
    set.cases = {{make_record(toys::stream(), toys::stream().examples[0])}};
    const std::string source = "def solution(a, b, c): return a + b + c\nprint(solution(*input().split()))";
    CHECK(verdicts_of(judge_text("a.py", source, set)) == "AC");
    CHECK_THROWS_AS(judge_text("a.py", source, set, {.style = run::Style::function}), UsageError);
}

}  // namespace tilesmith::test
