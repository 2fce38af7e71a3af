#include "solver/draw/drawing.hpp"
#include "solver/format/strict_reader.hpp"
#include "tests/support/descriptions.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/formats/all_formats.hpp"
#include "tools/export/programs.hpp"
#include "tools/export/statement.hpp"

namespace tilesmith::test {
namespace {

/// Between them, they use every key of the short form.
constexpr std::array short_forms{
    R"({"values": {"rows": "1..5", "cols": 4, "k": "1..10*rows"}, "header": ["rows", "k"], "tiles": "1-9", "empty": "0",
        "settled": true})",
    R"({"values": {"rows": "2..5", "cols": "2..5"}, "tiles": "1..12", "empty": 0, "obstacle": -1, "separator": " ",
        "copies": "even", "boards": {"count": "1..3", "until": "0 0", "total_cells": 40},
        "queries": {"count": "1..3", "fields": ["row", "col", "row", "col"], "distinct": true, "on": "tiles"}})",
    R"json({"values": {"rows": "2..5", "cols": "rows", "n": "-3..3", "d": "min(12/n, 0)..max(18, rows-n)"},
        "header": ["rows"], "footer": ["n", "d"], "tiles": "RG<\\'", "empty": " ", "obstacle": "#", "copies": 3,
        "boards": {"count": "2..3"}, "queries": {"count": "0..2", "until": "-1", "fields": ["col", "n..d+3"]}})json",
    R"({"values": {"rows": 2, "cols": 3}, "header": [], "tiles": "ab", "empty": ".", "separator": " ",
        "boards": {"count": "1..2", "until": "eof"}})",
    R"({"values": {"rows": "1..4", "cols": "1..2*rows"}, "header": ["cols", "rows"], "tiles": "X", "empty": ".",
        "queries": {"count": "1..rows", "until": "eof", "fields": ["row", "col"], "on": "tiles"}})"};

/// It has no assets, fault models or plays, and its answers take two lines.
Problem bare_problem(std::string_view input) {
    Problem problem;
    problem.name = "bare";
    problem.title = "Bare";
    problem.input = format_of(input);
    problem.standard_max_side = std::max(problem.input.rows.hi, problem.input.cols.hi);
    problem.solver.solve = [](std::span<Record> records) {
        for (Record& record : records)
            record.outcome.answer = fmt::format("{}\n{}", record.board.rows(), record.board.cols());
    };
    return problem;
}

/// A file whose boards are each valid. Together they may exceed a total.
std::vector<Record> drawn_file(const Problem& problem, Random& random) {
    const InputFormat& format = problem.input;
    const Interval count = format.has_several_boards() ? format.tree->boards.count : Interval{1, 1};
    std::vector<Instance> instances;
    for (int left = random.between(static_cast<int>(count.lo), static_cast<int>(count.hi)); left > 0; --left)
        instances.push_back(instance_of(format, draw(format.space(), {random.next(), 8}, random).input.value()));
    return make_records(problem, instances);
}

TestSet drawn_set(const Problem& problem) {
    TestSet set = TestSet::of(problem);
    for (Random random(3); set.cases.size() < 3;)
        if (const auto file = drawn_file(problem, random); verdict_on(problem.input, input_text(file)) == "valid")
            set.cases.push_back({Case(file), set.cases.empty()});
    return set;
}

std::string corrupted(std::string text, Random& random) {
    const std::string strays("0123456789 -+\n\r.#X\0\xff", 20);
    const int size = static_cast<int>(text.size());
    const int at = random.below(size);
    const int other = random.below(size);
    const std::size_t line_start = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    const std::string line = text.substr(line_start, text.find('\n', at) + 1 - line_start);
    switch (random.below(9)) {
        case 0: return text.erase(at, 1);
        case 1: return text.insert(at, 1, random.pick(strays));
        case 2: text[at] = random.pick(strays); return text;
        case 3: text[at] = text[other]; return text;
        case 4: std::swap(text[at], text[other]); return text;
        case 5: text[at] += random.one_in(2) ? 1 : -1; return text;
        case 6: return text.erase(line_start, line.size());
        case 7: return text.insert(line_start, line);
        default: return random.one_in(2) ? text.substr(0, at) : text + text.substr(line_start);
    }
}

