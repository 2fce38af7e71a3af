#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "solver/base/assets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tools/export/zip_writer.hpp"

namespace tilesmith::test {

namespace {

/// The solution prints its input, so each case says what the output is.
Result judge_echo(const Files& package, const std::string& options = "") {
    Sandbox box;
    for (const auto& [path, text] : package) box.write("p/" + path, text);
    box.write("echo.sh", "#!/bin/sh\nif [ -f input.txt ]; then cat input.txt >output.txt; else cat; fi\n");
    return box.run("chmod +x echo.sh && tilesmith judge p echo.sh --format jsonl " + options);
}

/// The first letter of each verdict, and the points: "AWA 30/100".
std::string marks_of(const Files& package, const std::string& options = "") {
    const Result result = judge_echo(package, options);
    if (result.out.empty()) return result.err;
    const auto record = nlohmann::json::parse(result.out);
    std::string marks;
    for (const auto& each : record.at("cases")) marks += each.at("verdict").get<std::string>().front();
    return fmt::format("{} {}/{}", marks, record.at("points").dump(), record.at("max_points").dump());
}

/// Cases 1, 2 and so on, each an output with its answer.
Files with_cases(Files files, const std::string& inputs, const std::string& answers,
                 const std::vector<std::pair<std::string, std::string>>& cases, int first = 1) {
    for (const auto& [output, answer] : cases) {
        files[fmt::format(fmt::runtime(inputs), first)] = output;
        files[fmt::format(fmt::runtime(answers), first++)] = answer;
    }
    return files;
}

Files kattis(const std::string& settings, const std::vector<std::pair<std::string, std::string>>& cases,
             Files more = {}) {
    more["problem.yaml"] = settings;
    return with_cases(std::move(more), "data/secret/{}.in", "data/secret/{}.ans", cases);
}

const std::vector<std::pair<std::string, std::string>> right_right_wrong{
    {"1\n", "1\n"}, {"2\n", "2\n"}, {"3\n", "4\n"}};

const std::string parity_checker = R"(import sys
given, answer = int(input()), int(open(sys.argv[2]).read())
sys.exit(42 if (given - answer) % int(sys.argv[4]) == 0 else 43))";

}  // namespace

TEST_CASE("package rules: Kattis's flags decide on letter case, spacing and tolerance") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"yes\n", "YES\n"}, {"1  2\n", "1 2\n"}, {"0.5001\n", "0.5\n"}, {"1000.5\n", "1000\n"}};
    CHECK(marks_of(kattis("name: A", cases)) == "AAWW 0/100");
    CHECK(marks_of(kattis("validator_flags: case_sensitive float_tolerance 1e-3", cases)) == "WAAA 0/100");
    CHECK(marks_of(kattis("validator_flags: space_change_sensitive float_absolute_tolerance 1e-3", cases)) ==
          "AWAW 0/100");
    CHECK(marks_of(kattis("problem_format_version: 2025-09", cases,
                          {{"data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '1e-3']"}})) ==
          "AAAA 100/100");
}

TEST_CASE("package rules: its checker decides, with its arguments, and only if it is trusted") {
    const Files package = kattis("validation: custom\nvalidator_flags: '2'", {{"3\n", "5\n"}, {"3\n", "4\n"}},
                                 {{"output_validators/parity/check.py", parity_checker}});
    CHECK(marks_of(package, "--trust") == "AW 0/100");
    const Result refused = judge_echo(package);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, has("check.py, can give verdicts; add --trust"));

    const Files cms = with_cases(
        {{"task.yaml", "time_limit: 1\n"}, {"check/checker", "#!/bin/sh\n[ $(cat $3) = 3 ] && echo 1.0 || echo 0\n"}},
        "input/input{}.txt", "output/output{}.txt", right_right_wrong, 0);
    CHECK(marks_of(cms, "--trust") == "WWA 33.333333/100");
}

