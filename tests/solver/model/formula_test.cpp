#include "solver/model/formula.hpp"

#include "solver/base/error.hpp"
#include "solver/base/random.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

const std::vector<std::string> formula_names{"rows", "cols", "k"};
const Formula::Notation own_notation{[](int variable) { return formula_names.at(variable); }};

Formula formula_of(std::string_view text) {
    return Formula::parse(text, formula_names);
}

std::string random_formula(int depth, Random& random) {
    if (depth == 0) return random.one_in(2) ? random.pick(formula_names) : std::to_string(random.between(-4, 9));
    const std::string left = random_formula(random.below(depth), random);
    const std::string right = random_formula(random.below(depth), random);
    switch (random.below(5)) {
        case 0: return fmt::format("{}({}, {})", random.one_in(2) ? "min" : "max", left, right);
        case 1: return fmt::format("-({})", left);
        case 2: return fmt::format("{}{}{}", left, "+-*/"[random.below(4)], right);
        default: return fmt::format("({}) {} ({})", left, "+-*/"[random.below(4)], right);
    }
}

}  // namespace

TEST_CASE("formula: it follows the usual rules of arithmetic") {
    const auto [text, result] = GENERATE(table<std::string, int>({
        {"2 + 3 * rows", 14},
        {"(2 + 3) × rows", 20},
        {"cols - rows - 1", 2},
        {"100 / rows / 5", 5},
        {"cols / 2", 3},
        {"-cols / 2", -3},
        {"2 - -3", 5},
        {"-(rows + 1) * 2", -10},
        {"rows / k", 0},
        {" min(rows, max(cols, 9)) ", 4},
        {"1000000 * 1000000", Range::unbounded},
        {"-1000000 * 1000000", -Range::unbounded},
    }));
    CAPTURE(text);
    CHECK(formula_of(text)(std::vector{4, 7, 0}) == result);
}

TEST_CASE("formula: a mistake is named with its place") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"", "expected a number or a name at the end"},
        {"rows +", "in 'rows +', expected a number or a name at the end"},
        {"(rows", "expected ')' at the end"},
        {"rows cols", "expected +, -, * or / at 'cols'"},
        {"min(rows)", "expected ',' at ')'"},
        {"row + 1", "'row' is not known here; did you mean 'rows'?"},
        {"2k", "'2k' is not a whole number"},
        {"1000000001", "is not a whole number up to 1000000000"},
        {std::string(100'000, '('), "too long for a formula"},
        {std::string(100'000, '-'), "too long for a formula"},
    }));
    CHECK_THROWS_AS(formula_of(text), InputError);
    CHECK_THROWS_WITH(formula_of(text), has(message) && !has(std::string(100, '(')));
}

TEST_CASE("formula: it knows its variables, and is written with only the brackets that it needs") {
    const Formula formula = formula_of("((rows)*2)-(k-min(1,k))");
    CHECK((formula.uses(0) && !formula.uses(1) && formula.uses(2)));
    CHECK_FALSE(formula.is_number());
    CHECK(formula_of("-3").is_number());
    CHECK(formula.write({own_notation.variable, "×"}) == "rows × 2 - (k - min(1, k))");
    CHECK(formula_of("10 * rows - k").over(std::vector<Range>{{1, 5}, {}, {0, 3}}) == Range{7, 50});
}

TEST_CASE("formula: every result is within its bounds, and its written form gives the same") {
    for (int seed = 0; seed < 1000; ++seed) {
        Random random(seed);
        const Formula formula = formula_of(random_formula(4, random));
        const Formula again = formula_of(formula.write(own_notation));
        CAPTURE(formula.text(), again.text());
        std::vector<Range> ranges(formula_names.size());
        for (Range& range : ranges) {
            range.lo = random.between(-5, 5);
            range.hi = range.lo + random.below(random.one_in(9) ? 1'000'000 : 7);
        }
        for (int draw = 0; draw < 20; ++draw) {
            std::vector<int> values(ranges.size());
            std::ranges::transform(ranges, values.begin(), [&](Range range) { return random.within(range); });
            REQUIRE(formula.over(ranges).contains(formula(values)));
            REQUIRE(again(values) == formula(values));
        }
    }
}

}  // namespace tilesmith::test
