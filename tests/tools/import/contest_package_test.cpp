#include "tools/import/contest_package.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {

TEST_CASE("judged files: an input whose lines end in CR alone is warned of, and such an answer keeps its lines") {
    Sandbox box;
    box.write("set/1.in", "2 2\rAA\rAA\r");
    box.write("set/1.out", "1\r2\r");
    box.write("set/2.in", "2 2\r\nAA\r\nAA\r\n");
    box.write("set/2.out", "1\r\n2\r\n");
    std::vector<std::string> warnings;
    const run::JudgedSet set =
        ContestPackage(FileTree(box.path("set")), {.warn = [&](const std::string& text) { warnings.push_back(text); }})
            .set_to_judge({});
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0], has("1.in ends its lines with CR alone"));
    CHECK(set.cases.at(0).input() == "2 2\rAA\rAA\r");
    CHECK(set.cases.at(0).answer == "1\n2");
    CHECK(set.cases.at(1).answer == "1\n2");
}

}  // namespace tilesmith::test
