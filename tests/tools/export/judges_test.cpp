// What the judges' own importing and scoring code needs of a package.

#include <nlohmann/json.hpp>

#include "solver/base/json.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/markup.hpp"

namespace tilesmith::test {
namespace {

TestSet set_of_size(std::size_t cases) {
    TestSet set = without_groups(grouped_set(game_of("block4")));
    set.cases.resize(cases, set.cases.back());
    return set;
}

/// Stands in for an importer's testlib.h, with a calling convention of its own: INPUT ANSWER < OUTPUT, and 42 or 43.
const std::string importers_testlib = R"(#include <fstream>
#include <iostream>
struct InStream {
    std::istream* bytes = &std::cin;
    bool eof() { return bytes->peek() == EOF; }
    char readChar() { return static_cast<char>(bytes->get()); }
} inf, ouf, ans;
enum Result { _ok = 42, _wa = 43 };
void registerTestlibCmd(int, char** argv) {
    inf.bytes = new std::ifstream(argv[1]);
    ans.bytes = new std::ifstream(argv[2]);
}
[[noreturn]] void quitf(Result result, const char*, ...) { std::exit(result); }
)";

}  // namespace

TEST_CASE("judges: Hydro runs the samples and the groups that are worth nothing") {
    TestSet set = dependent_set(game_of("block4"));
    set.groups[1].points = 0;
    std::string types;
    for (const YAML::Node& subtask : yaml_in(packaged(set, "hydro"), "testdata/config.yaml")["subtasks"])
        types += subtask["type"].Scalar() + ' ';
    CHECK(types == "sum min sum min ");
}

TEST_CASE("judges: Java's longer time limit stays within Hydro's 60 s") {
    const auto rates = [](std::size_t cases) {
        return yaml_in(packaged(set_of_size(cases), "hydro"), "testdata/config.yaml")["time_limit_rate"];
    };
    CHECK_FALSE(rates(15));
    CHECK(rates(20)["java"].as<double>() == 1.5);
    CHECK(rates(30)["kt.jvm"].as<double>() == 1);
    CHECK_THAT(warnings_of(packaged(set_of_size(20), "hydro")), has("Java and Kotlin get 3 s"));
}

TEST_CASE("judges: a failed sample counts in the legacy format, and DOMjudge gets only the flags that it knows") {
    TestSet set = grouped_set(game_of("block4"));
    Package kattis(set, "demo", "en");
    std::vector<run::Verdict> results(set.cases.size(), run::Verdict::accepted);
    results[0] = run::Verdict::wrong_answer;
    kattis.submissions.push_back({"sample.py", "", results});
    format_named("kattis").write(kattis);
    // The second sample is outside the group "small", so it must not cost that group's points.
    CHECK(yaml_in(kattis, "data/testdata.yaml")["grader_flags"].Scalar() == "ignore_sample");
    CHECK(kattis.files.at("data/secret/2-large/01.in").bytes() == kattis.input_text(0));
    CHECK(kattis.files.contains("submissions/partially_accepted/sample.py"));
    set.cases[1] = set.cases[0];
    CHECK(yaml_in(packaged(set, "kattis"), "data/testdata.yaml")["grader_flags"].Scalar() == "sum");

    Package domjudge(set, "demo", "en");
    CHECK_THAT(format_named("domjudge").write(domjudge), has("scoring contest"));
    CHECK(yaml_in(domjudge, "data/secret/testdata.yaml")["grader_flags"].Scalar() == "sum");
}

TEST_CASE("judges: a failed sample costs the points of the last group that the samples keep to") {
    TestSet set = grouped_set(game_of("block4"));
    CHECK(yaml_in(packaged(set, "kattis-2025"), "data/secret/2-large/test_group.yaml")["require_pass"][0].Scalar() ==
          "sample");
    CHECK(yaml_in(packaged(set, "cms"), "task.yaml")["score_type_parameters"][2][1].Scalar() ==
          "^(000|001|005|006|007)$");
    CHECK(yaml_in(packaged(set, "hydro"), "testdata/config.yaml")["subtasks"][2]["if"][0].as<int>() == 1);
    CHECK(yaml_in(packaged(set, "dmoj"), "init.yml")["test_cases"][1]["batched"][0]["in"].Scalar() == "01.in");
    CHECK_THAT(packaged(set, "polygon").files.at("problem.xml").bytes(), has(R"(<dependency group="samples" />)"));
    CHECK_THAT(packaged(set, "boj").files.at("settings.txt").bytes(), has("(70 points): 01.in 02.in 04.in"));

    set.groups[1].constraints.add(*set.problem, "rows", "5..");
    set.cases[1].sample = false;
    CHECK(Package(set, "demo", "en").subtasks[0].requires_samples);
    CHECK_FALSE(Package(set, "demo", "en").subtasks[1].requires_samples);
}