std::string input_section_of(std::string_view input, const std::string& language) {
    const Problem problem = bare_problem(input);
    const Package package(drawn_set(problem), "demo", language);
    return Statement(package, Markup::markdown).passage("input");
}

}  // namespace

TEST_CASE("described formats: a package's inputs are the bytes that its cases hold, and no copies") {
    const std::string boards =
        GENERATE("", R"(, "boards": {"count": "1..9"})", R"(, "boards": {"count": "1..9", "until": "0"})");
    const Problem problem = bare_problem(R"({"lines": ["n", "a[n]"], "values": {"n a": "1..50"})" + boards + '}');
    TestSet set = drawn_set(problem);
    if (!boards.empty()) set.cases[0] = {Case({set.cases[1].first(), set.cases[2].first()}, "1\n2")};
    Package package(set, "demo", "en");
    package.add_cases({0}, "", ".out");
    REQUIRE(package.files.size() == 2);
    const FileContent& input = package.files.at("01.in");
    CHECK(input.bytes() == package.input_text(0));
    for (std::size_t index = 0; const Record& board : package.set.cases[0].records())
        CHECK(input.shared.at(index++).get() == &board.text->bytes);
    CHECK(package.files.at("01.out").bytes() == package.answer_text(0));
}

TEST_CASE("described formats: the exported validator accepts exactly what validate accepts") {
    constexpr int random_descriptions = 8;
    const int variant = GENERATE(range(-static_cast<int>(short_forms.size()), +random_descriptions));
    Random random(variant);
    const std::string description = variant < 0 ? short_forms.at(-1 - variant) : random_description(random);
    const Problem problem = bare_problem(description);
    Package package(drawn_set(problem), "demo", "en");
    REQUIRE(add_validator(package, "validator.cpp", Protocol::testlib));
    Sandbox box;
    box.write("validator.cpp", package.files.at("validator.cpp").bytes());
    box.output(strict_compiler + "-o validator validator.cpp");

    constexpr int count = 200;
    std::vector<std::string> inputs;
    for (int index = 0; index < count; ++index) {
        const std::string text = input_text(drawn_file(problem, random));
        box.write(std::to_string(index), inputs.emplace_back(index % 6 == 0 ? text : corrupted(text, random)));
    }
    const auto statuses = lines_of(
        box.output(fmt::format("for ((i = 0; i < {}; i++)); do ./validator < $i 2>/dev/null; echo $?; done", count)));
    for (int index = 0; index < count; ++index) {
        CAPTURE(description, inputs[index]);
        CHECK(statuses.at(index) == (verdict_on(problem.input, inputs[index]) == "valid" ? "0" : "3"));
    }
    CHECK(std::ranges::count(statuses, "0") >= count / 20);
    CHECK(std::ranges::count(statuses, "3") >= count / 3);
}

TEST_CASE("described formats: the validator checks a group's sizes on every board, and warns of the rest") {
    const Problem problem = bare_problem(short_forms[1]);
    Package package(drawn_set(problem), "demo", "en");
    package.subtasks = {{{"low", 100, Constraints().add(problem, "rows", "..2").add(problem, "answer", "2 2")}, "low"}};
    add_validator(package, "validator.cpp", Protocol::kattis);
    Sandbox box;
    box.write("validator.cpp", package.files.at("validator.cpp").bytes());
    CHECK_THAT(package.warnings.at(0), has("cannot compute 'answer'"));
    box.output(strict_compiler + "-o validator validator.cpp");
    const std::string low = "2 2\n7 7\n0 0\n1\n1 1 1 2\n";
    const std::string high = "3 2\n7 7\n0 0\n0 0\n1\n1 1 1 2\n";
    CHECK(box.run("./validator --group low", low + low + "0 0\n").status == 42);
    CHECK(box.run("./validator --group low", low + high + "0 0\n").status == 43);
    CHECK(box.run("./validator", low + high + "0 0\n").status == 42);
}

