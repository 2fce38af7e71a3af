#include <set>

#include "solver/custom/cpp_mutations.hpp"
#include "solver/custom/mutant_builds.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {

TEST_CASE("mutants: comparisons and bounds change, but comments, strings and reports do not") {
    const std::string source = R"(#include <cstdio>
int main() {
    int n, sum = 0;
    scanf("%d", &n);
    // if a < b + 1
    for (int i = 0; i < n; i++) sum += i;
    fprintf(stderr, "@half %d\n", n / 2);
    puts("1 < 2");
}
)";
    std::set<std::string> changes;
    for (const custom::Mutation& mutation : custom::cpp_mutations(source, 10)) {
        changes.insert(mutation.describe(source));
        CHECK(mutation.line_in(source) != 5);
        CHECK(mutation.line_in(source) != 7);
        CHECK_THAT(mutation.describe(source), !Catch::Contains("1 <= 2"));
    }
    const std::string before = "`for (int i = 0; i < n; i++) sum += i;` becomes ";
    CHECK(changes.contains(before + "`for (int i = 0; i <= n; i++) sum += i;`"));
    CHECK(changes.contains(before + "`for (int i = 1; i < n; i++) sum += i;`"));
}

TEST_CASE("mutants: a program has them whatever its standard, and however its directives are laid out") {
    const run::ProgramSource source{"twice.cpp", R"(#include <stdio.h> /* for
    printf */
#pragma GCC \
    optimize("O3")
template <class Number> requires true
Number twice(Number number) { return number + number; }
int main() { printf("%d", twice(getchar() - 48)); }
)"};
    const run::BatchBuilder builder(256, {});
    const auto builds = custom::build_mutants(builder, source, custom::choose_mutations(builder, source, 10, 20));
    REQUIRE(builds.size() == 1);
    std::vector<run::BatchRun> runs;
    for (int variant = 0; variant <= std::ssize(builds[0].mutations); ++variant) runs.push_back({"4", variant});
    const std::vector<run::RunResult> results = builds[0].program->run(runs, {});
    CHECK(results.front().output == "8");
    CHECK(std::ranges::count(results, "0", &run::RunResult::output) > 0);
}

}  // namespace tilesmith::test
