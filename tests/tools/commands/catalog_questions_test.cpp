#include <fmt/format.h>
#include <filesystem>

#include "tests/tools/commands/catalog_support.hpp"

namespace tilesmith::test {
namespace {

namespace fs = std::filesystem;

std::string count_of(Sandbox& box, const std::string& selection) {
    return lines_of(box.output("tilesmith query --count " + selection)).at(0);
}

/// One row of letters per board, and the answer is the number of runs in it.
void write_runs_problem(Sandbox& box, const std::string& more_keys = "") {
    box.output("mkdir -p runs");
    box.write("runs/problem.json", R"({"solution": "a.py", )" + more_keys + R"(
        "solutions": [{"file": "stale.py", "expect": "WA"}],
        "input": {"values": {"rows": 1, "cols": "1..5"}, "header": ["cols"], "tiles": "A-C", "boards": {"count": "1..3"}}})");
    const std::string program =
        "last = ''\nfor _ in range(int(input())):\n    input()\n    runs = 0\n{}"
        "    for tile in input():\n        runs += tile != last\n        last = tile\n    print(runs)\n";
    box.write("runs/a.py", fmt::format(fmt::runtime(program), "    last = ''\n"));
    box.write("runs/stale.py", fmt::format(fmt::runtime(program), ""));
}

}  // namespace

TEST_CASE("kills: it tries only the selected boards, when first asked, and keeps what it finds") {
    Sandbox box;
    store_examples(box);
    CHECK(ask(box, "SELECT count(*) FROM trials") == "0");
    CHECK(answers_of(box, "query --kills one-round --rows 4") == "14");
    CHECK(ask(box, "SELECT answer FROM trials JOIN boards USING (id)") == "14");
    CHECK(answers_of(box, "query --kills one-round") == "14 15");
    CHECK(ask(box, "SELECT answer FROM catches JOIN boards USING (id) WHERE fault = 'one-round' ORDER BY 1") ==
          "14 15");

    box.output("tilesmith import block4 -", "4 2\nAA\nBB\nBB\nAA\n");
    CHECK(answers_of(box, "query block4 --kills one-round") == "14 15 8");
    CHECK(answers_of(box, "query block4 --sort catches --limit 1") == "0");
    box.output("tilesmith tag deep --kills one-round && tilesmith remove --kills one-round --rows 6");
    CHECK(answers_of(box, "query --tag deep") == "14 8");
    box.output("tilesmith check");

    check_refused(box, "tilesmith query block4 --kills one-rond", 2, "did you mean 'one-round'");
    check_refused(box, "tilesmith export --kills x-means-empty --out a", 1, "no board passes --kills x-means-empty");
}

TEST_CASE("kills: results of another version's models are not believed") {
    Sandbox box;
    store_examples(box);
    box.output("tilesmith query --sort catches && sqlite3 tilesmith.db 'DELETE FROM stored_catches'");
    CHECK(count_of(box, "--kills one-round") == "0");
    box.output(R"(sqlite3 tilesmith.db "UPDATE stored_trial_marks SET models = '0.9.0'")");
    CHECK(count_of(box, "--kills one-round") == "2");
}

TEST_CASE("kills: a fault about limits follows the set's") {
    Sandbox box;
    store_examples(box);
    box.output("tilesmith set add s --game block4 --limit 3 && tilesmith set edit s --max-side 6");
    CHECK(answers_of(box, "query --set s --kills rows-array-short") == "15");
    CHECK(answers_of(box, "query --kills rows-array-short").empty());
}