TEST_CASE("package rules: what cannot be honoured is refused by name") {
    const auto [file, settings, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"problem.yaml", "validation: custom interactive", "is interactive"},
         {"problem.yaml", "problem_format_version: 2025-09\ntype: [pass-fail, multi-pass]", "is multi-pass"},
         {"problem.yaml", "validator_flags: almost", "unknown validator flag 'almost'"},
         {"problem.yaml", "validation: custom", "asks for an output validator, but has none"},
         {"problem.yaml", "name: [", "cannot use p/problem.yaml"},
         {"domjudge-problem.ini", "special_run='run'", "special_run"},
         {"init.yml", "checker: own.py", "has the checker own.py"},
         {"init.yml", "signature_grader: {entry: a.c}", "signature_grader"},
         {"config.yaml", "time: 1s\nchecker_type: lemon", "checker of the type lemon"},
         {"config.yaml", "time: 1s\ntime_limit_rate: {py: 2}", "other limits for some languages"},
         {"problem.xml",
          R"(<problem><judging><testset name="tests"/></judging><assets><interactor/></assets></problem>)",
          "is interactive"}}));
    CAPTURE(settings);
    const Result result = judge_echo(with_cases(with_cases({{file, settings}}, "{}.in", "{}.out", right_right_wrong),
                                                "data/secret/{}.in", "data/secret/{}.ans", right_right_wrong));
    CHECK(result.status == 1);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, has(cause));
}

TEST_CASE("package rules: DMOJ gives points by case and by batch, listed or by pattern") {
    const Files data = with_cases({{"t.2-1.in", "3\n"}, {"t.2-1.out", "4\n"}}, "t.1-{}.in", "t.1-{}.out",
                                  {{"1\n", "1\n"}, {"2\n", "2\n"}});
    const auto marks = [&](const std::string& settings) {
        return marks_of({{"init.yml", "archive: d.zip\n" + settings}, {"d.zip", zip_bytes(data)}});
    };
    CHECK(marks("test_cases:\n- {in: t.1-1.in, out: t.1-1.out, points: 15}\n- {in: t.1-2.in, out: t.1-2.out, points: "
                "12.5}\n"
                "- {in: t.2-1.in, out: t.2-1.out, points: 70}") == "AAW 27.5/97.5");
    CHECK(
        marks(
            R"(test_cases: {input_format: 't\.(?P<batch>\d+)-(?P<case>\d+)\.in', output_format: 't\.(?P<batch>\d+)-(?P<case>\d+)\.out',
                   case_points: [30, 70]})") == "AAW 30/100");
    CHECK(marks("points: 5") == "AAW 5/10");
    CHECK(marks("test_cases:\n- &a {in: t.1-1.in, out: t.1-1.out, points: 10}\n- {<<: *a, in: t.2-1.in}") ==
          "AW 10/20");
    CHECK(marks("pretest_test_cases: [{in: t.2-1.in, out: t.2-1.out}]\ntest_cases: [{in: t.1-1.in, out: t.1-1.out}]") ==
          "WA 0/1");
    // A failed case that is worth nothing ends the judging.
    CHECK(marks("test_cases:\n- {in: t.2-1.in, out: t.2-1.out, points: 0}\n- {in: t.1-1.in, out: t.1-1.out}") ==
          "WA 0/1");
}

