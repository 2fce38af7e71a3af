// A problem folder's checker, validators, tolerance and solutions, as each judge gets them.

#include <nlohmann/json.hpp>

#include "solver/custom/setter_problem.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/checker_source.hpp"
#include "tools/export/listed_solutions.hpp"

namespace tilesmith::test {
namespace {

/// A problem folder with these further keys and files. None of its programs has run.
Problem folder_with(const std::string& keys, Files files = {}) {
    files["problem.json"] = fmt::format(
        R"({{{}"solution": "s.py", "input": {{"values": {{"rows": "1..4", "cols": "1..4"}}, "tiles": "AB"}}}})", keys);
    files["s.py"] = "";
    return custom::described_problem({"demo", std::move(files)});
}

/// A sample, then one case in each of the groups "flat" and "all boards", which depends on it.
TestSet folder_set(const Problem& problem) {
    TestSet set = TestSet::of(problem);
    set.groups = {{"flat", 30}, {"all boards", 70, {}, {"flat"}}};
    const auto add = [&](const char* sketch, const char* answer, const std::string& group) {
        set.cases.push_back({Record{Board::sketch(sketch), &problem, {answer}}, group.empty(), "", group});
    };
    add("A", "1", "");
    add("AB", "0.5 YES", "flat");
    add("AB/BB", "0.5\n1000", "all boards");
    return set;
}

Package folder_package(const Problem& problem, std::string_view format, std::vector<Submission> submissions) {
    Package package(folder_set(problem), "demo", "en");
    package.submissions = std::move(submissions);
    format_named(format).write(package);
    return package;
}

/// These two do what the contestant's output says: they crash, or exit with that status.
const std::string obedient_cpp = R"(#include <fstream>
#include <iostream>
int link[3];
int main(int argc, char** argv) {
    std::string order, input, answer;
    const bool is_kattis = std::string(argv[argc - 1]).back() == '/';
    if (is_kattis) std::cin >> order; else std::ifstream(argv[2]) >> order;
    std::ifstream(argv[1]) >> input;
    std::ifstream(argv[is_kattis ? 2 : 3]) >> answer;
    std::ofstream message(is_kattis ? argv[3] + std::string("judgemessage.txt") : "/dev/null");
    (is_kattis ? message : std::cout) << "saw " << input << ' ' << answer << std::endl;
    return std::stoi(order);
}
)";
const std::string obedient_python = R"(from __future__ import annotations
import sys, threading
given, second, third = sys.argv[1:]
is_kattis = third.endswith("/")
order = (sys.stdin if is_kattis else open(second)).read()
with open(third + "judgemessage.txt", "w") if is_kattis else open(1, "w") as message:
    print("saw", open(given).read(), open(second if is_kattis else third).read(), file=message)
if order == "thread":
    threading.Thread(target=lambda: 1 / 0).start()
else:
    sys.exit(int(order))
)";

/// How a judge calls a checker, and how the command's output ends for each verdict.
struct JudgeCall {
    Protocol protocol;
    std::string arguments;
    std::string right, wrong, error;
};

const JudgeCall as_testlib{Protocol::testlib, "\"it's in\" out ans 2>&1", "=0\n", "=1\n", "=3\n"};
const JudgeCall as_kattis{Protocol::kattis, "\"it's in\" ans f case_sensitive <out", "=42\n", "=43\n", "=3\n"};

void check_verdicts(Sandbox& box, const std::string& program, const JudgeCall& judge, bool is_kattis_style) {
    using Orders = std::vector<std::pair<std::string, std::string>>;
    Orders orders = is_kattis_style ? Orders{{"42", judge.right}, {"43", judge.wrong}, {"0", judge.error}}
                                    : Orders{{"0", judge.right},   {"1", judge.wrong}, {"255", judge.wrong},
                                             {"134", judge.wrong}, {"3", judge.error}, {"7", judge.error}};
    orders.insert(orders.end(), {{"crash", judge.error}, {"thread", judge.error}});
    box.write("it's in", "board");
    box.write("ans", "answer");
    for (const auto& [order, ending] : orders) {
        box.write("out", order);
        const std::string said = box.output(
            fmt::format("rm -rf f; mkdir f; {} {}; s=$?; cat f/* 2>/dev/null; echo =$s", program, judge.arguments));
        CAPTURE(judge.arguments, is_kattis_style, order, said);
        CHECK(said.ends_with(ending));
        CHECK_THAT(said, has("saw board answer"));
        if (order == "7") CHECK_THAT(said, has("partial points"));
    }
}

