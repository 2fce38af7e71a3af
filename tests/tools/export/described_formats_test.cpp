#include "generator/custom/random_instance.hpp"
#include "generator/search/designer.hpp"
#include "solver/format/strict_reader.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/formats/all_formats.hpp"
#include "tools/export/programs.hpp"
#include "tools/export/statement.hpp"

namespace tilesmith::test {
namespace {

constexpr int described_max_side = 5;

Bounds bounds_in(const InputFormat& format, std::string_view lo, std::string_view hi) {
    std::vector<std::string> names(format.values.size());
    std::ranges::transform(format.values, names.begin(), &Value::name);
    return {Formula::parse(lo, names), Formula::parse(hi, names)};
}

InputFormat with_values(InputFormat format, const std::vector<std::array<const char*, 3>>& values) {
    for (const auto& [name, lo, hi] : values) format.add_value(name, bounds_in(format, lo, hi));
    return format;
}

/// Between them, they use every part of an input format.
std::vector<InputFormat> varied_formats() {
    using enum Repetition::Ending;
    using enum QueryField::Kind;
    const InputFormat falling =
        with_values({.header = {"rows", "k"}, .alphabet = {Tiles::of_characters("123456789"), '0'}, .settled = true},
                    {{"rows", "1", "100"}, {"cols", "4", "4"}, {"k", "1", "10*rows"}});

    Tiles numbers;
    numbers.add({1, 12});
    InputFormat paths = with_values({.alphabet = {numbers, 0, -1, true},
                                     .separator = " ",
                                     .copies = {Copies::Rule::even},
                                     .several = SeveralBoards{{{1, 3}, closing_line, "0 0"}, 40}},
                                    {{"rows", "2", "9"}, {"cols", "2", "9"}});
    paths.queries = {{{1, 3}}, {{row}, {col}, {row}, {col}}, true, true};

    InputFormat square = with_values({.header = {"rows"},
                                      .footer = {"n", "d"},
                                      .alphabet = {Tiles::of_characters("RG<\\'"), ' ', '#'},
                                      .copies = {Copies::Rule::exact, 3},
                                      .several = SeveralBoards{{{2, 3}}}},
                                     {{"rows", "2", "20"},
                                      {"cols", "rows", "rows"},
                                      {"n", "-3", "3"},
                                      {"d", "min(12/n, 0)", "max(1000000000*9/500000000, rows-n)"}});
    square.queries = {{{0, 2}, closing_line, "-1"}, {{col}, {number, bounds_in(square, "n", "d+3")}}};

    const InputFormat bare = with_values({.header = {},
                                          .alphabet = {Tiles::of_characters("ab"), '.'},
                                          .separator = " ",
                                          .several = SeveralBoards{{{1, 2}, end_of_file}}},
                                         {{"rows", "2", "2"}, {"cols", "3", "3"}});

    InputFormat wide = with_values({.header = {"cols", "rows"}, .alphabet = {Tiles::of_characters("X"), '.'}},
                                   {{"rows", "1", "9"}, {"cols", "1", "2*rows"}});
    wide.queries = {{bounds_in(wide, "1", "rows"), end_of_file}, {{row}, {col}}, false, true};
    return {falling, paths, square, bare, wide};
}

/// It has no assets, fault models or plays, and its answers take two lines.
Problem bare_problem(InputFormat format) {
    Problem problem;
    problem.name = "bare";
    problem.title = "Bare";
    problem.input = std::move(format);
    problem.standard_max_side = described_max_side;
    problem.solver.solve = [](std::span<Record> records) {
        for (Record& record : records)
            record.outcome.answer = fmt::format("{}\n{}", record.board.rows(), record.board.cols());
    };
    return problem;
}

/// A file whose boards are each valid. Together they may have too many cells.
std::vector<Record> drawn_file(const Problem& problem, Random& random) {
    const InputFormat& format = problem.input;
    const Designer designer;
    const int count = format.several ? random.within(format.widest(format.several->boards.count)) : 1;
    std::vector<Instance> instances;
    while (std::ssize(instances) < count) {
        const int rows = random.within(format.rows & Range::at_most(described_max_side));
        const int cols = random.within(format.cols & Range::at_most(described_max_side));
        if (draw_values(format, {rows, cols}, random))
            instances.push_back(draw_instance(Target(problem, designer), {rows, cols}, random));
    }
    return make_records(problem, instances);
}

bool is_strictly_valid(const std::string& text, const Problem& problem, int max_side) {
    return !std::holds_alternative<Violation>(read_strictly(text, problem, max_side));
}

TestSet drawn_set(const Problem& problem) {
    TestSet set = TestSet::of(problem);
    for (Random random(3); set.cases.size() < 3;)
        if (const auto file = drawn_file(problem, random);
            is_strictly_valid(input_text(file), problem, described_max_side))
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

std::string input_section_of(const InputFormat& format, const std::string& language) {
    const Problem problem = bare_problem(format);
    const Package package(drawn_set(problem), "demo", language);
    return Statement(package, Markup::markdown).passage("input");
}

}  // namespace

TEST_CASE("described formats: the validator accepts exactly what the strict reader accepts") {
    const int variant = GENERATE(range(0, static_cast<int>(varied_formats().size())));
    const Problem problem = bare_problem(varied_formats()[variant]);
    // One less than boards are drawn with, so that some break the limit on sides.
    constexpr int max_side = described_max_side - 1;
    Package package(drawn_set(problem), "demo", "en");
    package.set.limits.max_side = max_side;
    Sandbox box;
    box.write("validator.cpp", validator_source(package, Protocol::testlib));
    box.output(strict_compiler + "-o validator validator.cpp");

    constexpr int count = 300;
    Random random(variant);
    std::vector<std::string> inputs;
    for (int index = 0; index < count; ++index) {
        const std::string text = input_text(drawn_file(problem, random));
        box.write(std::to_string(index), inputs.emplace_back(index % 6 == 0 ? text : corrupted(text, random)));
    }
    const auto statuses = lines_of(
        box.output(fmt::format("for ((i = 0; i < {}; i++)); do ./validator < $i 2>/dev/null; echo $?; done", count)));
    for (int index = 0; index < count; ++index) {
        CAPTURE(variant, inputs[index]);
        CHECK(statuses.at(index) == (is_strictly_valid(inputs[index], problem, max_side) ? "0" : "3"));
    }
    CHECK(std::ranges::count(statuses, "0") >= count / 20);
    CHECK(std::ranges::count(statuses, "3") >= count / 2);
}

TEST_CASE("described formats: the validator checks a group's sizes on every board, and warns of the rest") {
    const Problem problem = bare_problem(varied_formats()[1]);
    Package package(drawn_set(problem), "demo", "en");
    package.subtasks = {{{"low", 100, Constraints().add(problem, "rows", "..2").add(problem, "answer", "2 2")}, "low"}};
    Sandbox box;
    box.write("validator.cpp", validator_source(package, Protocol::kattis));
    CHECK_THAT(package.warnings.at(0), has("cannot compute 'answer'"));
    box.output(strict_compiler + "-o validator validator.cpp");
    const std::string low = "2 2\n7 7\n0 0\n1\n1 1 1 2\n";
    const std::string high = "3 2\n7 7\n0 0\n0 0\n1\n1 1 1 2\n";
    CHECK(box.run("./validator --group low", low + low + "0 0\n").status == 42);
    CHECK(box.run("./validator --group low", low + high + "0 0\n").status == 43);
    CHECK(box.run("./validator", low + high + "0 0\n").status == 42);
}

TEST_CASE("described formats: the input section states every promise, in both languages") {
    const std::vector<InputFormat> formats = varied_formats();
    CHECK(input_section_of(formats[0], "en") ==
          "The first line holds the number of rows *m* (1 ≤ *m* ≤ 5) and an integer *k* (1 ≤ *k* ≤ 10 × *m*), in this "
          "order and separated by single spaces. The input does not give the number of columns *n*, which is always 4. "
          "Each of the next *m* lines holds one row of the board as *n* characters, top row first. Each character is "
          "`0` for an empty cell, or one of `1` to `9` for a tile. No tile stands directly above an empty cell.\n");
    CHECK_THAT(input_section_of(formats[1], "en"),
               has("The line `0 0` follows the last board") && has("at most 40 cells") && has("an even number") &&
                   has("The cells (*r1*, *c1*) and (*r2*, *c2*) are different.") && has("holds a tile"));
    CHECK_THAT(input_section_of(formats[2], "en"),
               has("the number of rows *H*") && has("a space for an empty cell") && has("exactly 3 times"));
    CHECK_THAT(input_section_of(formats[4], "en"), has("Neither *m* nor *n* is greater than 5."));
    for (const InputFormat& format : formats) {
        const std::string english = input_section_of(format, "en");
        const std::string korean = input_section_of(format, "ko");
        CAPTURE(english, korean);
        CHECK_THAT(english, !has("  ") && !has("{{"));
        CHECK_THAT(korean, !has("  ") && !has("{{") && !has("the ") && has("주어진다"));
    }
}

TEST_CASE("described formats: a problem with no assets reaches every judge that reads standard input") {
    const Problem problem = bare_problem(varied_formats()[2]);
    const TestSet set = drawn_set(problem);
    Sandbox box;
    for (const Format& format : all_formats()) {
        CAPTURE(format.name);
        if (format.calls_a_function)
            CHECK_THROWS_WITH(export_to(box, "demo", set, format.name), has("read standard input"));
        else
            CHECK_NOTHROW(export_to(box, "demo", set, format.name, /*force=*/true));
    }
    CHECK_THAT(packaged(set, "domjudge").files.at("problem.html"),
               has("<code>&lt;</code>") && has("For each board in order, print its answer.") && !has("Source"));

    box.write("checker.cpp", packaged(set, "polygon").files.at("check.cpp"));
    box.output(strict_compiler + "-o checker checker.cpp");
    box.write("in", input_text(set.cases[0].records()));
    box.write("ans", "2\n2\n");
    box.write("out", "2\n3\n");
    CHECK(box.run("./checker in ans ans").status == 0);
    CHECK(box.run("./checker in out ans").status == 1);
}

}  // namespace tilesmith::test
