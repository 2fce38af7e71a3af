#include <fcntl.h>

#include <csignal>

#include "solver/model/trust.hpp"
#include "solver/run/builder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {
namespace {

using run::Flavour;
using run::RunResult;
using run::Sharing;

run::RunOptions sharing(Sharing what, int ms = 20'000) {
    return {.sharing = what, .allowance = {ms, 1024}, .with_branches = true};
}

std::shared_ptr<const run::Program> traced(const run::ProgramSource& source) {
    return run::build(source, {.flavour = Flavour::traced});
}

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

TEST_CASE("runs: no run sees another, and a crash or a hang ends only its own run") {
    const std::vector<run::Run> runs{{"3\n"}, {"-1\n"}, {"3\n"}, {"-2\n", 0, 10'000}, {"50\n"}};
    for (const run::ProgramSource& source : counting_programs) {
        const auto program = traced(source);
        for (const Sharing what : {Sharing::process, Sharing::runtime, Sharing::nothing}) {
            CAPTURE(source.file, what);
            const std::vector<RunResult> results = program->run(runs, sharing(what));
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
        run::RunOptions until_failure = sharing(Sharing::process);
        until_failure.stops_at_failure = true;
        CHECK(program->run(runs, until_failure).size() == 2);
        CHECK(program->run("7\n", until_failure).output == "7\n");
    }
}

TEST_CASE("runs: a large array is all zero again, however much of it the run before has used") {
    const run::ProgramSource source{"array.c", R"(#include <stdio.h>
enum { size = 20 << 20 };
char cells[size];
int main(void) {
    int stride, end, dirty = 0;
    scanf("%d %d", &stride, &end);
    for (int at = 0; at < end; at += stride) dirty += cells[at]++ + cells[size - 1 - at]++;
    printf("%d", dirty);
})"};
    std::vector<run::Run> runs;
    for (int round = 0; round < 12; ++round)
        for (const char* const input : {"4096 9000", "300000 9000000", "4096 10000000"})
            runs.insert(runs.end(), 2, {input});
    for (const RunResult& result : traced(source)->run(runs, sharing(Sharing::process))) CHECK(result.output == "0");
}

TEST_CASE("runs: the turns of a Python comprehension count as steps") {
    const run::ProgramSource source{"turns.py", R"(n = int(input())
print(len({(a, b) for a in range(n) for b in range(n) if a < b}), next(a for a in range(10 ** 30) if a > n))
)"};
    const std::vector<run::Run> runs{{"20\n"}, {"900\n", 0, 100'000}};
    const auto results = traced(source)->run(runs, sharing(Sharing::runtime));
    CHECK(results.at(0).output == "190 21\n");
    CHECK(std::ranges::count(results.at(0).branches, 400U, &BranchCount::count) == 1);
    CHECK(results.at(1).ending == RunResult::Ending::over_steps);
}

TEST_CASE("runs: a run that wrecks all memory has one result, and the next runs have theirs") {
    const run::ProgramSource source{"wreck.c", R"(#include <stdio.h>
char first[1];
int main(void) {
    if (getchar() == 'w')
        for (volatile char* next = first;; ++next) *next = 'w';
    puts("ok");
})"};
    const std::vector<run::Run> runs{{"w"}, {"x"}, {"w"}, {"x"}};
    const auto results = traced(source)->run(runs, sharing(Sharing::process));
    REQUIRE(results.size() == runs.size());
    for (std::size_t index = 0; index < runs.size(); ++index)
        CHECK((results[index].succeeded() && results[index].output == "ok\n") == (runs[index].input == "x"));
}

TEST_CASE("runs: a stray pointer cannot change the server's settings, wherever they lie") {
    const run::ProgramSource source{"stray.c", R"(#include <stdio.h>
int main(void) {
    unsigned long high = 0;
    scanf("%lu", &high);
    *(volatile char*)(high << 32 | 100) = 1;
})"};
    std::vector<std::string> inputs(128);
    std::vector<run::Run> runs;
    runs.reserve(inputs.size());
    for (std::string& input : inputs) runs.push_back({input = std::to_string(runs.size())});
    for (const RunResult& result : traced(source)->run(runs, sharing(Sharing::process))) CHECK(result.code == SIGSEGV);
}

TEST_CASE("runs: a run that waits for ever is a time-out, and holds up no other") {
    const run::ProgramSource source{"wait.c",
                                    "#include <stdio.h>\n#include <unistd.h>\nint main(void) { if (getchar() == 'w') "
                                    "for (;;) pause(); puts(\"ok\"); }\n"};
    const std::vector<run::Run> runs{{"w"}, {"x"}};
    const auto results = traced(source)->run(runs, sharing(Sharing::process, 600'000));
    CHECK(results.at(0).timed_out());
    CHECK(results.at(1).output == "ok\n");
}

TEST_CASE("runs: a run with a limit of steps ends soon if it loops inside a library") {
    const run::ProgramSource source{"ring.cpp", R"(#include <cstdio>
#include <set>
int main() {
    std::_Rb_tree_node_base node{};
    node._M_left = node._M_right = &node;
    if (std::getchar() == 'w') std::printf("%p", static_cast<void*>(std::_Rb_tree_increment(&node)));
    std::puts("ok");
})"};
    const std::vector<run::Run> runs{{"w", 0, 1000}, {"x", 0, 1000}};
    const auto results = traced(source)->run(runs, sharing(Sharing::process, 6'000'000));
    CHECK(results.at(0).timed_out());
    CHECK(results.at(1).output == "ok\n");
}

TEST_CASE("runs: every byte of an input and an output arrives, however much is shared") {
    const run::ProgramSource source = GENERATE(
        run::ProgramSource{"cat.c",
                           "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }"},
        run::ProgramSource{"cat.py", "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())"},
        run::ProgramSource{"Cat.java",
                           "class Cat { public static void main(String[] a) throws Exception {"
                           "System.in.transferTo(System.out); System.out.flush(); } }"});
    std::string bytes(700'000, '\0');
    for (std::size_t index = 0; index < bytes.size(); ++index) bytes[index] = static_cast<char>(index);
    const std::vector<run::Run> runs{{bytes}, {bytes}, {""}, {"\n"}};
    const auto program = source.file == "Cat.java" ? run::build(source, {}) : traced(source);
    for (const Sharing what : {Sharing::process, Sharing::runtime, Sharing::nothing}) {
        const std::vector<RunResult> results = program->run(runs, sharing(what));
        CAPTURE(source.file, what);
        CHECK(std::ranges::equal(results, runs, {}, &RunResult::output, &run::Run::input));
    }
}

TEST_CASE("runs: a program gets an empty folder each time, and no descriptor but its streams") {
    const run::Descriptor inheritable(open("/dev/null", O_RDONLY));
    const auto program = run::build({"script", "#!/bin/sh\nls; touch left; exec ls /proc/self/fd"}, {});
    // The fourth is the folder that is being listed.
    for (int count = 0; count < 2; ++count) CHECK(program->run("", sharing(Sharing::nothing)).output == "0\n1\n2\n3\n");
}

TEST_CASE("runs: a mutant can change no file outside its folder") {
    const Sandbox box;
    box.write("notes", "mine");
    const auto program = run::build({"spoil.py", R"(import os
path = input()
for change in (lambda: open(path, "w"), lambda: os.remove(path), lambda: os.truncate(path, 0),
               lambda: os.chmod(path, 0), lambda: os.rename(path, "taken"), lambda: os.mkdir(path + ".d")):
    try:
        change()
    except OSError:
        print(end="refused ")
)"},
                                    {.flavour = Flavour::mutants});
    CHECK(program->run(box.path("notes").string(), sharing(Sharing::process)).output ==
          "refused refused refused refused refused refused ");
    CHECK(box.read("notes") == "mine");
}

TEST_CASE("runs: TILESMITH is defined only where reports are wanted") {
    const run::ProgramSource source{"asked.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
#ifdef TILESMITH
    puts("macro");
#endif
    if (getenv("TILESMITH")) puts("variable");
})"};
    for (const Flavour flavour : {Flavour::plain, Flavour::reporting, Flavour::traced, Flavour::mutants})
        CHECK(run::build(source, {.flavour = flavour})->run("", sharing(Sharing::nothing)).output ==
              (flavour == Flavour::reporting || flavour == Flavour::traced ? "macro\nvariable\n" : ""));
}

TEST_CASE("runs: code that is not trusted is not built") {
    CHECK_THROWS_AS(run::build({.file = "a.py", .text = "print(1)", .is_trusted = false}, {}), NeedsTrust);
}

TEST_CASE("runs: a script that cannot start is named, with the usual cause") {
    const auto program = run::build({"script", "echo 1\n"}, {});
    CHECK_THROWS_WITH(program->run("1\n", sharing(Sharing::nothing)),
                      has("cannot run") && has("a script needs a #! line"));
}

}  // namespace tilesmith::test