TEST_CASE("described formats: the input section states every promise, in both languages") {
    CHECK(input_section_of(R"json({"lines": ["n m q", "a[n][m]", "q: r1 c1 r2 c2", "s[k]"],
        "values": {"n m": "1..500", "q": "1..2*10^5", "a": "-10^9..10^9", "r1": "1..n", "c1": "1..m", "r2": "r1..n",
                   "c2": "c1..m", "k": "1..30", "s": {"chars": "UD"}},
        "where": ["n*m <= 10^5", "count(s, 'U') == 1", "distinct(r1, c1)"]})json",
                           "en") == R"(The input has this form:

```
n m q
a[1][1] ... a[1][m]
...
a[n][1] ... a[n][m]
r1[1] c1[1] r2[1] c2[1]
...
r1[q] c1[q] r2[q] c2[q]
s[1]...s[k]
```

The input meets these constraints:

- 1 ≤ *n*, *m* ≤ 500
- 1 ≤ *q* ≤ 2 × 10⁵
- −10⁹ ≤ *a*[*i*][*j*] ≤ 10⁹
- 1 ≤ *r1*[*i*] ≤ *n*
- 1 ≤ *c1*[*i*] ≤ *m*
- *r1*[*i*] ≤ *r2*[*i*] ≤ *n*
- *c1*[*i*] ≤ *c2*[*i*] ≤ *m*
- 1 ≤ *k* ≤ 30. This length is not given in the input.
- *s*[*i*] is `U` or `D`.
- *n* × *m* ≤ 10⁵
- *s* contains exactly one `U`.
- The pairs (*r1*[*i*], *c1*[*i*]) are all different.
- All numbers are integers.
)");
    CHECK_THAT(input_section_of(short_forms[0], "en"),
               has("*n* = 4, which the input does not give.") && has("No tile stands directly above an empty cell."));
    CHECK_THAT(input_section_of(short_forms[1], "en"),
               has("case[t]\n0 0\n") && has("over all cases is at most 40") && has("an even number"));
    CHECK_THAT(input_section_of(short_forms[2], "en"), has("a space for an empty cell") && has("exactly 3 times"));
    for (const char* const format : short_forms) {
        const std::string english = input_section_of(format, "en");
        const std::string korean = input_section_of(format, "ko");
        CAPTURE(english, korean);
        CHECK_THAT(english, !has("{{"));
        CHECK_THAT(korean, !has("{{") && !has("the ") && has("주어진다"));
    }
}

TEST_CASE("described formats: a problem with no assets reaches every judge that reads standard input") {
    const Problem problem = bare_problem(short_forms[2]);
    const TestSet set = drawn_set(problem);
    Sandbox box;
    for (const Format& format : all_formats()) {
        CAPTURE(format.name);
        if (format.calls_a_function)
            CHECK_THROWS_WITH(export_to(box, "demo", set, format.name), has("calls a function, but bare has none"));
        else
            CHECK_NOTHROW(export_to(box, "demo", set, format.name, /*force=*/true));
    }
    CHECK_THAT(packaged(set, "domjudge").files.at("problem.html").bytes(),
               has("<code>&lt;</code>") && has("For each case in order, print its answer.") && !has("Source"));

    box.write("checker.cpp", packaged(set, "polygon").files.at("check.cpp").bytes());
    box.output(strict_compiler + "-o checker checker.cpp");
    box.write("in", input_text(set.cases[0].records()));
    box.write("ans", "2\n2\n");
    box.write("out", "2\n3\n");
    CHECK(box.run("./checker in ans ans").status == 0);
    CHECK(box.run("./checker in out ans").status == 1);
}

}  // namespace tilesmith::test
