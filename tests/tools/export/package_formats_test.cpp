#include <yaml-cpp/yaml.h>
#include <nlohmann/json.hpp>

#include "solver/base/error.hpp"
#include "solver/base/json.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/input_text.hpp"
#include "tests/support/read_set.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/statement.hpp"

namespace tilesmith::test {
namespace {

const std::string awkward_title = "He said: \"50% <off>\" & ${x} \\ #1\n타일 'game'";

}  // namespace

TEST_CASE("formats: every format reads back as the same boards in the same order, as a folder and as a zip") {
    const Format& format = *GENERATE(from_range([] {
        std::vector<const Format*> formats;
        for (const Format& each : all_formats()) formats.push_back(&each);
        return formats;
    }()));
    for (const Problem* problem : all_games()) {
        CAPTURE(format.name, problem->name);
        TestSet set = grouped_set(*problem);
        if (!format.holds_groups) set = without_groups(set);
        Sandbox box;
        if (problem->needs_checker() && !format.no_checker.empty()) {
            CHECK_THROWS_WITH(export_to(box, "demo", set, format.name), has("needs a checker"));
            continue;
        }
        for (const std::string out : {"demo", "demo.zip"}) {
            export_to(box, out, set, format.name);
            const TestSet back = test::read_set(box.path(out), {});
            REQUIRE(back.cases.size() == set.cases.size());
            for (std::size_t index = 0; index < set.cases.size(); ++index)
                CHECK(back.cases[index].first().board == set.cases[index].first().board);
            // Its own manifest accounts for every file, so another set may replace it.
            TestSet other = set;
            other.title = "Other";
            CHECK_NOTHROW(export_to(box, out, other, "plain", /*force=*/true));
        }
    }
}

TEST_CASE("formats: plain puts the samples first, and its manifest describes each case") {
    TestSet set = grouped_set(game_of("sichuan", {{"turns", 2}, {"outside", 1}}));
    set.seed = UINT64_MAX;
    std::swap(set.cases[0], set.cases[4]);
    Sandbox box;
    export_to(box, "demo", set, "plain");
    CHECK(box.read("demo/02.in") == input_text(set.cases[4].first()));
    const Record& record = set.cases[0].first();
    CHECK(box.read("demo/03.out") == record.outcome.answer + '\n');
    CHECK(box.output("ls demo | wc -l") == "17\n");

    const Json manifest = Json::parse(box.read("demo/manifest.json"));
    CHECK(manifest["rules"].dump() == R"({"turns":2,"outside":true})");
    CHECK(manifest["limits"].dump() == R"({"max_side":100,"time_ms":2000,"memory_mib":256})");
    CHECK(manifest["seed"] == "18446744073709551615");
    CHECK(manifest["groups"][0].dump() == R"({"name":"small","points":30,"constraints":{"rows":"..4"},"depends":[]})");
    const Json& third = manifest["cases"][2];
    CHECK(third["file"] == "03.in");
    CHECK(third["purpose"] == "purpose 4");
    CHECK(third["group"] == "small");
    CHECK(third["id"] == id_text(record.id()));
    Json catches = Json::array();
    for (const FaultModel& model : set.problem->fault_models())
        if (exposes(record, model)) catches.push_back(model.name);
    CHECK(third["catches"] == catches);
}

TEST_CASE("formats: groups and points reach every judge that has them") {
    const TestSet set = grouped_set(game_of("block4"));
    const Package kattis = packaged(set, "kattis");
    CHECK(yaml_in(kattis, "problem.yaml")["type"].Scalar() == "scoring");
    CHECK(yaml_in(kattis, "data/secret/2-large/testdata.yaml")["accept_score"].as<int>() == 70);
    CHECK(yaml_in(kattis, "data/secret/1-small/testdata.yaml")["input_validator_flags"].Scalar() == "--group small");
    CHECK(kattis.files.contains("data/secret/1-small/05.in"));
    CHECK(kattis.files.contains("data/sample/02.ans"));
    CHECK_THAT(kattis.files.at("problem_statement/problem.en.tex").bytes(),
               has("Group 1 (small), 30 points: $m$ $\\le$ 4."));

    const Package current = packaged(set, "kattis-2025");
    CHECK(yaml_in(current, "data/secret/test_group.yaml")["max_score"].as<int>() == 100);
    CHECK(yaml_in(current, "data/secret/1-small/test_group.yaml")["max_score"].as<int>() == 30);
    CHECK_FALSE(yaml_in(current, "data/sample/test_group.yaml")["max_score"]);

    const YAML::Node batches = yaml_in(packaged(set, "dmoj"), "init.yml")["test_cases"];
    CHECK(batches[1]["points"].as<int>() == 70);
    CHECK(batches[1]["batched"][2]["in"].Scalar() == "04.in");

    const YAML::Node subtasks = yaml_in(packaged(set, "hydro"), "testdata/config.yaml")["subtasks"];
    CHECK(subtasks[1]["score"].as<int>() == 30);
    CHECK(subtasks[1]["cases"][2]["output"].Scalar() == "07.out");

    const Package cms = packaged(set, "cms");
    CHECK(YAML::Dump(yaml_in(cms, "task.yaml")["score_type_parameters"][1]) == "[30, ^(002|003|004)$]");
    CHECK(cms.files.at("input/input3.txt").bytes() == input_text(set.cases[4].first()));

    CHECK_THAT(packaged(set, "polygon").files.at("problem.xml").bytes(),
               has(R"(<group name="large" points="70" points-policy="complete-group">)"));
}

TEST_CASE("formats: a game with many right answers gets its checker named in each judge's settings") {
    const TestSet set = grouped_set(game_of("shisen"));
    const Package kattis = packaged(set, "kattis");
    CHECK(yaml_in(kattis, "problem.yaml")["validation"].Scalar() == "custom");
    CHECK(kattis.files.contains("output_validators/checker/checker.cpp"));
    const Package current = packaged(set, "kattis-2025");
    CHECK(current.files.contains("output_validator/checker.cpp"));
    CHECK(yaml_in(current, "data/valid_output/test_group.yaml")["output_validator_args"][0].Scalar() ==
          "case_sensitive");
    const Package dmoj = packaged(set, "dmoj");
    CHECK(dmoj.files.contains(yaml_in(dmoj, "init.yml")["checker"]["args"]["files"].Scalar()));
    const Package hydro = packaged(set, "hydro");
    CHECK(hydro.files.contains("testdata/" + yaml_in(hydro, "testdata/config.yaml")["checker"].Scalar()));
    CHECK(Json::parse(packaged(set, "qduoj").files.at("1/problem.json").bytes())["spj"]["language"] == "C++");
}

TEST_CASE("formats: a case must keep to its group and the limits; empty groups and loose cases are warned of") {
    TestSet set = grouped_set(game_of("block4"));
    set.groups[1].name = "../큰 것";
    set.groups.push_back({"unused", 5});
    for (const int index : {3, 5}) set.cases[index].group = set.groups[1].name;
    set.cases[7].group.clear();
    const Package package = packaged(set, "kattis");
    CHECK(package.files.contains("data/secret/2-group2/04.in"));
    CHECK(package.files.contains("data/secret/3-other/08.in"));
    CHECK_THAT(warnings_of(package), has("'unused' has no cases") && has("no group holds 1 case"));

    set.cases[3].group = "small";
    CHECK_THROWS_WITH(packaged(set, "plain"), has("case 4") && has("--rows ..4"));
    set.limits.max_side = 4;
    CHECK_THROWS_WITH(packaged(set, "plain"), has("case 2") && has("--max-side"));
}

TEST_CASE("formats: an awkward title arrives intact") {
    TestSet set = without_groups(grouped_set(game_of("block4")));
    set.title = GENERATE(true, false) ? awkward_title : "null";
    CHECK(yaml_in(packaged(set, "kattis"), "problem.yaml")["name"].Scalar() == set.title);
    CHECK(yaml_in(packaged(set, "kattis-2025", "ko"), "problem.yaml")["name"]["ko"].Scalar() == set.title);
    CHECK(yaml_in(packaged(set, "hydro"), "problem.yaml")["title"].Scalar() == set.title);
    CHECK(yaml_in(packaged(set, "cms"), "task.yaml")["title"].Scalar() == set.title);
    CHECK(Json::parse(packaged(set, "qduoj").files.at("1/problem.json").bytes())["title"] == set.title);
    Sandbox box;
    const std::string read_title =
        "python3 -X utf8 -c 'import sys, xml.etree.ElementTree as x; "
        "print(x.parse(sys.stdin).find(\"names/name\").get(\"value\"))'";
    CHECK(box.output(read_title, packaged(set, "polygon").files.at("problem.xml").bytes()) == set.title + '\n');
}

TEST_CASE("formats: a title stays text in INI, LaTeX, HTML and Markdown") {
    TestSet set = without_groups(grouped_set(game_of("block4")));
    set.title = awkward_title;
    const Package domjudge = packaged(set, "domjudge");
    CHECK(domjudge.files.at("domjudge-problem.ini").bytes() ==
          "name = \"He said: \\\"50% <off>\\\" & \\${x} \\\\ #1\n타일 'game'\"\ntimelimit = 2\n");
    CHECK_THAT(domjudge.files.at("problem.html").bytes(), has("<h1>He said: &quot;50% &lt;off&gt;&quot; &amp; "));
    CHECK_THAT(packaged(set, "kattis").files.at("problem_statement/problem.en.tex").bytes(),
               has(R"(50\% \textless{}off\textgreater{}\textquotedbl{} \& \$\{x\} \textbackslash{} \#1 타일 'game'})"));
    CHECK_THAT(packaged(set, "dmoj").files.at("statement.md").bytes(), has(R"(50% \<off\>" \& \${x} \\ \#1 타일)"));
    CHECK(package_text("a\x1b[0m\xff\r\nb") == "a\uFFFD[0m\uFFFD\nb");
}

TEST_CASE("formats: each choice of rules has a statement of its own, in both languages") {
    const std::string language = GENERATE("en", "ko");
    std::set<std::string> stories;
    for (const Problem* problem : games_under_all_rules(*GENERATE(from_range(all_games())))) {
        CAPTURE(problem->label(), language);
        TestSet set = grouped_set(*problem);
        set.limits.max_side = 27;
        for (const Metric& metric : problem->metrics) set.groups[1].constraints.add(*problem, metric.name, "0..");
        const Package package(set, "demo", language);
        const Statement statement(package, Markup::html);
        CHECK(stories.insert(statement.passage("story")).second);
        CHECK_THAT(statement.passage("input"), has("<em>n</em> ≤ 27"));
        CHECK_THAT(statement.in_full(), has(package.input_text(1)) && !has("{{") && !has("`"));
        if (language == "ko")
            for (const Metric& metric : problem->metrics)
                CHECK_THAT(statement.passage("scoring"), !has(std::string(metric.help)));
    }
    const Package package(grouped_set(game_of("sichuan", {{"turns", 3}, {"outside", 1}})), "demo", "en");
    CHECK_THAT(Statement(package, Markup::markdown).body(), has("at most 3 times") && has("may leave the board"));
}

TEST_CASE("formats: limits are written in each judge's unit, and its caps are warned of") {
    TestSet set = grouped_set(game_of("block4"));
    set.limits.time_ms = 7525;
    set.limits.memory_mib = 2048;
    set.groups[1].points = 10;
    const Package hydro = packaged(set, "hydro");
    CHECK(yaml_in(hydro, "testdata/config.yaml")["time"].Scalar() == "7525ms");
    CHECK(yaml_in(hydro, "testdata/config.yaml")["subtasks"][1]["score"].as<int>() == 75);
    CHECK_THAT(warnings_of(hydro), has("60.2 s") && has("512 MiB") && has("scaled to 100"));
    const Package polygon = packaged(set, "polygon");
    CHECK_THAT(polygon.files.at("problem.xml").bytes(), has("<memory-limit>2147483648<"));
    CHECK_THAT(warnings_of(polygon), has("steps of 50") && has("1024 MiB"));
    const YAML::Node limits = yaml_in(packaged(set, "kattis-2025"), "problem.yaml")["limits"];
    CHECK(limits["time_limit"].Scalar() == "7.525");
    CHECK(limits["time_resolution"].Scalar() == "0.025");
}

TEST_CASE("formats: the setter's solutions are filed under their verdicts, functions as programs") {
    TestSet set = TestSet::of(game_of("block4"));
    for (const char* sketch : {"AA/AA", "AB/AB/AB"})
        set.cases.push_back({make_record(*set.problem, Board::sketch(sketch))});
    Sandbox box;
    box.write("solution.py", "def solution(m, n, board):\r\n    print(board)\r\n    return 4 if m == 2 else 0");
    box.write("my guess.js", "function solution(m, n, board) { console.log(m); return 4; }\nsolution(1, 1, []);");
    box.write("crash.cpp",
              "#include <string>\n#include <vector>\nint solution(int m, int, std::vector<std::string> b) { "
              "std::puts(\"x\"); "
              "return b.at(4 - m).size(); }\nint main() {}");
    box.write("Solution.java",
              "package p;\nimport java.util.*;\npublic class Solution { public int solution(int m, int n, String[] b) {"
              " System.out.print(1); return m == 2 ? 4 : 0; }\npublic static void main(String[] a) {} }");
    export_to(box, "demo", set, "kattis", false, {"solution.py", "my guess.js", "crash.cpp", "Solution.java"});
    CHECK(box.output("cd demo/submissions; find * -type f | LC_ALL=C sort | xargs") ==
          "accepted/Solution/Main.java accepted/solution.cpp accepted/solution.py accepted/solution_2.py "
          "run_time_error/crash.cpp wrong_answer/my_guess.js\n");
    CHECK(box.output("python3 demo/submissions/accepted/solution_2.py", "2 2\nAA\nAA\n") == "4\n");

    box.write("narrow.py", "print(4)\n");
    box.output("iconv -f UTF-8 -t UTF-16 narrow.py > wide.py");
    export_to(box, "wide", set, "kattis", false, {"wide.py"});
    CHECK(box.output("cat wide/submissions/*/wide.py") == box.read("narrow.py"));

    box.write("broken.py", "def solution(m, n, board)");
    CHECK_THROWS_WITH(export_to(box, "bad", set, "kattis", false, {"broken.py"}), has("does not compile"));
    CHECK_FALSE(box.exists("bad"));

    box.write("tested.py", "def solution(m, n, board):\n    return 4\nassert solution(0, 0, []) == 14\n");
    export_to(box, "tested", set, "kattis", false, {"tested.py"});
    CHECK(box.output("python3 tested/submissions/wrong_answer/tested.py", "2 2\nAA\nAA\n") == "4\n");
}

TEST_CASE("formats: a solution that passes some groups is partially accepted") {
    const TestSet set = grouped_set(game_of("block4"));
    Package package(set, "demo", "en");
    std::vector<run::Verdict> results(set.cases.size(), run::Verdict::accepted);
    results[3] = run::Verdict::time_limit;
    package.submissions.push_back({"slow.py", "", results});
    results[4] = run::Verdict::wrong_answer;
    package.submissions.push_back({"both.py", "", results});
    format_named("kattis").write(package);
    CHECK(package.files.contains("submissions/partially_accepted/slow.py"));
    CHECK(package.files.contains("submissions/wrong_answer/both.py"));
    format_named("kattis-2025").write(package);
    CHECK(package.files.contains("submissions/time_limit_exceeded/slow.py"));
    CHECK(package.files.contains("submissions/rejected/both.py"));
}

}  // namespace tilesmith::test
