#include <set>

#include "solver/custom/cpp_mutations.hpp"
#include "solver/custom/mutant_builds.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

std::string outcome_of(const run::Program& program, int variant, std::string_view input) {
    const run::Run one{input, variant, 100'000};
    const run::RunResult result = program.run({&one, 1}, {run::Sharing::process, {2000, 256}}).front();
    if (result.ending == run::RunResult::Ending::over_time) return "over time";
    return result.succeeded() ? result.output : result.describe_ending();
}

}  // namespace

TEST_CASE("mutants: in Python, they are in the right places whatever encoding the file declares") {
    const run::ProgramSource source{"a.py", "# coding: cp949\nprint(len('\xC6\xC7\xC6\xC7') < 77)"};
    std::set<std::string> replaced;
    for (const custom::Mutant& each : custom::build_mutants(source, {}, {100, 10}).mutants)
        replaced.insert(source.text.substr(each.mutation.start, each.mutation.end - each.mutation.start));
    CHECK(replaced.contains("77"));
}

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

TEST_CASE("mutants: a counting loop gives up early only if it is a search") {
    const std::string source = R"(int find(int n) {
    for (int i = 0; i < n; i++) a[i] = i;
    for (int i = 0; i < n; i++) if (a[i] == 7) return i;
    for (int i = 0; i < n; i++) { if (a[i] == 8) break; }
})";
    std::set<int> lines;
    for (const custom::Mutation& mutation : custom::cpp_mutations(source, 10))
        if (mutation.note == "stops after 30 turns") lines.insert(mutation.line_in(source));
    CHECK(lines == std::set{3, 4});
}

TEST_CASE("mutants: a variable becomes static only where its declaration can run twice") {
    const std::string source = R"(int twice(int n) {
    int in_function = n;
    return in_function + n;
}
int main() {
    vector<vector<int>> grid;
    int in_main = 0;
    if (in_main) {
        int in_branch = 0;
    }
    while (in_main--) {
        int in_loop = 0;
    }
    for (;;) if (in_main) {
        int in_looped_branch = 0;
    }
    auto step = [&](int n) {
        int in_lambda = n;
    };
})";
    std::set<int> lines;
    for (const custom::Mutation& mutation : custom::cpp_mutations(source, 10))
        if (mutation.text.starts_with("static ")) lines.insert(mutation.line_in(source));
    CHECK(lines == std::set{2, 12, 15, 18});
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
    const custom::MutantFamily family = custom::build_mutants(source, {.standard = "gnu++20"}, {20, 10});
    REQUIRE(family.original);
    CHECK(outcome_of(*family.original, 0, "4") == "8");
    CHECK(std::ranges::any_of(family.mutants, [](const custom::Mutant& each) {
        return outcome_of(*each.program, each.variant, "4") == "0";
    }));
}

TEST_CASE("mutants: a switch does what the changed line would do if it were compiled") {
    const run::ProgramSource source{"shapes.c", R"(#include <stdio.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define READ(n) int n = getchar() - '0';
static unsigned twice(unsigned n) { return n + n; }
int main(void) {
    READ(n)
    unsigned sum = 1, last = n - 2;
    rep(i, n) if (i % 3 == 1) sum += twice(i); else if (i > 4) sum -= 1; else sum *= 3;
    switch (n) {
        case 2: sum += 5;
        case 7: sum += 7; break;
        default: goto done;
    }
    do last /= 2; while (last > 0 && sum++ % 5);
done:
    printf("%u %u", sum, last);
})"};
    const custom::MutantFamily family = custom::build_mutants(source, {}, {60, 10});
    CHECK(family.shortfall.empty());
    REQUIRE(family.mutants.size() >= 45);
    for (const auto& [mutation, program, variant] : family.mutants) {
        const auto alone =
            run::build({source.file, mutation.apply_to(source.text)}, {.flavour = run::Flavour::mutants});
        for (const std::string_view input : {"2", "5", "7"}) {
            CAPTURE(mutation.describe(source.text), input);
            CHECK(outcome_of(*program, variant, input) == outcome_of(*alone, 0, input));
        }
    }
}

TEST_CASE("mutants: one that loops for ever is stopped by its steps, even if the loop does nothing") {
    const run::ProgramSource source{"idle.cpp", R"(#include <cstdio>
int main() {
    int rows = getchar() - '0', cols = 2, sum = 0;
    for (int row = 0, col = 0; row < rows; row++) sum += row * cols + col;
    while (cols > 0) cols -= 1;
    std::printf("%d", sum);
})"};
    for (const custom::Mutant& mutant : custom::build_mutants(source, {}, {100, 10}).mutants) {
        CAPTURE(mutant.mutation.describe(source.text));
        CHECK(outcome_of(*mutant.program, mutant.variant, "3") != "over time");
    }
}

}  // namespace tilesmith::test
