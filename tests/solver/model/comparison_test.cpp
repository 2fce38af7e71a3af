#include <string>

#include "solver/model/comparison.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {

TEST_CASE("comparison: each level of spacing minds what the one before does, and one thing more") {
    using enum Comparison::Spacing;
    const auto [given, first_to_mind] =
        GENERATE(table<std::string, Comparison::Spacing>({{"1 2 3\n", line_breaks},
                                                          {"1 2\n\n3\n", blank_lines},
                                                          {"\n1 2\n3\n", blank_lines},
                                                          {"1  2\n3\n", all_but_line_ends},
                                                          {"1 2\n 3\n", all_but_line_ends},
                                                          {"1 2 \n3\n", all}}));
    for (const Comparison::Spacing spacing : {none, line_breaks, blank_lines, all_but_line_ends, all}) {
        CAPTURE(given, spacing);
        CHECK(Comparison{spacing}.accepts("1 2\n3\n", given) == (spacing < first_to_mind));
        CHECK(Comparison{spacing}.accepts("1 2\n3\n", "1 2\n3 \n\n"));
    }
    CHECK(Comparison{all, Comparison::Ending::but_last_line_break}.accepts("1\n", "1"));
    CHECK(!Comparison{all, Comparison::Ending::but_last_line_break}.accepts("1\n", "1\n\n"));
    CHECK(!Comparison{all, Comparison::Ending::exact}.accepts("1\n", "1"));
}

TEST_CASE("comparison: the two tolerances are apart, and letter case is a choice") {
    CHECK(Comparison{.absolute_tolerance = 0.1}.accepts("0.01 x", "0.1 x"));
    CHECK(!Comparison{.absolute_tolerance = 0.1}.accepts("100", "101"));
    CHECK(Comparison{.relative_tolerance = 0.1}.accepts("100", "1.01e2"));
    CHECK(!Comparison{.relative_tolerance = 0.1}.accepts("0.01", "0.1"));
    CHECK(!Comparison{.relative_tolerance = 0.1}.accepts("1", "nan"));
    CHECK(!Comparison{}.accepts("1", "1.0"));
    CHECK(!Comparison{}.accepts("YES", "yes"));
    CHECK(Comparison{.ignores_case = true}.accepts("YES", "yes"));
    CHECK(!Comparison{.ignores_case = true}.accepts("YES", "yes yes"));
}

}  // namespace tilesmith::test