std::string checker_for(const std::string& file, bool is_kattis_style, Protocol protocol) {
    const Problem problem = folder_with(
        fmt::format(R"("checker": {{"file": "{}", "style": "{}"}},)", file, is_kattis_style ? "kattis" : "testlib"),
        {{file, file.ends_with(".py") ? obedient_python : obedient_cpp}});
    return checker_source(Package(folder_set(problem), "demo", "en"), protocol);
}

}  // namespace

TEST_CASE("adapters: a C++ checker's failure is a judge's error, and its text reaches the judge") {
    const bool is_kattis_style = GENERATE(false, true);
    Sandbox box;
    // Polygon's checker serves three kinds of judge.
    box.write("checker.cpp", checker_for("c.cpp", is_kattis_style, Protocol::polygon));
    box.output(strict_compiler + "-o checker checker.cpp && " + strict_compiler + "-DCMS -o for_cms checker.cpp");
    check_verdicts(box, "./checker", as_testlib, is_kattis_style);
    check_verdicts(box, "./checker", as_kattis, is_kattis_style);
    check_verdicts(box, "./for_cms",
                   {Protocol::cms, "\"it's in\" ans out 2>text >f/z; s=$?; cat text; (exit $s)", "1.0\n=0\n",
                    "0.0\n=0\n", "\n=3\n"},
                   is_kattis_style);
    // The shell's status for a program that it cannot find is no verdict.
    box.write("out", "0");
    CHECK(box.run("exec -a gone ./checker ans out ans").status == 3);
}

TEST_CASE("adapters: a Python checker's failure is a judge's error, and its text reaches the judge") {
    const bool is_kattis_style = GENERATE(false, true);
    Sandbox box;
    for (const JudgeCall& judge : {as_testlib, as_kattis}) {
        box.write("checker.py", checker_for("c.py", is_kattis_style, judge.protocol));
        check_verdicts(box, "python3 checker.py", judge, is_kattis_style);
    }
}