TEST_CASE("questions: a released or read-only catalog answers, and stays as it is") {
    Sandbox box;
    fs::copy_file(source_file("tests/db/fixtures/version-1.db"), box.path("tilesmith.db"));
    fs::permissions(box.path("tilesmith.db"), fs::perms::owner_all);
    if (GENERATE(false, true)) {
        box.output("tilesmith tag migrated --all");
        CHECK(box.output("sqlite3 tilesmith.db 'SELECT count(DISTINCT twin_key) FROM boards'") == "6\n");
        fs::permissions(box.path("tilesmith.db"), fs::perms::owner_read);
    }
    const std::string before = box.read("tilesmith.db");
    CHECK(answers_of(box, "query --kills one-round") == "14 15");
    CHECK(count_of(box, "--distinct") == "6");
    CHECK(answers_of(box, "query block4 --cover") == "14 15 4");
    CHECK(ask(box, "SELECT count(DISTINCT twin_key) FROM boards") == "6");
    CHECK(box.read("tilesmith.db") == before);
}

TEST_CASE("kills: a board that is too large to try is not said to catch nothing") {
    Sandbox box;
    store_examples(box);
    box.output("tilesmith query --sort catches --quiet");
    // As a trial of a huge board ends, which would take this test many seconds.
    box.output(R"(sqlite3 tilesmith.db "UPDATE stored_catches SET is_caught = 0 WHERE board = 2;
                                        UPDATE stored_trials SET not_tried = catches, catches = NULL WHERE board = 2")");
    CHECK_THAT(box.run("tilesmith query --kills one-round").err,
               has("left out 1 board on which one-round was not tried"));
    CHECK(answers_of(box, "query block4 --sort catches") == "0 14 15");
    CHECK(answers_of(box, "query block4 --sort catches --desc") == "14 0 15");
    CHECK_THAT(box.run("tilesmith query block4 --rows 6 --cover").err, has("would take too long to try"));
}

TEST_CASE("cover: the few boards pass an audit as the many do, and what they miss is named") {
    Sandbox box;
    box.output("tilesmith generate block4 --rows 2..30 --cols 2..30 --count 150 --seed 1");
    const Result covering = box.run("tilesmith export --cover --out few");
    REQUIRE(covering.status == 0);
    box.output("tilesmith export --out many");
    const std::string holes = box.run("tilesmith audit block4 many --format csv | grep -v ^twin").out;
    CHECK(box.run("tilesmith audit block4 few --format csv").out == holes);
    CHECK(std::stoi(count_of(box, "--cover")) <= 15);
    const std::vector<std::string> survivors = lines_of(box.run("grep ^surviving | cut -d, -f2", holes).out);
    REQUIRE(!survivors.empty());
    for (const std::string& fault : survivors) CHECK_THAT(covering.err, has(fault));
    CHECK_THAT(box.run("tilesmith query --limit 7 --cover").err, has(" of 7 cases of block4"));
}

TEST_CASE("twins: --distinct, show, audit and the views agree on them") {
    Sandbox box;
    box.output("tilesmith import block4 - --set s", "3 3\nAAB\nAAC\nBBC\n3 3\nBBC\nAAC\nAAB\n3 3\nXQQ\nYQQ\nYXX\n");
    CHECK(box.output("tilesmith query --distinct --format text") == "3 3\nAAB\nAAC\nBBC\n3 3\nBBC\nAAC\nAAB\n");
    CHECK(box.output("tilesmith query --distinct --desc --limit 1 --format text") == "3 3\nXQQ\nYQQ\nYXX\n");
    CHECK(ask(box, "SELECT count(*) FROM block4 GROUP BY twin_key ORDER BY 1") == "1 2");
    CHECK_THAT(box.output("tilesmith show --set s 1"),
               has("twins    " + ask(box, "SELECT id FROM boards WHERE serial = 3") + "\n"));
    CHECK_THAT(box.output("tilesmith show --set s 02"), !has("twins"));
    CHECK_THAT(box.run("tilesmith export --set s --out s && tilesmith audit block4 s").out, has("03.in is a twin of"));
    check_refused(box, "tilesmith show --set s 4", 1, "the set 's' has 3 cases, so there is no case 4");
    check_refused(box, "tilesmith remove --distinct", 2, "add --all if that is meant");
}

