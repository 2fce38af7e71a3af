#include "tests/tools/commands/contest_support.hpp"
#include "tests/tools/commands/rows_problem.hpp"

namespace tilesmith::test {

TEST_CASE("secrets: in every format, the manifest holds no program that the other files lack") {
    Sandbox box;
    write_rows_problem(box, R"("validator": "valid.py", "solutions": [{"file": "zero.py", "expect": "WA"}],)");
    import_rows_set(box);
    for (const std::string format : {"plain", "kattis", "kattis-2025", "domjudge", "polygon", "dmoj", "hydro", "qduoj",
                                     "cms", "hackerrank", "oj", "boj", "fps"}) {
        CAPTURE(format);
        box.output("rm -rf out && tilesmith export --set s --out out --to " + format);
        for (const std::string part : {"count('A')", "print(0)"})
            if (box.run("grep -rqF --exclude manifest.json \"" + part + "\" out").status != 0)
                CHECK_THAT(box.read("out/manifest.json"), !has(part));
        CHECK(answers_of(box, "query out") == "1 2");
    }
    box.output("tilesmith export --set s --to oj --out oj && tilesmith export --set s --to kattis --out kattis");
    CHECK(box.run("grep -r secret oj").status == 1);
    CHECK(box.output("tilesmith solve kattis --trust", "3\nAAA\n") == "3\n");
    box.output("tilesmith export --set s --to oj --out all --with-sources");
    CHECK(box.output("tilesmith solve all --trust", "3\nAAA\n") == "3\n");
}

TEST_CASE("secrets: only a whole set carries its seed and origins") {
    Sandbox box;
    write_rows_problem(box);
    box.output(rows_suite + "--out whole");
    CHECK(Json::parse(box.read("whole/manifest.json"))["seed"] == "987654");
    CHECK_THAT(box.read("whole/manifest.json"), has("--seed 987654"));
    box.output("tilesmith set add practice --set s --limit 2");
    for (const std::string selection : {"--set s --limit 2", "--set practice", "p"}) {
        CAPTURE(selection);
        box.output("tilesmith export --to kattis --force --out part " + selection);
        CHECK(box.run("grep -r 987654 part").status == 1);
    }
    box.output("tilesmith export --set s --limit 2 --out all --with-sources");
    CHECK_THAT(box.read("all/manifest.json"), has("--seed 987654"));
}

TEST_CASE("secrets: a package without programs is judged, stored and converted, and says what it cannot do") {
    Sandbox box;
    write_rows_problem(box);
    import_rows_set(box);
    box.output("tilesmith export --set s --out bare && tilesmith export --set s --out full --with-sources");
    box.output("mv p away && rm tilesmith.db");
    CHECK_THAT(box.run("tilesmith audit bare").out, has("survive: not checked"));
    box.output("tilesmith judge bare away/a.py && tilesmith report bare --out r.html");
    box.output(
        "tilesmith import bare --set s && tilesmith check --trust && tilesmith export --set s --to dmoj --out d");
    CHECK_THAT(box.read("d/statement.md"), has("The old story."));
    for (const std::string command :
         {"solve bare cases/z.in", "hack bare away/zero.py --seed 1", "generate p --seed 1"})
        check_refused(box, "tilesmith " + command + " --trust", 1, "p came without its programs");

    box.output("tilesmith import full");
    CHECK(box.output("tilesmith solve p cases/z.in --trust") == "2\n");
    box.output("sed -i 's/\"fingerprint\": \"/&;/' bare/manifest.json");
    check_refused(box, "tilesmith import bare", 1, "is no fingerprint");
}

TEST_CASE("secrets: feedback shows a sample or a new input, and never a secret case") {
    Sandbox box;
    box.write("set/sample.in", "public\n");
    box.write("set/sample.out", "6\n");
    box.write("set/2.in", "hush\n");
    box.write("set/2.out", "4\n");
    box.write("class/loud.py", "word = input()\nassert word == 'public', word\nprint(6)\n");
    box.write("class/zero.py", "print(0)\n");
    box.run("tilesmith judge set class --feedback notes");
    CHECK_THAT(box.read("notes/loud.py.txt"), has("It gets RE on case") && has("(5 bytes)") && !has("hush"));
    CHECK_THAT(box.read("notes/zero.py.txt"), has("public") && !has("hush"));

    // This case is as small as it can be, so shrinking gives the case itself.
    box.write("x.py", block4_python("if board == ['XX', 'XX']: return 0"));
    box.output("tilesmith import block4 - --set s", "XX/XX");
    box.run("tilesmith judge --set s x.py --feedback notes");
    CHECK_THAT(box.read("notes/x.py.txt"), has("It gets WA on case 1 (2×2)") && !has("XX"));
}

}  // namespace tilesmith::test