TEST_CASE("adapters: a checker gets its arguments, and words are compared as problem.json says") {
    Sandbox box;
    box.write("ans", "Yes 1000\n");
    const auto status = [&](const std::string& keys, const std::string& run, const std::vector<std::string>& outputs) {
        const Problem problem =
            folder_with(keys, {{"c.py", "import sys\nsys.exit(open(sys.argv[2]).read() != sys.argv[4])"}});
        box.write("checker", checker_source(Package(folder_set(problem), "demo", "en"), Protocol::testlib));
        if (run == "./built") box.output(strict_compiler + "-o built -x c++ checker");
        std::string all;
        for (const std::string& output : outputs) {
            box.write("out", output);
            all += std::to_string(box.run(run + " ans out ans").status);
        }
        return all;
    };
    CHECK(status(R"("checker": {"file": "c.py", "arguments": ["a 'b"]},)", "python3 checker", {"a 'b", "a"}) == "01");
    CHECK(status(R"("ignore_case": true, "tolerance": {"absolute": 0.01},)", "./built",
                 {"YES 1000.005", "YES 1000.5", "No 1000"}) == "011");
}

TEST_CASE("adapters: each validator gets its arguments and the setter's name of the group") {
    const Problem problem =
        folder_with(R"("validator": [{"file": "v.cpp", "arguments": ["a b", "'$HOME\"{{x}}"]}, "v.py 7"],)",
                    {{"v.cpp", R"(#include <iostream>
std::string wanted = [] { std::string line; std::getline(std::cin, line); return line; }();
int main(int argc, char** argv) {
    std::string all;
    while (--argc > 0) all = '[' + std::string(argv[argc]) + ']' + all;
    if (all != wanted) throw 1;
})"},
                     {"v.py", "import sys\nassert input() == ''.join(f'[{each}]' for each in sys.argv[1:])\n"}});
    const Package package = packaged(folder_set(problem), "kattis");
    Sandbox box;
    box.write("v.cpp", package.files.at("input_validators/setter_validator.cpp").bytes());
    box.write("v.py", package.files.at("input_validators/setter_validator_2.py").bytes());
    box.output(strict_compiler + "-o v v.cpp");
    for (const auto& validator : {std::pair("./v", "[a b]['$HOME\"{{x}}]"), std::pair("python3 v.py", "[7]")}) {
        const auto status = [&](const std::string& flags, const std::string& expected) {
            box.write("case", validator.second + expected + '\n');
            return box.run(fmt::format("{} {} <case", validator.first, flags)).status;
        };
        CAPTURE(validator.first);
        CHECK(status("", "") == 42);
        CHECK(status("--group samples", "") == 42);
        CHECK(status("--group group2", "[--group][all boards]") == 42);
        CHECK(status("--group group2", "[--group][flat]") == 42);
        CHECK(status("--group flat", "[--group][all boards]") == 43);
    }
}

TEST_CASE("adapters: a testlib validator goes to Polygon and Baekjoon as it is") {
    const std::string validator = "#include \"testlib.h\"\nint main() { registerValidation(); }\n";
    const Problem problem =
        folder_with(R"("validator": "v.cpp",)", {{"v.cpp", validator}, {"testlib.h", "void registerValidation();\n"}});
    const TestSet set = without_groups(folder_set(problem));
    const Package polygon = packaged(set, "polygon");
    CHECK(polygon.files.at("files/setter_validator.cpp").bytes() == validator);
    CHECK(polygon.files.contains("files/testlib.h"));
    CHECK(packaged(set, "boj").files.at("setter_validator.cpp").bytes() == validator);
}

TEST_CASE("comparison: a judge that compares lines gets a checker of tokens, and others get their flags") {
    const Problem problem = folder_with("");
    const TestSet set = folder_set(problem);
    CHECK(packaged(set, "cms").files.contains("check/checker.cpp"));
    CHECK(packaged(set, "boj").files.contains("checker.cpp"));
    CHECK(yaml_in(packaged(set, "dmoj"), "init.yml")["checker"]["name"].Scalar() == "bridged");
    CHECK(yaml_in(packaged(set, "hydro"), "testdata/config.yaml")["checker_type"].Scalar() == "kattis");
    CHECK_THAT(packaged(set, "fps").files.at("fps.xml").bytes(), has("<spj"));
    CHECK(yaml_in(packaged(set, "kattis"), "problem.yaml")["validator_flags"].Scalar() == "case_sensitive");
    Package oj(set, "demo", "en");
    CHECK_THAT(format_named("oj").write(oj), has(" -N'"));
}

TEST_CASE("comparison: a tolerance reaches every format, or the format is refused") {
    const Problem problem = folder_with(R"("tolerance": 1e-6,)");
    const TestSet set = folder_set(problem);
    Sandbox box;
    for (const Format& format : all_formats()) {
        CAPTURE(format.name);
        if (!format.no_checker.empty()) {
            CHECK_THROWS_WITH(check_export({.destination = {box.path("demo"), false}, .format = &format}, problem),
                              has("a tolerance"));
            continue;
        }
        const Package package = packaged(set, format.name);
        CHECK(std::ranges::any_of(
            package.files, [](const auto& file) { return file.second.text.find("1e-06") != std::string::npos; }));
    }
    CHECK_THAT(packaged(set, "polygon").files.at("problem.xml").bytes(), !has("wcmp"));
}

TEST_CASE("comparison: QingdaoU OJ's special judge knows each case's answer") {
    const bool has_tolerance = GENERATE(false, true);
    const Problem problem = folder_with(has_tolerance ? R"("tolerance": 1e-3,)" : "");
    const Package package = packaged(folder_set(problem), "qduoj");
    Sandbox box;
    box.write("spj.cpp", Json::parse(package.files.at("1/problem.json").bytes())["spj"]["code"]);
    box.output(strict_compiler + "-o spj spj.cpp");
    const auto status = [&](const std::string& input, const std::string& output) {
        box.write("in", input);
        box.write("out", output);
        return box.run("./spj in out").status;
    };
    CHECK(status(package.input_text(2), " 0.5 1000 \r\n\n") == 0);
    CHECK(status(package.input_text(2), "0.5009 1000.9") == (has_tolerance ? 0 : 1));
    for (const char* const wrong : {"0.502 1000", "0.5 1002", "0.5", "0.5 1000 0", "nan 1000", "0.5 YES"})
        CHECK(status(package.input_text(2), wrong) == 1);
    CHECK(status(package.input_text(1), "0.5 yes") == 1);
    CHECK(status("1 1\nB\n", "1") == 3);
}

TEST_CASE("languages: a judge is told the standard that the setter's C++ needs") {
    const std::string newer = "template <class T> concept Any = true;\nint main() {}\n";
    const Problem problem = folder_with(R"("checker": "c.cpp",)", {{"c.cpp", newer}});
    const std::vector right(3, run::Verdict::accepted);
    const std::vector<Submission> solutions{
        {"old.cpp", "int main() {}\n", right}, {"new.cpp", newer, right}, {"k.kt", "fun main() {}\n", right}};
    const Package hydro = folder_package(problem, "hydro", solutions);
    for (const char* const file :
         {"testdata/checker.cc.cc20o2", "std/old.cc", "other_solutions/new.cpp", "other_solutions/k.kt"})
        CHECK(hydro.files.contains(file));
    CHECK(yaml_in(packaged(folder_set(problem), "dmoj"), "init.yml")["checker"]["args"]["lang"].Scalar() == "CPP20");
    CHECK_THAT(folder_package(problem, "polygon", solutions).files.at("problem.xml").bytes(),
               has(R"(old.cpp" type="cpp.g++17")") && has(R"(new.cpp" type="cpp.gcc13-64-winlibs-g++20")"));
}

TEST_CASE("languages: a Java solution has a class Main for the judges that run only that") {
    const Problem problem = folder_with("");
    const Submission java{"Foo.java",
                          "public class Foo { public static void main(String[] a) { System.out.print(7); } }\n",
                          std::vector(3, run::Verdict::accepted)};
    const std::string source = folder_package(problem, "hydro", {java}).files.at("std/Foo.java").bytes();
    CHECK(folder_package(problem, "boj", {java}).files.at("solutions/accepted/Foo.java").bytes() == source);
    CHECK_THAT(folder_package(problem, "fps", {java}).files.at("fps.xml").bytes(), has("class Main"));
    Sandbox box;
    box.write("Main.java", source);
    CHECK(box.output("javac Main.java && java Main") == "7");
}

TEST_CASE("verdicts: a solution that is listed as MLE is filed as each judge names that") {
    const Problem problem =
        folder_with(R"("solutions": [{"file": "big.py", "expect": "MLE"}],)", {{"big.py", "[0] * 10**9\n"}});
    const auto [format, file] = GENERATE(table<std::string, std::string>({{"kattis", "submissions/run_time_error"},
                                                                          {"kattis-2025", "submissions/run_time_error"},
                                                                          {"polygon", "solutions"},
                                                                          {"boj", "solutions/rejected"},
                                                                          {"hydro", "other_solutions"},
                                                                          {"fps", "other_solutions"}}));
    Package package(without_groups(folder_set(problem)), "demo", "en");
    const Sandbox box;
    add_listed_solutions(package, {.destination = {box.path("demo"), false}});
    format_named(format).write(package);
    CHECK(package.files.contains(file + "/big.py"));
    if (format == "polygon") CHECK_THAT(package.files.at("problem.xml").bytes(), has("memory-limit-exceeded"));
}

}  // namespace tilesmith::test