TEST_CASE("shuffle: a seed gives one order, however the boards were stored") {
    Sandbox box;
    box.output("tilesmith generate block4 --rows 6..7 --cols 6 --count 40 --seed 1");
    box.output("tilesmith query --desc --format text | tilesmith import block4 - --db other.db");
    const auto listed = [&](const std::string& flags) { return box.output("tilesmith query --format text " + flags); };
    CHECK(listed("--shuffle --seed 5") == listed("--shuffle --seed 5 --db other.db"));
    CHECK(listed("--shuffle --seed 5").starts_with(listed("--shuffle --seed 5 --limit 3")));
    CHECK(listed("--shuffle --seed 5") != listed("--shuffle --seed 6"));
    CHECK(listed("--shuffle --seed 5 --sort rows") ==
          listed("--shuffle --seed 5 --rows 6") + listed("--shuffle --seed 5 --rows 7"));
    CHECK_THAT(box.run("tilesmith query --shuffle").err, has("Using --seed "));
    check_refused(box, "tilesmith query --seed 5", 2, "--seed needs --shuffle");
}

TEST_CASE("difficulty: ranges and lists serve as filters and as targets") {
    Sandbox box;
    for (const std::string band : {"easy", "medium", "hard", "expert"})
        box.output("tilesmith generate block4 --rows 12 --cols 12 --seed 1 --difficulty " + band);
    const auto bands_of = [&](const std::string& command) {
        return box.output("tilesmith " + command +
                          " --format jsonl | grep -o 'difficulty\":\"[a-z]*' | cut -d'\"' -f3 | sort -u | xargs");
    };
    CHECK(bands_of("query --difficulty hard..expert") == "expert hard\n");
    CHECK(bands_of("query --difficulty ..medium") == "easy medium\n");
    CHECK(bands_of("query --difficulty 'Expert, easy'") == "easy expert\n");
    CHECK(bands_of("query --difficulty easy,hard..") == "easy expert hard\n");
    CHECK(bands_of("generate block4 --difficulty easy,expert --count 30 --seed 1 --stdout") == "easy expert\n");
    check_refused(box, "tilesmith query --difficulty hard..easy", 2, "write easy..hard");
    check_refused(box, "tilesmith query --difficulty easy,hrad", 2, "did you mean 'hard'");
    box.output("tilesmith set add s --limit 1");
    check_refused(box, "tilesmith set edit s --group g --difficulty easy,hard", 2, "has a gap");
}

TEST_CASE("questions: a problem folder answers them too, about boards and about files of several") {
    Sandbox box;
    write_runs_problem(box);
    box.write("apart.in", "2\n2\nAB\n3\nAAC\n");
    box.write("joined.in", "2\n2\nAB\n3\nBCC\n");
    box.output("tilesmith set add s apart.in joined.in --game ./runs");
    check_refused(box, "tilesmith query runs --kills stale.py", 1, "--trust");
    CHECK(count_of(box, "./runs --kills stale.py") == "0");
    CHECK(box.output("tilesmith export ./runs --set s --kills stale.py --out o --quiet && cat o/01.in") ==
          box.read("joined.in"));
    CHECK(count_of(box, "--set s --kills stale.py") == "1");
    CHECK(
        box.output("tilesmith export --set s --cover --out c --quiet && cat c/*.in").ends_with(box.read("joined.in")));
    CHECK(box.output("tilesmith show --set s 2 --format text") == box.read("joined.in"));
    CHECK_THAT(box.output("tilesmith show --set s 2"), has("Board 2 of 2"));

    CHECK(count_of(box, "--distinct") == "3");
    write_runs_problem(box, R"("symmetries": ["relabel", "mirror"],)");
    box.output("tilesmith import ./runs apart.in");
    CHECK(count_of(box, "--distinct") == "2");
    write_runs_problem(box, R"("symmetries": ["rotate"],)");
    check_refused(box, "tilesmith query ./runs", 1, "symmetries[0]");
}

}  // namespace tilesmith::test