TEST_CASE("judges: Polygon's tests, standard checker and statement are as its importers expect") {
    TestSet set = set_of_size(100);
    set.title = "a\uFFFFb";
    const Package package = packaged(set, "polygon");
    CHECK((package.files.contains("tests/01") && package.files.contains("tests/100.a")));
    CHECK_THAT(package.files.at("problem.xml").bytes(), has("tests/%02d<") && has("std::wcmp.cpp") && has("a\uFFFDb"));
    const Json properties = Json::parse(package.files.at("statements/english/problem-properties.json").bytes());
    CHECK(properties["sampleTests"][1]["input"] == package.input_text(1));
    CHECK(properties.at("interaction").is_null());
    CHECK(escape_text(",,a''", Markup::tex) == ",{},{}a'{}'{}");
}

TEST_CASE("judges: Polygon's checker takes its calling convention from the importer's testlib.h") {
    const Package package = packaged(grouped_set(game_of("shisen")), "polygon");
    CHECK_THAT(package.files.at("problem.xml").bytes(), !has("std::"));
    CHECK_THAT(package.files.at("files/validator.cpp").bytes(),
               has("registerValidation") && has("#include \"testlib.h\""));
    Sandbox box;
    box.write("testlib.h", importers_testlib);
    box.write("check.cpp", package.files.at("check.cpp").bytes());
    box.write("in", package.input_text(1));
    box.write("ans", package.answer_text(1));
    box.output(strict_compiler + "-o check check.cpp");
    CHECK(box.run("./check in ans < ans").status == 42);
    CHECK(box.run("./check in ans", "1 1 1 1\n").status == 43);
}

TEST_CASE("judges: a name that the judge would refuse is refused here") {
    const TestSet set = set_of_size(3);
    Sandbox box;
    CHECK_THROWS_WITH(export_to(box, "my task", set, "cms"), has("try 'mytask'"));
    CHECK_THROWS_WITH(export_to(box, "한글.zip", set, "domjudge"), has("A-Z"));
    CHECK_NOTHROW(export_to(box, "한글 1.zip", set, "domjudge"));
}

TEST_CASE("judges: --force replaces what CMS's import leaves behind, and nothing else") {
    Sandbox box;
    export_to(box, "demo", set_of_size(3), "cms");
    for (const char* const file : {"demo/.itime", "demo/statement/statement.pdf"}) box.write(file, "");
    CHECK_NOTHROW(export_to(box, "demo", set_of_size(4), "cms", /*force=*/true));
    box.write("demo/notes.txt", "");
    CHECK_THROWS_WITH(export_to(box, "demo", set_of_size(3), "cms", /*force=*/true), has("notes.txt"));
}

TEST_CASE("judges: QingdaoU OJ's conditions for showing a problem are met or named") {
    TestSet set = without_groups(grouped_set(game_of("shisen")));
    set.limits.memory_mib = 2048;
    for (TestCase& each : set.cases) each.sample = false;
    Package package(set, "demo", "en");
    CHECK_THAT(format_named("qduoj").write(package), has("compile its special judge"));
    CHECK(Json::parse(package.files.at("1/problem.json").bytes())["memory_limit"] == 1024);
    CHECK_THAT(warnings_of(package), has("no sample") && has("1024 MiB"));
}

TEST_CASE("judges: an FPS file tests the samples too, and pairs each answer with its input") {
    TestSet set = set_of_size(3);
    set.title = "]]> & <b>";
    Sandbox box;
    box.write("read.py",
              "import sys, xml.etree.ElementTree as x\nitem = x.parse(sys.stdin).find('item')\n"
              "print(*(each.tag for each in item if '_' in each.tag), item.findtext('title'))\n"
              "print(item.findtext('test_input'), end='')\n");
    const Package package = packaged(set, "fps");
    CHECK(box.output("python3 read.py", package.files.at("fps.xml").bytes()) ==
          "time_limit memory_limit sample_input sample_output sample_input sample_output test_input test_output "
          "test_input test_output test_input test_output ]]> & <b>\n" +
              package.input_text(0));
    const Package with_checker = packaged(grouped_set(game_of("shisen")), "fps");
    CHECK_THAT(with_checker.files.at("fps.xml").bytes(), has(R"(<spj language="C++">)"));
    CHECK_THAT(warnings_of(with_checker), has("Hydro drops the checker"));
}

TEST_CASE("judges: a Baekjoon package has loose data, HTML paragraphs and each subtask's files") {
    const Package package = packaged(dependent_set(game_of("block4")), "boj", "ko");
    CHECK(package.files.at("data/08.out").bytes() == package.answer_text(7));
    CHECK_THAT(package.files.at("statement/description.html").bytes(), has("<p>") && !has("<br") && !has("\n\n"));
    CHECK_THAT(package.files.at("settings.txt").bytes(),
               has("Examples: 01.in 02.in\n") && has("Subtask 2 (10 points): 01.in 02.in 03.in 05.in 07.in 04.in\n"));
}

}  // namespace tilesmith::test
