#include "solver/run/batch_builder.hpp"

#include <csignal>

#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

using run::RunResult;

/// Each keeps state in a global, counts up to its input, crashes on -1 and hangs on -2.
const std::vector<run::ProgramSource> counting_programs{{"count.c", R"(#include <stdio.h>
#include <stdlib.h>
int total;
int main(void) {
    volatile int n;
    scanf("%d", (int*)&n);
    if (n == -1) abort();
    while (n == -2) {}
    for (int i = 0; i < n; i++) total++;
    printf("%d\n", total);
    fprintf(stderr, "@n %d\n", n);
    return 0;
})"},
                                                        {"count.py", R"(import os, sys
total = 0
n = int(input())
if n == -1: os.abort()
while n == -2:
    total = 0
for i in range(n):
    total += 1
print(total)
print("@n", n, file=sys.stderr)
)"}};

}  // namespace

TEST_CASE("batches: no run sees another, and a crash or a hang ends only its own run") {
    const std::vector<run::BatchRun> runs{{"3\n"}, {"-1\n"}, {"3\n"}, {"-2\n", 0, 10'000}, {"50\n"}};
    for (const run::ProgramSource& source : counting_programs) {
        const auto program = run::BatchBuilder(256, {}).build(source);
        for (const bool isolated : {true, false}) {
            CAPTURE(source.file, isolated);
            const std::vector<RunResult> results = program->run(runs, {.isolated = isolated, .with_branches = true});
            REQUIRE(results.size() == runs.size());
            CHECK(results[0].output == "3\n");
            CHECK(results[0].errors == "@n 3\n");
            CHECK(results[1].ending == RunResult::Ending::signalled);
            CHECK(results[1].code == SIGABRT);
            CHECK(results[2].output == "3\n");
            CHECK(results[2].steps == results[0].steps);
            CHECK(results[3].ending == RunResult::Ending::over_steps);
            CHECK(results[4].output == "50\n");
            CHECK(results[4].steps > results[0].steps);
            CHECK(std::ranges::count(results[4].branches, 50U, &BranchCount::count) > 0);
        }
        CHECK(program->run_afresh("7\n", 2000).output == "7\n");
    }
}

TEST_CASE("batches: the turns of a Python comprehension count as steps") {
    const run::ProgramSource source{"turns.py", R"(n = int(input())
print(len({(a, b) for a in range(n) for b in range(n) if a < b}), next(a for a in range(10 ** 30) if a > n))
)"};
    const std::vector<run::BatchRun> runs{{"20\n"}, {"900\n", 0, 100'000}};
    const auto results = run::BatchBuilder(256, {}).build(source)->run(runs, {.with_branches = true});
    CHECK(results.at(0).output == "190 21\n");
    CHECK(std::ranges::count(results.at(0).branches, 400U, &BranchCount::count) == 1);
    CHECK(results.at(1).ending == RunResult::Ending::over_steps);
}

TEST_CASE("batches: a run that wrecks all memory has one result, and the next runs have theirs") {
    const run::ProgramSource source{"wreck.c", R"(#include <stdio.h>
char first[1];
int main(void) {
    if (getchar() == 'w')
        for (volatile char* next = first;; ++next) *next = 'w';
    puts("ok");
})"};
    const std::vector<run::BatchRun> runs{{"w"}, {"x"}, {"w"}, {"x"}};
    const auto results = run::BatchBuilder(256, {}).build(source)->run(runs, {.isolated = false});
    REQUIRE(results.size() == runs.size());
    for (std::size_t index = 0; index < runs.size(); ++index)
        CHECK((results[index].succeeded() && results[index].output == "ok\n") == (runs[index].input == "x"));
}

TEST_CASE("batches: a stray pointer cannot change the server's settings, wherever they lie") {
    const run::ProgramSource source{"stray.c", R"(#include <stdio.h>
int main(void) {
    unsigned long high = 0;
    scanf("%lu", &high);
    *(volatile char*)(high << 32 | 100) = 1;
})"};
    std::vector<std::string> inputs(128);
    std::vector<run::BatchRun> runs;
    runs.reserve(inputs.size());
    for (std::string& input : inputs) runs.push_back({input = std::to_string(runs.size())});
    for (const RunResult& result : run::BatchBuilder(256, {}).build(source)->run(runs, {.isolated = false}))
        CHECK(result.code == SIGSEGV);
}

TEST_CASE("batches: a run that waits for ever is a time-out, and holds up no other") {
    const run::ProgramSource source{"wait.c",
                                    "#include <stdio.h>\n#include <unistd.h>\nint main(void) { if (getchar() == 'w') "
                                    "for (;;) pause(); puts(\"ok\"); }\n"};
    const std::vector<run::BatchRun> runs{{"w"}, {"x"}};
    const auto results = run::BatchBuilder(256, {}).build(source)->run(runs, {.isolated = false, .time_ms = 600'000});
    CHECK(results.at(0).timed_out());
    CHECK(results.at(1).output == "ok\n");
}

TEST_CASE("batches: a script that cannot start is named, with the usual cause") {
    const auto program = run::BatchBuilder(256, {}).build({"script", "echo 1\n"});
    CHECK_THROWS_WITH(program->run("1\n"), has("cannot run") && has("a script needs a #! line"));
}

}  // namespace tilesmith::test