TEST_CASE("package rules: Hydro, Polygon, CMS and Kattis add points up in their own ways") {
    const auto hydro = [](const std::string& config) {
        return marks_of(with_cases({{"config.yaml", config}}, "{}.in", "{}.out", right_right_wrong));
    };
    CHECK(hydro("time: 1s") == "AAW 66/100");
    CHECK(
        hydro(
            "subtasks:\n- {score: 40, type: max, cases: [{input: 1.in, output: 1.out}, {input: 3.in, output: 3.out}]}\n"
            "- {cases: [{input: 2.in, output: 2.out}, {input: 3.in, output: 3.out}]}") == "AWAW 40/100");

    const std::string xml = R"(<problem><judging><testset name="tests"><input-path-pattern>t/%d</input-path-pattern>
        <answer-path-pattern>t/%d.a</answer-path-pattern><tests><test group="a" points="7.5"/><test group="b" points="10"/>
        <test group="b" points="20"/></tests><groups><group name="b" points-policy="POLICY"/></groups></testset></judging></problem>)";
    const auto polygon = [&](const std::string& policy) {
        return marks_of(with_cases({{"problem.xml", std::string(xml).replace(xml.find("POLICY"), 6, policy)}}, "t/{}",
                                   "t/{}.a", right_right_wrong));
    };
    CHECK(polygon("each-test") == "AAW 17.5/37.5");
    CHECK(polygon("complete-group") == "AAW 7.5/37.5");

    CHECK(marks_of(with_cases({{"task.yaml", "total_value: 30"}}, "input/input{}.txt", "output/output{}.txt",
                              right_right_wrong, 0)) == "AAW 20/30");

    const std::vector<std::pair<std::string, std::string>> wrong_between{
        {"1\n", "1\n"}, {"3\n", "4\n"}, {"2\n", "2\n"}};
    CHECK(marks_of(kattis("type: scoring", wrong_between)) == "AWA 1/3");
    CHECK(marks_of(kattis("type: scoring", wrong_between,
                          {{"data/sample/1.in", "3\n"}, {"data/sample/1.ans", "3\n"}})) == "AAWA 2/4");
    CHECK(marks_of(with_cases({{"problem.yaml", "title: A"}}, "testdata/input{}.txt", "testdata/output{}.txt",
                              right_right_wrong)) == "AAW 66/100");
    CHECK_THAT(marks_of(with_cases({{"task.yaml", "n_input: 4"}}, "input/input{}.txt", "output/output{}.txt",
                                   right_right_wrong, 0)),
               has("the package lacks: input/input3.txt"));
    CHECK(marks_of(kattis("type: scoring", wrong_between,
                          {{"data/testdata.yaml", "on_reject: continue\naccept_score: 5"}})) == "AWA 10/15");
    CHECK(marks_of(kattis("name: A", {{"1\n", "1\n"}}, {{"data/sample/1.in", "3\n"}, {"data/sample/1.ans", "4\n"}})) ==
          "WA 0/100");
}

TEST_CASE("package rules: its own submissions are held to their folders, under the limit that they give") {
    Sandbox box;
    for (const auto& [path, text] : kattis("limits: {time_multiplier: 2}", {{"1\n", "1\n"}, {"2\n", "2\n"}},
                                           {{"submissions/accepted/echo/main.py", "print(input())"},
                                            {"submissions/wrong_answer/one.py", "print(1)"},
                                            {"submissions/run_time_error/lucky.py", "print(input())"},
                                            {"submissions/accepted/other.hs", "main = interact id"}}))
        box.write("p/" + path, text);
    CHECK_THAT(box.run("tilesmith judge p").err, has("add --trust"));
    const Result result = box.run("tilesmith judge p --trust");
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has("by its rule it is 1 s, from 2 times") && has("other.hs") &&
                               has("lucky.py is filed as RE, but gets AC") && has("2 of 3 submissions as filed"));
}

TEST_CASE("package rules: a sample that a group repeats is no duplicate") {
    Sandbox box;
    for (const std::string stem : {"sample/1", "secret/g/1", "secret/g/2"}) {
        box.write("p/data/" + stem + ".in", "2 2\nAA\nAA\n");
        box.write("p/data/" + stem + ".ans", "4\n");
    }
    box.write("p/data/secret/g/testdata.yaml", "accept_score: 100");
    box.write("p/problem.yaml", "name: A");
    CHECK_THAT(box.run("tilesmith audit block4 p").out, has("Duplicates: 1\n  p/data/secret/g/2.in"));
}

TEST_CASE("package rules: a secret group may be called sample") {
    const Files package{{"problem.yaml", "type: scoring"},
                        {"data/testdata.yaml", "grader_flags: ignore_sample\non_reject: continue"},
                        {"data/sample/1.in", "1\n"},
                        {"data/sample/1.ans", "1\n"},
                        {"data/secret/sample/testdata.yaml", "accept_score: 40\ngrader_flags: min"},
                        {"data/secret/sample/1.in", "2\n"},
                        {"data/secret/sample/1.ans", "2\n"}};
    CHECK(marks_of(package) == "AA 40/40");
}

}  // namespace tilesmith::test
