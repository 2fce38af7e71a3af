#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/random.hpp"
#include "solver/schema/expression_parser.hpp"
#include "solver/schema/expression_text.hpp"
#include "solver/schema/outlook.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

const std::vector<std::string> formula_names{"rows", "cols", "k"};

schema::Tree three_values() {
    schema::Tree tree;
    for (const std::string& name : formula_names) tree.variables.push_back({name});
    tree.traits.resize(formula_names.size());
    return tree;
}

schema::Expression formula_of(std::string_view text) {
    return parse_formula(text, three_values());
}

std::int64_t value_of(const schema::Expression& formula, const std::vector<std::int64_t>& values) {
    return schema::Calculator().evaluate(formula,
                                         [&](const schema::Expression& name) { return values.at(name.variable()); });
}

std::string random_formula(int depth, Random& random) {
    if (depth == 0) return random.one_in(2) ? random.pick(formula_names) : std::to_string(random.between(-4, 9));
    const std::string left = random_formula(random.below(depth), random);
    const std::string right = random_formula(random.below(depth), random);
    switch (random.below(5)) {
        case 0: return fmt::format("{}({}, {})", random.one_in(2) ? "min" : "max", left, right);
        case 1: return fmt::format("-({})", left);
        case 2: return fmt::format("{}{}{}", left, "+-*/%"[random.below(5)], right);
        default: return fmt::format("({}) {} ({})", left, "+-*/%"[random.below(5)], right);
    }
}

}  // namespace

TEST_CASE("formula: it follows the usual rules of arithmetic") {
    const auto [text, result] = GENERATE(table<std::string, std::int64_t>({
        {"2 + 3 * rows", 14},
        {"(2 + 3) × rows", 20},
        {"cols - rows - 1", 2},
        {"100 / rows / 5", 5},
        {"cols / 2", 3},
        {"-cols / 2", -3},
        {"2 - -3", 5},
        {"-(rows + 1) * 2", -10},
        {"rows / k", 0},
        {"cols % rows", 3},
        {" min(rows, max(cols, 9)) ", 4},
        {"abs(rows - cols)", 3},
        {"2*10^5", 200'000},
        {"2e5", 200'000},
        {"-2^rows", -16},
        {"2^3^2", 512},
        {"10^18", 1'000'000'000'000'000'000},
    }));
    CAPTURE(text);
    CHECK(value_of(formula_of(text), {4, 7, 0}) == result);
}

TEST_CASE("formula: a mistake is named with its place") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"", "expected a number or a name at the end"},
        {"rows +", "in 'rows +', expected a number or a name at the end"},
        {"(rows", "expected ')' at the end"},
        {"rows cols", "expected an operator at 'cols'"},
        {"min(rows)", "expected ',' at ')'"},
        {"row + 1", "'row' is not known here; did you mean 'rows'?"},
        {"2k", "'2k' is not a whole number"},
        {"10^19", "overflows 64 bits"},
        {"rows < 3", "a condition stands where a number is needed"},
        {std::string(100'000, '('), "more than 200 parts"},
        {std::string(100'000, '-'), "more than 200 parts"},
    }));
    CHECK_THROWS_WITH(formula_of(text), has(message) && !has(std::string(100, '(')));
}

TEST_CASE("formula: it is written with only the brackets that it needs") {
    CHECK(text_of(formula_of("((rows)*2)-(k-min(1,k))"), three_values()) == "rows * 2 - (k - min(1, k))");
    CHECK(text_of(formula_of("k / 200000"), three_values()) == "k / (2*10^5)");
}

TEST_CASE("formula: every result is within its bounds, and its written form gives the same") {
    for (int seed = 0; seed < 1000; ++seed) {
        Random random(seed);
        const std::string text = random_formula(4, random);
        const schema::Expression formula = formula_of(text);
        schema::Tree tree = three_values();
        const schema::Expression again = formula_of(text_of(formula, tree));
        CAPTURE(text, text_of(formula, tree));
        std::vector<schema::Interval> ranges(formula_names.size());
        for (schema::Interval& range : ranges) {
            range.lo = random.between(-5, 5);
            range.hi = range.lo + random.below(random.one_in(9) ? 1000 : 7);
        }
        const schema::Interval bounds = schema::Outlook(tree, ranges).of(formula);
        for (int draw = 0; draw < 20; ++draw) {
            std::vector<std::int64_t> values;
            values.reserve(ranges.size());
            for (const schema::Interval range : ranges)
                values.push_back(range.lo + random.below(range.hi - range.lo + 1));
            REQUIRE(bounds.contains(value_of(formula, values)));
            REQUIRE(value_of(again, values) == value_of(formula, values));
        }
    }
}

}  // namespace tilesmith::test
