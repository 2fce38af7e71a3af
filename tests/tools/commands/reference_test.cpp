#include "tests/tools/commands/folder_support.hpp"

namespace tilesmith::test {
namespace {

const std::string full_board = "2 2\nAA\nAA\n";

/// Puts a script in front of a compiler. It runs before the real one, and may change the arguments.
void wrap_compiler(Sandbox& box, const std::string& compiler, const std::string& script) {
    box.write("bin/" + compiler, fmt::format("#!/bin/bash\n{}\nPATH=${{PATH#*:}} exec {} \"$@\"\n", script, compiler));
    box.output("chmod +x bin/" + compiler);
}

const std::string with_own_tools = "export PATH=$PWD/bin:$PATH XDG_CACHE_HOME=$PWD/cache; ";

}  // namespace

TEST_CASE("references: no command gives the answer of one that is undefined or random") {
    const auto [ending, said] = GENERATE(table<std::string, std::string>({
        {R"(printf("%d\n", 2147483644 + count);})", "undefined behaviour"},
        {R"(srand(time(0)); printf("%d\n", count < 4 ? count : rand());})", "gives two answers"},
        {"#ifdef TILESMITH\ncount += count / 4;\n#endif\nprintf(\"%d\\n\", count);}", "with TILESMITH defined"},
    }));
    Sandbox box;
    write_small_problem(box, "solution.c", c_counting_tiles + ending);
    box.write("zero.py", "print(open(0).read().count('A') % 4)");
    for (const std::string command :
         {"solve ./p", "generate ./p --rows 4 --cols 4 --count 20 --seed 1 --stdout", "hack ./p zero.py --seed 1"}) {
        const Result result = box.run("tilesmith " + command, full_board);
        CAPTURE(command);
        CHECK(result.status == 1);
        CHECK(result.out.empty());
        CHECK_THAT(result.err, has(said));
    }
}

TEST_CASE("references: one that fails on the smallest input or in a thread answers nothing") {
    Sandbox box;
    write_small_problem(box, "solution.py", "rows = open(0).read().split()[2:]\nprint(rows[1])\n");
    CHECK_THAT(box.run("tilesmith solve ./p", full_board).err, has("IndexError") && has("1 1\n"));
    box.write("p/solution.py", "import threading\nthreading.Thread(target=lambda: print(1 // 0)).start()\n");
    CHECK_THAT(box.run("tilesmith solve ./p", full_board).err, has("did not catch an exception"));
}

TEST_CASE("references: the order of a Python set is no answer") {
    Sandbox box;
    write_small_problem(box, "solution.py", "print(*set(open(0).read().split()))\n");
    CHECK_THAT(box.run("tilesmith solve ./p", "4 2\nAA\nAB\nBA\nBB\n").err, has("gives two answers"));
}

TEST_CASE("references: a package's single file does what the reference and its headers do") {
    Sandbox box;
    write_small_problem(box, "solution.c", R"(#ifdef LOCAL
#include "bonus.h"
#endif
#include "bonus.h"
#include "bonus.h"
/*
#include "secret.h"
*/
)" + c_counting_tiles + "#include \"double.h\"\n#include \"double.h\"\nprintf(\"%d\\n\", count + bonus);}");
    box.write("p/bonus.h", "#pragma once\nint bonus = 100;\n");
    box.write("p/double.h", "count *= 2;\n");
    box.write("p/secret.h", "hidden");
    box.output("tilesmith suite ./p --effort 1 --cases 3 --seed 1 --to domjudge --out made");
    CHECK(box.output("gcc made/submissions/accepted/solution.c && ./a.out", full_board) == "116\n");
    CHECK_THAT(box.read("made/submissions/accepted/solution.c"), !has("hidden"));
}

TEST_CASE("references: a stored answer that is wrong stops every command that may run the reference") {
    Sandbox box;
    write_small_problem(box, "solution.py",
                        python_counting_tiles + "import os\nprint(count + len(os.environ.get('SLIP', '')))\n");
    box.output("SLIP=x tilesmith generate ./p --count 2 --seed 1 --set old");
    for (const std::string command :
         {"export ./p --set old --out made", "judge --set old p/solution.py --trust",
          "hack --set old p/solution.py --trust", "report --set old --trust --out page.html"})
        CHECK_THAT(box.run("tilesmith " + command).err, has("the stored answer to"));
}

TEST_CASE("references: an answer is what was printed, even if tilesmith has such a word of its own") {
    Sandbox box;
    write_small_problem(box, "solution.py",
                        python_counting_tiles + "print('UNKNOWN' if count else '(crashes)\\x1e')\n");
    CHECK(box.output("tilesmith solve ./p", full_board) == "UNKNOWN\n");
    box.output(quick_suite);
    CHECK(box.output("sort -u cases/*.out") == "(crashes)\x1e\nUNKNOWN\n");
}

TEST_CASE("references: one that keeps a file of its own gets the answers of fresh runs, and mutants") {
    Sandbox box;
    write_small_problem(
        box, "solution.py",
        python_counting_tiles + "print(count + 1, file=open('seen', 'a'))\nprint(open('seen').read())\n");
    CHECK_THAT(box.run(quick_suite).err, has("Catches") && !has("warning: p/solution.py"));
    box.output("for input in cases/*.in; do echo $(($(tr -cd A <$input | wc -c) + 1)) | cmp - ${input%.in}.out; done");
}

TEST_CASE("references: a check that cannot be made is named, and a weaker one takes its place") {
    Sandbox box;
    write_small_problem(box, "solution.c",
                        c_counting_tiles + R"(printf("%d\n", count < 12 ? count : 2147483644 + count);})");
    const std::string overflowing = "3 4\nAAAA\nAAAA\nAAAA\n";
    SECTION("AddressSanitizer cannot start") {
        // Under the sanitizers, tilesmith itself could not start with such a limit.
        wrap_compiler(
            box, "g++",
            R"([[ $* != *sanitize=address* ]] || { printf '#!/bin/sh\necho no room >&2; exit 1' >out/program; exit; })");
        CHECK_THAT(box.run(with_own_tools + "tilesmith solve ./p", overflowing).err,
                   has("not checked for a wrong use of memory") && has("no room") && has("signed integer overflow"));
    }
    SECTION("the sanitizers have no libraries") {
        wrap_compiler(box, "g++", "[[ $* != *sanitize=* || $* == *trap* ]] || { echo error: no libraries; exit 1; }");
        CHECK_THAT(box.run(with_own_tools + "tilesmith solve ./p", overflowing).err,
                   has("no libraries") && has("has undefined behaviour"));
    }
    SECTION("the compiler has no sanitizers, and cannot count steps") {
        wrap_compiler(box, "gcc", "[[ $* != *sanitize* ]] || { echo error: unknown option; exit 1; }");
        const Result result = box.run(with_own_tools + quick_suite);
        CHECK(result.status == 0);
        CHECK_THAT(result.err, has("not checked for any undefined behaviour") && has("cannot follow the branches") &&
                                   has("has no mutants") && has("unknown option"));
    }
}

TEST_CASE("the compile cache: a second run compiles nothing, unless something that the compiler read has changed") {
    Sandbox box;
    write_small_problem(
        box, "solution.c", "#include <bonus.h>\n" + c_counting_tiles + R"(printf("%d\n", count + BONUS + EXTRA);})",
        R"("solutions": [{"file": "wrong.c", "expect": "WA"}], "validator": "valid.c", "checker": "check.c",)");
    box.write("p/wrong.c", "#include <stdio.h>\nint main(void) { puts(\"0\"); }");
    box.write("p/valid.c", "#include <stdio.h>\nint main(void) { int rows; return scanf(\"%d\", &rows) != 1; }");
    box.write("p/check.c", R"(#include <stdio.h>
int number_in(char* path) { int number = -1; fscanf(fopen(path, "r"), "%d", &number); return number; }
int main(int count, char** paths) { return number_in(paths[2]) != number_in(paths[3]); })");
    box.write("with space/bonus.h", "#define BONUS 10\n");
    box.write("first/other.h", "");
    box.write("flags", "-DEXTRA=100");
    for (const std::string compiler : {"gcc", "g++"})
        wrap_compiler(
            box, compiler,
            fmt::format("[[ $* != *out/* ]] || echo >>{0}/compiled\nset -- $(<{0}/flags) \"$@\"", box.path().string()));
    const std::string setting = with_own_tools + "export CPATH=$PWD/first:$PWD/'with space'; rm -f compiled; ";
    const auto answer = [&] { return box.output(setting + "tilesmith solve ./p", full_board); };

    box.output(setting + quick_suite);
    CHECK(box.exists("compiled"));
    box.output(setting + quick_suite);
    CHECK_FALSE(box.exists("compiled"));

    box.output(
        "for entry in cache/tilesmith/*; do printf XXXX | dd of=$entry bs=1 seek=900 conv=notrunc status=none; done");
    CHECK(answer() == "114\n");
    CHECK(box.exists("compiled"));
    box.write("with space/bonus.h", "#define BONUS 20\n");
    CHECK(answer() == "124\n");
    box.write("flags", "-DEXTRA=200");
    CHECK(answer() == "224\n");
    box.write("first/bonus.h", "#define BONUS 30\n");
    CHECK(answer() == "234\n");
}

TEST_CASE("generate: boards that are printed as text need no score, so no mutants are compiled") {
    Sandbox box;
    write_small_problem(box, "solution.c", c_counting_tiles + R"(printf("%d\n", count);})");
    for (const std::string compiler : {"gcc", "g++"})
        wrap_compiler(box, compiler, fmt::format("[[ $* != *out/* ]] || echo >>{}/compiled", box.path().string()));
    const std::string generate = with_own_tools + "rm -f compiled; tilesmith generate ./p --seed 1 --stdout --format ";
    box.output(generate + "text");
    box.output(generate + "jsonl");
    CHECK(box.exists("compiled"));
}

TEST_CASE("references: a compile error in a listed solution is placed in its own file") {
    Sandbox box;
    write_small_problem(box, "solution.py", python_counting_tiles + "print(count)\n",
                        R"("solutions": [{"file": "other.c", "expect": "WA"}],)");
    box.write("p/other.c", "int main(void) {\nreturn lost; }");
    CHECK_THAT(box.run(quick_suite).err, has("other.c does not compile: other.c:2:"));
}

}  // namespace tilesmith::test
