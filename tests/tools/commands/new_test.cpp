#include <filesystem>
#include <string>

#include "solver/custom/problem_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

#include <fmt/format.h>

namespace tilesmith::test {
namespace {

TEST_CASE("new: each example becomes a folder with the example's files") {
    Sandbox box;
    for (const auto& example : std::filesystem::directory_iterator(source_file("examples/problems"))) {
        const std::string name = example.path().filename();
        box.output("tilesmith new my-" + name + " --from " + name);
        CHECK(box.run("diff -r -x __pycache__ -x .gitignore my-" + name + " '" + example.path().string() + "'")
                  .out.empty());
    }
    CHECK_THAT(box.read("my-melt/.gitignore"), has("/tilesmith.db*\n"));
    CHECK_THAT(box.read("my-melt/problem.json"), has("1..10*rows"));
}

TEST_CASE("new: an example's reference and its second right solution agree on the sample") {
    Sandbox box;
    for (const auto& [name, other] :
         {std::pair{"groups", "stacks.py"}, {"melt", "union_find.py"}, {"links", "corners.py"}}) {
        box.output(fmt::format("tilesmith new my-{0} --from {0}", name));
        CHECK(box.output(fmt::format("tilesmith solve ./my-{0} my-{0}/sample.in", name)) ==
              box.output(fmt::format("python3 my-{0}/solutions/{1} < my-{0}/sample.in", name, other)));
    }
}

TEST_CASE("new: the problem is named after its folder, and the next command is given") {
    Sandbox box;
    CHECK_THAT(box.run("tilesmith new round1/lines/ --from runs").err,
               has("tilesmith suite ./round1/lines --to domjudge --out lines.zip"));
    CHECK(custom::read_problem_folder(box.path("round1/lines")).name == "lines");
    box.output("tilesmith new chains");
    CHECK(box.read("chains/solution.cpp") == read_file(source_file("examples/problems/maze/solution.cpp")));
}

TEST_CASE("new: nothing is replaced, and a bad name or example makes no folder") {
    Sandbox box;
    box.write("mine/notes.txt", "keep");
    const Result taken = box.run("tilesmith new mine");
    CHECK(taken.status == 1);
    CHECK_THAT(taken.err, has("'mine' is there already"));
    CHECK_THAT(box.run("tilesmith new block4").err, has("try 'my-block4'"));
    CHECK_THAT(box.run("tilesmith new 'two words!'").err, has("try 'two-words'"));
    CHECK_THAT(box.run("tilesmith new other --from tetris").err, has("links, maze, melt"));
    CHECK(box.output("find . -mindepth 1") == "./mine\n./mine/notes.txt\n");
}

TEST_CASE("plan: a problem folder's plan is a problem.json with groups") {
    Sandbox box;
    box.output("tilesmith new lines --from runs");
    box.write("lines/problem.json", box.output("tilesmith plan ./lines --seed 5 --cases 7"));
    const std::string plan = box.output("tilesmith plan ./lines");
    CHECK(plan == box.read("lines/problem.json"));
    CHECK_THAT(plan, has(R"("solution": "solution.py")") && has(R"("seed": "5")") && has(R"("cases":6)"));
}

}  // namespace

TEST_CASE("help: a problem folder gets none of the built-in games' options") {
    Sandbox box;
    box.output("tilesmith new mine");
    CHECK_THAT(box.output("tilesmith suite ./mine --help"),
               has("--effort") && !has("\n  --alphabet") && !has("\n  --square"));
    CHECK_THAT(box.output("tilesmith suite block4 --help"), has("\n  --alphabet") && has("\n  --square"));
}

}  // namespace tilesmith::test
