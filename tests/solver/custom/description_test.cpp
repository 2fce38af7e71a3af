#include "solver/custom/description.hpp"

#include <fmt/format.h>

#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

custom::Description described(const std::string& solution, const std::string& values, const std::string& tiles) {
    return custom::read_description(
        fmt::format(R"({{"solution": "{}", "input": {{"values": {{"rows": 2, "cols": 2{}}}, "tiles": "{}",
                         "separator": " "}}}})",
                    solution, values, tiles),
        "f");
}

}  // namespace

TEST_CASE("descriptions: a path names a file within reach of the folder") {
    CHECK(described("./a/../b.cpp", "", "AB").solution == "b.cpp");
    const std::string path = GENERATE("", "a/", "a/.", "/a.cpp", "a.cpp\\u0000.py");
    CHECK_THROWS_WITH(described(path, "", "AB"), "f: solution: this is the path of a file, from the problem's folder");
}

TEST_CASE("descriptions: two values differ in more than case, since each becomes a column") {
    CHECK_THROWS_WITH(described("a.cpp", R"(, "k": 1, "K": 2)", "AB"),
                      "f: input.values.K: a value or metric is called 'k' already");
}

TEST_CASE("descriptions: the widest range of tiles leaves a symbol for a cleared cell") {
    const Alphabet alphabet = described("a.cpp", "", "-1000000000..1000000000").input.alphabet;
    CHECK(alphabet.allows(-1'000'000'000));
    CHECK(alphabet.vacancy() == -1'000'000'001);
}

}  // namespace tilesmith::test
