#include "tests/tools/commands/catalog_support.hpp"

namespace tilesmith::test {
namespace {

/// Two cases of sichuan with two turns. With one turn, the first would be IMPOSSIBLE. No catalog is left.
void export_pairs(Sandbox& box, const std::string& path) {
    box.output("tilesmith import sichuan - --turns 2 --max-side 4 --set s", "2 3\nA*A\n...\n1 2\nBB\n");
    box.output("tilesmith export --set s --title Pairs --out " + path + " && rm tilesmith.db");
}

}  // namespace

TEST_CASE("package operand: an exported set stands for its game, its rules and its cases") {
    const std::string path = GENERATE("a", "./a", "a.zip");
    Sandbox box;
    export_pairs(box, path);
    CHECK_THAT(box.run("tilesmith audit " + path).err, has("Audited 2 cases of sichuan --turns 2 in " + path));
    CHECK(box.output("tilesmith solve " + path, "2 3\nC*C\n...\n") == "C\n");
    CHECK(answers_of(box, "query " + path) == "A B");
    CHECK(answers_of(box, "query --rows 1 " + path) == "B");
    CHECK_THAT(box.run("tilesmith report " + path + " --out r.html").err, has("charts of 2 boards"));
    CHECK_THAT(box.read("r.html"), has(R"("title":"Pairs")"));
    box.output("tilesmith export " + path + " --to oj --out b");
    CHECK(answers_of(box, "query b") == "A B");
    CHECK_FALSE(box.exists("tilesmith.db"));

    box.output("tilesmith import " + path + " --set once && tilesmith import " + path + " " + path + " --set twice");
    CHECK(ask(box, "SELECT cases FROM sets") == "2 2");
}

TEST_CASE("package operand: hack keeps to the package's rules and limits") {
    Sandbox box;
    export_pairs(box, "a");
    box.write("wrong.sh", "#!/bin/sh\necho IMPOSSIBLE\n");
    box.output("chmod +x wrong.sh");
    const Result found = box.run("tilesmith hack a wrong.sh --seed 1 --rows 4 --cols 4");
    CHECK(found.status == 1);
    CHECK(found.out.starts_with("4 4\n"));
    check_refused(box, "tilesmith hack a wrong.sh --seed 1 --rows 5", 1, "--rows");
    check_refused(box, "tilesmith hack a wrong.sh --turns 1", 2, "a is a set of sichuan --turns 2");
}

TEST_CASE("package operand: a tag keeps its meaning, and a folder with no manifest still needs its game") {
    Sandbox box;
    export_pairs(box, "a");
    store_examples(box);
    box.output("tilesmith tag a --all");
    CHECK(ask(box, "SELECT tag, count(*) FROM tags") == "a,5");
    check_refused(box, "tilesmith remove ./a", 2, "no boards are selected");
    box.output("rm a/manifest.json");
    check_refused(box, "tilesmith audit a", 2, "name one with --solution, or give a game");
}

TEST_CASE("package operand: a problem's package is reported without running its code") {
    Sandbox box;
    box.output("mkdir p");
    box.write("p/a.sh", "#!/bin/sh\ntouch " + box.path("ran").string() + "\necho 7\n");
    box.write("p/problem.json", R"({"solution": "a.sh", "input": {"values": {"rows": "1..3", "cols": "1..3"},
        "header": ["rows", "cols"], "tiles": "A-B"}})");
    box.output("chmod +x p/a.sh && tilesmith import ./p - --set s", "1 2\nAB\n");
    box.output("tilesmith export --set s --out a.zip --with-sources && rm -r tilesmith.db p ran");
    CHECK(answers_of(box, "query a.zip") == "7");
    box.output("tilesmith report a.zip --out r.html");
    CHECK_THAT(box.run("tilesmith audit a.zip").err, has("Audited 1 case of p"));
    box.write("wrong.sh", "#!/bin/sh\necho 8\n");
    check_refused(box, "chmod +x wrong.sh && tilesmith hack a.zip wrong.sh --seed 1", 1, "--trust");
    CHECK_FALSE(box.exists("ran"));
    CHECK_THAT(box.run("tilesmith hack a.zip wrong.sh --seed 1 --trust").err, has("expected 7, got 8"));
}

TEST_CASE("set show: the largest size follows the limits on rows and on columns") {
    Sandbox box;
    box.output("tilesmith suite sichuan --rows ..3 --cols ..4 --cases 5 --seed 1 --set s --out x");
    CHECK_THAT(box.output("tilesmith set show s"), has("sichuan, up to 3×4,"));
}

TEST_CASE("audit: a statement is for the new cases, so it needs --out") {
    Sandbox box;
    check_refused(box, "tilesmith audit block4 cases --statement s.md", 2, "--statement is about the new cases");
}

}  // namespace tilesmith::test
