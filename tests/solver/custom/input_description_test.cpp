#include <fmt/format.h>

#include <string>

#include "solver/model/input_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"

namespace tilesmith::test {
namespace {

std::string in_lines(const std::string& lines, const std::string& values, const std::string& where = "") {
    return fmt::format(R"({{"lines": [{}], "values": {{"n m": "1..9", {}}}, "where": [{}]}})", lines, values, where);
}

}  // namespace

TEST_CASE("lines: a mistake is named with its place and a remedy") {
    const std::string grid = R"("g": {"chars": ".#"})";
    const auto [description, message] = GENERATE_COPY(table<std::string, std::string>({
        {in_lines(R"("n m", "grd[n][m]")", R"("grid": "0..9")"),
         "input.lines[1]: 'grd' has no entry in \"values\"; did you mean 'grid'?"},
        {in_lines(R"("g[n][m]", "n m")", grid), "input.lines[0]: in 'n', n is used before the file gives it"},
        {in_lines(R"("k", "n m")", R"("k": "1..n")"),
         "input.values.k: in 'n', n is used before the file gives it; give a wider range here"},
        {in_lines(R"("n m")", R"("k": "1..n")"), "input.values.k: 'k' can vary, so it must stand on a line"},
        {in_lines(R"("n m n")", R"("k": 1)"), "'n' stands in the file twice"},
        {in_lines(R"("n m g[n][m]")", grid), "the grid g takes whole lines"},
        {in_lines(R"("a[n] m")", R"("a": "0..9")"), "n stands on no line, and the end of a does not show it"},
        {in_lines(R"("n m", "n: x", "y")", R"("x": "1..9", "y": "1..x")"), "use max(x) or sum(x)"},
        {in_lines(R"("n m k")", R"("k": "1..n*10^18*m")"), "can overflow 64 bits"},
        {in_lines(R"("n m", "g[n][m]")", grid, R"("count(g, 'S') == 1")"),
         "input.where[0]: in 'count(g, 'S') == 1', g cannot hold 'S'"},
        {in_lines(R"("n m", "g[n][m]")", grid, R"("g == '.'")"), "g has many items; write g[i][j]"},
        {in_lines(R"("n m", "g[n][m]")", grid, R"x("conected(g, '.')")x"), "did you mean 'connected'?"},
        {in_lines(R"("n m", {"repeat": "1..3", "until": "eof", "lines": ["x"]}, "y")", R"("x y": "0..1")"),
         "must come last"},
    }));
    CHECK_THROWS_WITH(format_of(description), has(message));
}

TEST_CASE("lines: promises that cannot all hold are named") {
    const auto contradiction = [](const std::string& where) {
        return format_of(in_lines(R"("n m", "a[n]")", R"("a": "1..3")", where)).space().contradiction.value_or("none");
    };
    CHECK_THAT(contradiction(R"("n*m > 81")"), has("n * m > 81"));
    CHECK_THAT(contradiction(R"x("distinct(a)", "n > 3")x"), has("distinct(a)"));
    CHECK(contradiction(R"x("distinct(a)", "n == 3")x") == "none");
}

TEST_CASE("lines: each kind of line is read, and each promise is checked at its place") {
    const InputFormat format = format_of(R"json({"base": 0,
        "lines": ["n 'x' m", "g[n][m]", "", "2: 'SET' r c | 'ASK' w", {"repeat": "0..2", "until": "0", "lines": ["k a[k]"]}],
        "values": {"n m k": "1..3", "g": {"chars": ".#-"}, "r": "0..n-1", "c": "0..m-1", "w": ["UP", "DOWN"], "a": "-10^18..10^18"},
        "where": ["g[r][c] != '#'", "connected(g, '.')", "sorted(a)"]})json");
    const auto verdict = [&](const std::string& grid, const std::string& rest) {
        return verdict_on(format, "2 x 2\n" + grid + "\n\n" + rest);
    };
    CHECK(verdict("..\n#-", "SET 1 1\nASK UP\n2 -1000000000000000000 5\n0\n") == "valid");
    CHECK(verdict(".#\n#.", "") == "3:2: connected(g, '.') does not hold: (1,1) is cut off from (0,0)");
    CHECK(verdict("..\n#-", "SET 1 0\n") == "5:1: g[r][c] != '#' does not hold: r is 1, c is 0, g[1][0] is '#'");
    CHECK(verdict("..\n#-", "ASK UP\nGET\n") == "6:1: expected 'SET' or 'ASK', but found 'G'");
    CHECK(verdict("..\n#-", "ASK UP\nASK UP\n2 5 4\n0\n") ==
          "7:1: sorted(a) does not hold: item 1 is below the one before");
}

TEST_CASE("lines: a size that stands on no line is seen from its array") {
    const InputFormat format = format_of(R"({"lines": ["v s[k]", "g[h][w]"],
        "values": {"v": "1..9", "k": "0..3", "s": {"chars": "ab"}, "h w": "1..2", "g": "10..99"}})");
    CHECK(verdict_on(format, "5 aba\n10 11\n12 13\n") == "valid");
    CHECK(verdict_on(format, "5\n10\n") == "valid");
    CHECK(verdict_on(format, "5 abab\n10\n") == "1:2: s has 4 items, but k must be 0 to 3");
    CHECK(verdict_on(format, "5 a\n10\n11\n12\n") == "2:1: g has 3 rows, but h must be 1 to 2");
    CHECK(verdict_on(format, "5 a\n10 11\n12\n") == "3:3: row 2 of g has 1 cell, not 2");
    const InputFormat words = format_of(R"({"lines": [{"repeat": "1..3", "until": "eof", "lines": ["s[k]"]}],
        "values": {"k": "0..3", "s": {"chars": "ab"}}})");
    CHECK(input_text(words, instance_in(words, "a\n\n")) == "a\n\n");
    CHECK(input_text(format, instance_in(format, " 5  ab \r\n\r\n10\t11 \r\n12 13")) == "5 ab\n10 11\n12 13\n");
}

}  // namespace tilesmith::test
