#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <fmt/ranges.h>

#include "solver/draw/drawing.hpp"
#include "solver/draw/space.hpp"
#include "solver/infer/inference.hpp"
#include "solver/infer/trial_files.hpp"
#include "solver/schema/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"

namespace tilesmith::test {

namespace {

/// Files as a jury might draw them, which stay clear of the ends of most ranges.
std::vector<std::string> files_of(const InputFormat& format, int count = 40) {
    const schema::Space& space = format.space();
    std::vector<std::string> files;
    Random random(1);
    for (int turn = 0; turn < count; ++turn) {
        const int boards = format.has_several_boards() ? 1 + turn % 4 : 1;
        std::string text = schema::opening(space.tree.boards, boards);
        for (int board = 0; board < boards; ++board)
            text +=
                write(space.tree, draw(space, {.seed = random.next(), .side = 3 + turn / 3, .is_uniform = true}, random)
                                      .input.value())
                    .bytes;
        files.push_back(text + schema::closing(space.tree.boards));
    }
    return files;
}

infer::Draft inferred(const std::vector<std::string>& files, const infer::Validator& validator = {}) {
    return infer::infer_input({files.begin(), files.end()}, validator, {});
}

std::string promises_of(const infer::Draft& draft) {
    std::string text;
    for (const infer::Draft::Promise& promise : draft.promises) text += promise.condition + "; ";
    return text;
}

std::string range_of(const infer::Draft& draft, const std::string& name) {
    const auto value = std::ranges::find(draft.values, name, &infer::Draft::Value::name);
    return value == draft.values.end() ? "none" : value->range_text();
}

}  // namespace

TEST_CASE("inference: the usual layouts come back, in the usual names") {
    const auto [lines, values, more] = GENERATE(table<std::string, std::string, std::string>(
        {{R"(["n m","g[n][m]"])", R"("n m": "1..20", "g": {"chars": ".#"})", ""},
         {R"(["m n","g[n][m]"])", R"("n m": "1..20", "g": "0..99")", ""},
         {R"(["n","g[2*n+1][2*n+1]"])", R"("n": "1..9", "g": {"chars": " +|"})",
          R"x(, "where": ["g[2*n+1][1] == '+'"])x"},
         {R"(["n m q","s[q]","g[n][m]"])", R"("n m q": "1..20", "s": {"chars": "LRUD"}, "g": {"chars": "01"})", ""},
         {R"(["n m","g[n][m]","h[n][m]"])", R"("n m": "1..20", "g h": {"chars": "ab"})", ""},
         {R"(["n m","g[n][m]","q","q: r c r2 c2"])",
          R"("n m q": "1..20", "g": "-9..9", "r r2": "1..n", "c c2": "1..m")", ""},
         {R"(["n","n: k a[k]"])", R"("n": "1..20", "k": "0..9", "a": "1..1000")", ""},
         {R"(["n","n: 1 x y | 2 z"])", R"("n": "1..20", "x y z": "100..1000")", ""},
         {R"(["g[12][6]"])", R"("g": {"chars": ".RGB"})", ""},
         {R"(["g[n][m]"])", R"("n m": "2..20", "g": {"chars": ".#"})", ""},
         {R"(["n m","g[n][m]"])", R"("n m": "1..20", "g": {"chars": ".#"})", R"(, "boards": {"count": "1..4"})"},
         {R"(["n m","g[n][m]"])", R"("n m": "1..20", "g": "1..9")", R"(, "boards": {"count": "1..4", "until": "0 0"})"},
         {R"(["n","g[n][n]"])", R"("n": "1..20", "g": {"chars": ".#"})",
          R"(, "boards": {"count": "1..4", "until": "eof"})"}}));
    CAPTURE(lines, values, more);
    const InputFormat format = format_of(fmt::format(R"({{"lines": {}, "values": {{{}}}{}}})", lines, values, more));
    const infer::Draft draft = inferred(files_of(format));
    CHECK(dump_json(draft.lines) == lines);
    CHECK(draft.boards.has_value() == format.has_several_boards());
    CHECK(draft.promises.size() == format.tree->promises.size());
}

TEST_CASE("inference: the promises that every file keeps are proposed") {
    const infer::Draft draft =
        inferred(files_of(format_of(R"json({"lines": ["n m q", "g[n][m]", "q: r c r2 c2", "k", "k: x y"],
        "values": {"n m": "4..30", "q": "5..30", "k": "4..9", "g": {"chars": ".#S"}, "r": "0..n-1", "c": "0..m-1", "r2": "r..n-1",
                   "c2": "c..m-1", "x": "1..n-2", "y": "1..m-2"}, "base": 0,
        "where": ["count(g, 'S') == 1", "border(g, '#')"]})json")));
    CHECK_THAT(promises_of(draft),
               has("count(g, 'S') == 1;") && has("border(g, '#');") && has("r <= r2;") && has("c <= c2;"));
    CHECK(draft.base == 0);
    CHECK(range_of(draft, "r2") == "0..n-1");
    CHECK(range_of(draft, "c") == "0..m-1");

    const infer::Draft cells = inferred(files_of(format_of(R"json({"lines": ["n m q", "g[n][m]", "q: r c"],
        "values": {"n m": "4..12", "q": "4..8", "g": {"chars": ".#"}, "r": "1..n", "c": "1..m"},
        "where": ["n*m <= 40", "distinct(r, c)", "g[r][c] == '.'"]})json")));
    CHECK_THAT(promises_of(cells), has("distinct(r, c);") && has("g[r][c] == '.';"));
    REQUIRE(cells.limits.size() == 1);
    CHECK(cells.limits[0].most == 40);
}

TEST_CASE("inference: a validator gives the true ends, and rules out a guess that it does not insist on") {
    const auto description = [](const std::string& values, const std::string& where) {
        return format_of(fmt::format(R"({{"lines": ["n m k", "g[n][m]"], "values": {{{}, "g": {{"chars": ".#S"}}}},
            "where": ["count(g, 'S') == 1", {}]}})",
                                     values, where));
    };
    const InputFormat truth = description(R"("n": "1..3000", "m": "2..750", "k": "-5..10^18")", R"("n*m <= 20000")");
    const InputFormat habit = description(R"("n m": "4..9", "k": "3..77")", R"("g[1][1] == '#'")");
    CHECK_THAT(promises_of(inferred(files_of(habit))), has("g[1][1] == '#'"));

    const infer::Draft draft =
        inferred(files_of(habit), [&](const std::string& input) { return verdict_on(truth, input) == "valid"; });
    CHECK(range_of(draft, "n") == "1..3000");
    CHECK(range_of(draft, "m") == "2..750");
    CHECK(range_of(draft, "k") == "-5..10^18");
    CHECK(promises_of(draft) == "count(g, 'S') == 1; ");
    CHECK_THAT(draft.text(), has(R"("n * m <= 20000",  // the tests have up to)"));
}

TEST_CASE("inference: a validator gives the number of boards and their total too") {
    const auto description = [](const std::string& sides, const std::string& boards) {
        return format_of(fmt::format(
            R"({{"lines": ["n m", "g[n][m]"], "values": {{"n m": "{}", "g": "0..9"}}, "boards": {}}})", sides, boards));
    };
    const InputFormat truth = description("1..200", R"({"count": "1..100", "total": {"n*m": 50000}})");
    const infer::Draft draft = inferred(files_of(description("1..9", R"({"count": "1..4"})")),
                                        [&](const std::string& input) { return verdict_on(truth, input) == "valid"; });
    CHECK(draft.boards.value().most == 100);
    REQUIRE(draft.boards->totals.size() == 1);
    CHECK(draft.boards->totals[0].most == 50000);
    CHECK(draft.limits.empty());
}

TEST_CASE("inference: with a few samples, a pair of numbers within the grid is a cell") {
    const infer::Draft draft = inferred({"2 3\n.#.\n...\n1 3\n", "4 2\n..\n#.\n..\n#.\n3 1\n"});
    CHECK(range_of(draft, "r") == "1..n");
    CHECK(range_of(draft, "c") == "1..m");
    CHECK(promises_of(draft) == "g[r][c] == '.'; ");
}

TEST_CASE("inference: whatever it finds reads every file, as it is or as people save it") {
    int found = 0;
    constexpr int descriptions = 24;
    for (int seed = 0; seed < descriptions; ++seed) {
        Random random(seed);
        const std::string description = random_description(random);
        std::vector<std::string> files = infer::small_inputs(format_of(description), 15);
        for (std::size_t at = 0; seed % 2 == 0 && (at = files[0].find('\n', at)) != std::string::npos; at += 2)
            files[0].insert(at, "\r");
        CAPTURE(description);
        std::optional<InputFormat> format;
        try {
            format = inferred(files).format();
        } catch (const InputError&) {
            continue;
        }
        ++found;
        for (const std::string& file : files) CHECK(infer::is_read_by(*format->tree, file));
    }
    CHECK(found >= descriptions / 2);
}

TEST_CASE("inference: what no description can say is named") {
    CHECK_THROWS_WITH(inferred({"1 2\n3\n4 5 6 7\n", "9\n8 7 6\n", "5 5 5\n1\n1\n2 2\n"}),
                      has("lengths of their lines"));
    CHECK_THROWS_WITH(inferred({"2\n\u00e4\u00f6\n", "1\n\u00fc\n"}), has("not visible ASCII"));
    CHECK_THROWS_WITH(inferred({"", "1\n"}), has("no layout"));
}

TEST_CASE("inference: numbers of up to 64 bits are numbers") {
    const infer::Draft draft = inferred({"2 1000000000000000000\n..\n#.\n", "1 -9000000000000000001\n#\n"});
    CHECK(dump_json(draft.lines) == R"(["n k","g[n][n]"])");
    CHECK(range_of(draft, "k") == "-9000000000000000001..10^18");
}

}  // namespace tilesmith::test
