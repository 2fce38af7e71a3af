#include "tests/tools/commands/catalog_support.hpp"

namespace tilesmith::test {
namespace {

/// Runs a command whose standard output is a pipe that nobody reads any more.
Result run_unread(Sandbox& box, const std::string& command) {
    return box.run("exec 3> >(true); wait $!; tilesmith " + command + " >&3");
}

}  // namespace

TEST_CASE("promises: when nobody reads, the work is still done and a failure is still one") {
    Sandbox box;
    CHECK(run_unread(box, "suite sichuan --max-side 5 --cases 6 --seed 1 --out x").status == 0);
    CHECK(box.exists("x/06.in"));
    box.write("wrong.sh", "#!/bin/sh\necho no\n");
    box.output("chmod +x wrong.sh");
    CHECK(run_unread(box, "judge x wrong.sh").status == 1);
    box.output("yes $'1 2\\nAA' | head -n 100000 > many.txt; printf '1 2\\nAB\\n' >> many.txt");
    CHECK(run_unread(box, "solve sichuan many.txt").status == 1);
    const Result listed = run_unread(box, "query");
    CHECK(listed.status == 0);
    CHECK(listed.err.empty());
}

TEST_CASE("promises: a name that we chose, or that another version took, moves out of the way") {
    Sandbox box;
    const std::string suite = "tilesmith suite sichuan --max-side 5 --seed 1 --out x --force ";
    box.output(suite + "--cases 6");
    CHECK_THAT(box.run(suite + "--cases 7").err, has("had another set 'sichuan-1', which is now 'sichuan-1-2'"));

    box.output(suite + "--cases 6 --set mine");
    check_refused(box, suite + "--cases 7 --set mine", 1, "already has a set 'mine'");
    box.output("sqlite3 tilesmith.db 'UPDATE stored_sets SET stored_by = NULL'");
    box.output(suite + "--cases 7 --set mine");
    CHECK(ask(box, "SELECT name, cases FROM sets ORDER BY 1") == "mine,7 mine-2,6 sichuan-1,7 sichuan-1-2,6");
}

TEST_CASE("promises: two catalogs that are merged both ways settle") {
    Sandbox box;
    box.output("tilesmith import block4 - --set s --db a.db", "2 2\nAA\nAA\n");
    box.output("tilesmith import block4 - --set s --db b.db", "2 2\nAB\nAA\n");
    box.output("for _ in 1 2 3 4; do tilesmith merge a.db --db b.db && tilesmith merge b.db --db a.db; done");
    for (const char* const catalog : {"a.db", "b.db"})
        CHECK(ask(box, "SELECT name FROM sets ORDER BY 1", catalog) == "s s-2");
}

TEST_CASE("promises: a set that is deleted while it is listed is an error") {
    Sandbox box;
    box.output("tilesmith generate block4 --method random --rows 9 --cols 9 --count 3000 --seed 1 --set s");
    check_refused(box,
                  "set -o pipefail; tilesmith set show s --format text | "
                  "{ read -r _; tilesmith set delete s; tilesmith remove --all; cat > /dev/null; }",
                  1, "another program changed the set");
}

TEST_CASE("command line: words stand where people put them") {
    Sandbox box;
    store_examples(box);
    box.output("mv tilesmith.db other.db");
    const std::string id = ask(box, "SELECT id FROM boards WHERE answer = 15", "other.db");
    CHECK(answers_of(box, "--db other.db -q query --id " + id + " block4") == "15");
    box.output("tilesmith tag keep " + id +
               " --db other.db && tilesmith export -o out block4 --tag keep --db other.db");
    CHECK(box.read("out/01.out") == "15\n");
    CHECK(box.output("tilesmith -V") == box.output("tilesmith --version"));
    check_refused(box, "tilesmith generate sichuan --out f", 2, "--stdout > FILE");
    CHECK_THAT(box.run("tilesmith generate block4 --stdout --quiet").err, has("Using --seed "));
    CHECK_THAT(box.run("tilesmith import block4 -", "2 2\nA?\nAA\n").err, !has("--skip-bad"));
}

}  // namespace tilesmith::test
