#include <fmt/format.h>

#include "solver/custom/setter_checker.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {

TEST_CASE("checkers: one in C++ rules alike before and after it gets a server") {
    const std::string names = GENERATE("", "int fork[100];");
    const custom::Programs programs({.files = {{"problem.json", R"({"solution": "a.py", "checker": "check.cpp"})"},
                                               {"a.py", ""},
                                               {"check.cpp", R"(#include <fstream>
#include <iostream>
int runs;
)" + names + R"(
int main(int, char** paths) {
    int given = 0;
    std::ifstream(paths[2]) >> given;
    if (given < 0) throw given;
    if (std::ifstream("left")) return 3;
    std::ofstream("left") << 1;
    std::cerr << "run " << ++runs << " saw " << given;
    return given % 2;
})"}}},
                                    {});
    const custom::SetterChecker checker(programs);
    for (int given = 0; given < 120; ++given) {
        const Ruling ruling = checker.rule_on("1\n", "0", std::to_string(given));
        CHECK(ruling.is_right == (given % 2 == 0));
        CHECK(ruling.remark == fmt::format("run 1 saw {}", given));
    }
    CHECK_THROWS_WITH(checker.rule_on("1\n", "0", "-1"), has("there is no verdict"));
}

}  // namespace tilesmith::test
