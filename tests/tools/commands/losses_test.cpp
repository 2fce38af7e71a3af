#include "tests/tools/commands/contest_support.hpp"
#include "tests/tools/commands/rows_problem.hpp"

namespace tilesmith::test {
namespace {

int time_limit_in(const Sandbox& box, const std::string& package) {
    return Json::parse(box.read(package + "/manifest.json"))["limits"]["time_ms"];
}

}  // namespace

TEST_CASE("losses: a suite keeps the cases that were added or edited by hand") {
    Sandbox box;
    const std::string suite = "tilesmith suite block4 --cases 4 --set s --replace --force --out out ";
    box.output(suite + "--max-side 6 --seed 1");
    box.output("tilesmith set add s - --note mine && tilesmith set edit s 4 --note noted", "QQZZZ/QQZZZ");
    const std::string notes = "SELECT id, purpose FROM set_cases WHERE purpose IN ('mine', 'noted') ORDER BY 2";
    const std::string before = ask(box, notes);
    box.output(suite + "--max-side 6 --seed 2 && " + suite + "--max-side 6 --seed 3");
    CHECK(ask(box, notes) == before);
    CHECK(ask(box, "SELECT name FROM sets") == "s");
    CHECK_THAT(box.output("cat out/*.in"), has("QQZZZ"));
    check_refused(box, suite + "--max-side 4 --seed 1", 1, "was put there by hand, and does not fit");
}

TEST_CASE("losses: a set that cannot pass its hand work on is moved aside by --replace") {
    const std::string edit = GENERATE("echo QQ/QQ | tilesmith set add s -", "tilesmith set edit s --title Mine");
    Sandbox box;
    const std::string generate = "tilesmith generate block4 --set s --replace --seed ";
    box.output(generate + "1 && " + generate + "2 && " + edit);
    CHECK_THAT(box.run(generate + "3").err, has("which is now 's-2'"));
}

TEST_CASE("losses: a kept case gets its answer from the edited reference") {
    Sandbox box;
    write_rows_problem(box);
    box.output(rows_suite + "--out out && tilesmith set add s - --game ./p --note mine", "6\nABBBAB\n");
    box.output("sed -i \"s/'A'/'B'/\" p/a.py && " + rows_suite + "--out out --force --replace");
    CHECK(ask(box, "SELECT answer FROM set_cases JOIN problem_p USING (id) WHERE purpose = 'mine'") == "4");
}

TEST_CASE("losses: an export is never behind its problem's folder") {
    Sandbox box;
    write_rows_problem(box, R"("limits": {"time_ms": 1000},)");
    import_rows_set(box);
    box.output("tilesmith set add own --set s && tilesmith set edit own --time-limit 7");
    box.output("sed -i s/1000/3000/ p/problem.json && echo 'The new story.' > p/s.md");
    check_refused(box, "tilesmith export --set s --out out", 1, "./p has changed");
    check_refused(box, "cd cases && tilesmith export p --db ../tilesmith.db --out out", 1, "../p has changed");

    box.output("tilesmith export p@ --set s --to dmoj --out old && tilesmith export ./p --set s --to dmoj --out new");
    CHECK_THAT(box.read("old/statement.md"), has("old story"));
    CHECK(time_limit_in(box, "old") == 1000);
    CHECK_THAT(box.read("new/statement.md"), has("new story"));
    CHECK(time_limit_in(box, "new") == 3000);

    // Storing anything from the folder brings the catalog's copy up to date, and the sets with it.
    box.output("tilesmith import ./p cases && tilesmith export --set s --to dmoj --out later");
    CHECK(box.read("later/manifest.json") == box.read("new/manifest.json"));
    CHECK(ask(box, "SELECT time_ms FROM sets ORDER BY name") == "7000 3000");
    check_refused(box, "echo 'pass' >> p/a.py && tilesmith export ./p --set s --out out", 1, "programs or the input");
}

TEST_CASE("losses: a comment or one more listed solution makes no new version, but a changed string does") {
    Sandbox box;
    write_rows_problem(box);
    box.write("p/a.py", box.read("p/a.py") + "unused = '# one'\n");
    import_rows_set(box);
    const std::string versions = "SELECT fingerprint FROM problems";
    const std::string first = ask(box, versions);
    box.output("tilesmith query ./p --sort catches");

    box.write("p/a.py", "# It counts.\n\n" + box.read("p/a.py") + "    # The end.\n");
    box.output(R"(sed -i '1s/{/{"solutions": [{"file": "zero.py", "expect": "WA"}],/' p/problem.json)");
    CHECK(box.output("tilesmith query ./p --kills zero.py --count") == "2\n");
    box.output("tilesmith export ./p --set s --out out --with-sources && tilesmith import ./p cases");
    box.output("tilesmith import ./out");
    CHECK_THAT(box.read("out/manifest.json"), has("It counts.") && has("zero.py"));
    CHECK(ask(box, versions) == first);
    box.output("tilesmith check --trust");

    box.output("sed -i 's/# one/# two/' p/a.py && tilesmith import ./p cases");
    CHECK(ask(box, "SELECT count(*) FROM problems") == "2");
}

TEST_CASE("losses: importing an old package changes nothing that was there") {
    Sandbox box;
    write_rows_problem(box);
    import_rows_set(box);
    box.output("tilesmith export --set s --out first --with-sources");
    box.output("sed -i \"s/'A'/'B'/\" p/a.py && tilesmith import ./p cases --set s --replace");
    box.output("tilesmith export --set s --out second --with-sources");
    box.output("echo 'The new story.' > p/s.md && tilesmith import ./p cases && rm -r p");
    const std::string current = "SELECT fingerprint FROM problems WHERE is_current";
    const std::string before = ask(box, current);
    for (const std::string words : {"first", "second", "first --trust", "second --trust"}) {
        box.output("tilesmith import " + words + " && tilesmith export --set s --to dmoj --out out");
        CHECK(ask(box, current) == before);
        CHECK_THAT(box.read("out/statement.md"), has("new story"));
    }
    check_refused(box, "tilesmith import first --set s", 1, "already has a set 's'");
}

TEST_CASE("losses: a set remembers what its solutions got") {
    Sandbox box;
    write_rows_problem(box, R"("solutions": [{"file": "zero.py", "expect": "RE"}],)");
    const Result suite = box.run(rows_suite + "--to kattis --out first");
    CHECK(suite.status == 1);
    CHECK_THAT(suite.err, has("do not upload it yet") && !has("ready for"));
    box.output("rm -r p && tilesmith set move s 3 2 && tilesmith merge tilesmith.db --db other.db");
    CHECK_THAT(box.run("tilesmith export --set s --db other.db --to kattis --out later").err,
               has("zero.py is listed with") && !has("ready for"));
    CHECK(box.exists("later/submissions/wrong_answer/zero.py"));
    CHECK_THAT(box.run("tilesmith export --set s --to kattis --out other --time-limit 9").err,
               has("zero.py is filed by its earlier verdicts"));
}

TEST_CASE("losses: a fresh answer that differs from the stored one is an error that names the board") {
    Sandbox box;
    write_rows_problem(box);
    import_rows_set(box);
    box.output("tilesmith export --set s --out pack && cp tilesmith.db right.db");
    const std::string id = ask(box, "SELECT id FROM problem_p WHERE answer = 1");
    box.output(
        "table=$(sqlite3 tilesmith.db \"SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE "
        "'%_tokens%'\") && sqlite3 tilesmith.db \"UPDATE '$table' SET answer = 5 WHERE answer = 1\"");
    for (const std::string& command :
         std::vector<std::string>{"tilesmith import ./p cases", "tilesmith import pack", "tilesmith merge right.db",
                                  "tilesmith set add other p/1.in --game ./p", rows_suite + "--replace --out out",
                                  "tilesmith generate ./p --cols 2 --count 4 --seed 1"})
        check_refused(box, command, 1, "board " + id + " has the answer '5' in tilesmith.db, but now comes with '1'");
    CHECK_THAT(box.run("tilesmith check").err, has("but not the answers of") && !has("is sound"));
    CHECK_THAT(box.run("tilesmith check --trust").out, has(id));
}

}  // namespace tilesmith::test
