#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/tools/commands/catalog_support.hpp"

namespace tilesmith::test {
namespace {

const std::string two_block4_examples =
    "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n6 6\nTTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n";

}  // namespace

TEST_CASE("solve: one answer a line, from files and standard input in turn, and no catalog") {
    Sandbox box;
    box.write("two.txt", two_block4_examples);
    CHECK(box.output("tilesmith solve block4 two.txt - two.txt", "AA\nAA") == "14\n15\n4\n14\n15\n");
    CHECK(box.output("tilesmith solve block4 --square 3", "3 4\nAAAB\nAAAB\nAAAB\n") == "9\n");
    CHECK_FALSE(box.exists("tilesmith.db"));
}

TEST_CASE("solve: the answers before a bad board are printed, and none after it, for any --jobs") {
    Sandbox box;
    const std::string good = repeated_text(two_block4_examples, 1500);
    const auto [bad, message] = GENERATE(table<std::string, std::string>(
        {{"2 2\nAA\nA\n", "many.txt:18003: line 18003 has 1 cell, not 2"},
         {"2 2\nAA\nAA\n5\n", "many.txt:18001: the file says 5, but the answer is 4"}}));
    box.write("many.txt", good + bad + good);
    for (const int jobs : {1, 3}) {
        const Result result = box.run(fmt::format("tilesmith solve block4 many.txt --jobs {}", jobs));
        CHECK(result.status == 1);
        CHECK(result.out == repeated_text("14\n15\n", 1500));
        CHECK(result.err == "error: " + message + '\n');
    }
}

TEST_CASE("solve: an IMPOSSIBLE board says what is stuck") {
    Sandbox box;
    const std::string board = "2 4\nABCC\nBA..\n";
    const Result plain = box.run("tilesmith solve sichuan", board);
    CHECK(plain.status == 0);
    CHECK(plain.out == "IMPOSSIBLE\n");
    CHECK(plain.err == "stdin:1: stuck: A at (1,1) (2,2); B at (1,2) (2,1)\n");
    const auto record = nlohmann::json::parse(box.output("tilesmith solve sichuan --format jsonl", board));
    CHECK(record.at("stuck_tiles") == "AB");
    CHECK(record.at("stuck").size() == 4);
    CHECK_THAT(box.run("tilesmith solve sichuan", repeated_text(board, 103)).err, has("and 3 more IMPOSSIBLE"));
}

TEST_CASE("solve: --steps shows the play as text, JSON or a picture") {
    Sandbox box;
    const std::string board = "2 2\nA.\n*A\n";
    const std::string text = box.output("tilesmith solve sichuan --steps", board);
    CHECK_THAT(text, has("(1,1)") && has("(1,2)") && has("(2,2)"));
    CHECK(lines_of(text).back() == "A");
    const auto record = nlohmann::json::parse(box.output("tilesmith solve sichuan --steps --format jsonl", board));
    CHECK(record.at("steps").at(0).at("paths").dump() == "[[[1,1],[1,2],[2,2]]]");
    CHECK_THAT(box.output("tilesmith solve sichuan --steps --format svg", board), has("</svg>"));
    CHECK(box.run("tilesmith solve sichuan --steps --format csv", board).status == 2);
    CHECK_THAT(box.run("tilesmith solve sichuan --format svg", board + board).err, has("stdin:4: a second board"));
}

TEST_CASE("solve: it reads its own output, rules included") {
    Sandbox box;
    const std::string format = GENERATE("jsonl", "jsonl --steps", "csv");
    const std::string boards = "2 2\nAB\nBA\n2 1\nA\nA\n1 4\n*A.A\n";
    box.output("tilesmith solve sichuan --turns 3 --outside >out --format " + format, boards);
    CHECK(box.output("tilesmith solve sichuan out") == "AB\nA\nA\n");
    CHECK(box.output("tilesmith solve sichuan out --format text") == boards);
    CHECK_THAT(box.run("tilesmith solve sichuan out --turns 1").err, has("its rule 'turns' is 3, not 1"));
    CHECK_THAT(box.run("tilesmith solve block4 out").err, has("this is for sichuan, not block4"));
}

TEST_CASE("solve: each board is answered while the next has yet to come") {
    Sandbox box;
    CHECK(box.output(R"(coproc tilesmith solve block4
                        for board in '2 2\nAA\nAA\n' '2, 3, [AAA, AAA]\n' '{"board": ["AB", "AB"]}\n'; do
                            printf "$board" >&"${COPROC[1]}"
                            read -r answer <&"${COPROC[0]}" && echo "$answer"
                        done)") == "4\n6\n0\n");
}

TEST_CASE("solve: trouble with a file or with the output has its exit status") {
    Sandbox box;
    box.write("many.txt", repeated_text(two_block4_examples, 30'000));
    CHECK(box.run("tilesmith solve block4 absent.txt").status == 1);
    CHECK_THAT(box.run("tilesmith solve block4 .").err, has(". is a folder"));
    CHECK(box.run("tilesmith solve block4 many.txt >/dev/full").status == 3);
    const Result closed = box.run("tilesmith solve block4 many.txt | head -1");
    CHECK(closed.status == 0);
    CHECK(closed.out + closed.err == "14\n");
}

TEST_CASE("input: a line without end is refused by every command that reads") {
    Sandbox box;
    const std::string command = GENERATE("solve", "validate", "import", "audit");
    const Result result = box.run(fmt::format("tilesmith {} block4 - < <(tr '\\0' 7 </dev/zero)", command));
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("stdin:1:"));
    CHECK(result.err.size() < 400);
}

TEST_CASE("validate: every file is checked, and each bad one is named") {
    Sandbox box;
    box.write("good.in", "2 2\nAB\nBA\n");
    box.write("windows.in", "2 2\r\nAB\r\nBA\r\n");
    box.write("tall.in", "31 2\n" + repeated_text("AB\n", 31));
    CHECK(box.output("tilesmith validate block4 good.in").empty());
    CHECK(box.run("tilesmith validate block4 --max-side 31 <tall.in").status == 0);
    const Result result = box.run("tilesmith validate block4 windows.in absent.in good.in tall.in");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("windows.in:1:4: ") && has("absent.in") && has("tall.in:1:1: ") && has("3 of 4 files"));
}

}  // namespace tilesmith::test
