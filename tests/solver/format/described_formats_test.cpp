#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"
#include "tests/support/toy_problems.hpp"

namespace tilesmith::test {
namespace {

const std::string triple_text = "3\nabcdefghij\nabcdefghij\nabcdefghij\n-1 3\n0 0\n";

/// The file as the writer gives it again, or else its first violation.
std::string rewritten(const Problem& problem, const std::string& text) {
    const StrictReading reading = read_strictly(text, problem, problem.standard_max_side);
    if (const auto* const violation = std::get_if<Violation>(&reading)) return violation->describe("f");
    return input_text(make_records(problem, std::get<std::vector<Instance>>(reading)));
}

/// Each toy with the file that holds its example.
std::vector<std::pair<const Problem*, std::string>> example_texts() {
    return {{&toys::sums(), "3 2\n0 7 0\n2000 15 1\n20\n"},
            {&toys::squares(), "3\n R \nG#G\n R \n2\n1 2 3 2\n2 1 1 2\n"},
            {&toys::triples(), "1\n" + triple_text},
            {&toys::stream(), "x y z\nz z w\n"},
            {&toys::probes(), "2 3 4\nAB.\n..A\n2\n1\n"}};
}

}  // namespace

TEST_CASE("described formats: an instance is written as its format says, and reads back") {
    for (const auto& [problem, text] : example_texts()) {
        CAPTURE(problem->name);
        CHECK(input_text(problem->input, problem->examples[0]) == text);
        CHECK(std::get<std::vector<Instance>>(read_strictly(text, *problem, largest_side)) == problem->examples);
    }
}

TEST_CASE("described formats: several boards follow a count, or end with a line or with the file") {
    const auto [until, before, after] = GENERATE(
        table<std::string, std::string, std::string>({{"null", "2\n", ""}, {"0", "", "0\n"}, {R"("eof")", "", ""}}));
    Problem problem = toys::triples();
    problem.input = format_of(R"({"values": {"rows": "1..12", "cols": 10}, "header": ["rows"], "tiles": "a-z",
        "queries": {"count": "0..rows", "until": "0 0", "fields": ["-1..rows", "-1..rows"]},
        "boards": {"count": "2..3", "until": )" +
                              until + "}}");
    const std::string text = before + triple_text + triple_text + after;
    CHECK(input_text(make_records(problem, {problem.examples[0], problem.examples[0]})) == text);
    CHECK(rewritten(problem, text) == text);
    CHECK_THAT(rewritten(problem, before + triple_text + after), has("the number of boards is"));
}

TEST_CASE("described formats: each departure is named with its line and column") {
    const auto check = [](const Problem& problem, const std::string& text, const std::string& message) {
        CHECK(rewritten(problem, text) == message);
    };
    check(toys::sums(), "2 1\n5 2001\n1\n", "f:2:3: a cell is 2001, but must be one of 0, 1 to 2000");
    check(toys::sums(), "2 1\n5 07\n1\n", "f:2:3: a cell has a leading zero");
    check(toys::sums(), "2 1\n5  7\n1\n", "f:2:3: expected a cell, but found a stray space");
    check(toys::sums(), "2 1\n5\n1\n", "f:2:2: row 1 has 1 cell, not 2");
    check(toys::sums(), "2 1\n5 6 7\n1\n", "f:2:4: row 1 has 3 cells, not 2");
    check(toys::sums(), "2 1\n5 6\n", "f:3:1: expected k, but found the end of the file");
    check(toys::sums(), "2 1\n5 6\n11\n", "f:3:1: k is 11, but must be 1 to 10");
    check(toys::sums(), "2 2\n100 6\n1 0\n1\n", "f:2:5: this tile stands above an empty cell");
    check(toys::squares(), "2\nR\nR \n1\n1 1 2 1\n", "f:2:2: row 1 has 1 cell, not 2");
    check(toys::squares(), "2\nR \nR \n6\n", "f:4:1: the number of queries is 6, but must be 1 to 5");
    check(toys::squares(), "2\nR \nR \n2\n1 1 2 1\n", "f:6:1: the number of queries is 2, but the file ends after 1");
    check(toys::squares(), "2\nR \nR \n1\n1 1 2 3\n", "f:5:7: c2 is 3, but must be 1 to 2");
    check(toys::squares(), "2\nR \nR \n2\n1 1 2 1\n1 1 1 2\n",
          "f:6:1: grid[r2][c2] in 'RGB' does not hold: r2 is 1, c2 is 2, grid[1][2] is ' '");
    check(toys::triples(), "1\n" + triple_text.substr(0, triple_text.size() - 4),
          "f:7:1: expected the closing line '0 0', but found the end of the file");
    check(toys::triples(), "4\n" + triple_text + triple_text + triple_text + triple_text,
          "f:20:1: with this board the sum of rows * cols is 120, but may be 100 at most");
    check(toys::stream(), "x y z\nz z w\nx y z\n", "f:4:1: grid has 2 rows, but the file ends after 1");
    check(toys::probes(), "2 2 1\nAB\nBA\n1\n", "f:1:5: depth is 1, but must be 2 to 4");
    check(toys::probes(), "1 1 1\nA\n", "f:3:1: the number of queries is 0, but must be 1 at least");
    check(toys::probes(), "1 1 1\nA\n1\n1\n1\n1\n", "f:6:1: the number of queries may be 3 at most");
}

TEST_CASE("described formats: a damaged file is refused, unless it is just what the writer would write") {
    for (const auto& [problem, valid] : example_texts()) {
        for (std::size_t place = 0; place < valid.size(); ++place) {
            std::vector<std::string> texts{valid.substr(0, place), std::string(valid).erase(place, 1)};
            for (const char byte : std::string_view("019- \n\rARax#\xFF")) {
                texts.push_back(std::string(valid).insert(place, 1, byte));
                texts.push_back(std::string(valid).replace(place, 1, 1, byte));
            }
            for (const std::string& text : texts)
                if (const std::string result = rewritten(*problem, text); !result.starts_with("f:"))
                    REQUIRE(result == text);
        }
    }
}

}  // namespace tilesmith::test
