#include "tests/support/read_set.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/zip_writer.hpp"

namespace tilesmith::test {
namespace {

const std::string square = "2 2\nAA\nAA\n";
const std::string tall = "3 2\nAA\nAA\nAA\n";

/// Each case as "input>answer", with a star for a sample and then its group; each group; the limits; each warning.
std::string listing_of(const Files& files) {
    std::string warnings;
    ReadOptions options{&game_of("block4")};
    options.warn = [&](const std::string& message) { warnings += "; " + message; };
    const SetListing listing(FileTree("z", zip_bytes(files)), options);
    std::string text;
    for (const ListedCase& each : listing.cases)
        text += fmt::format("{}{}>{}{}{} ", each.sample ? "*" : "", each.input, each.answer_file,
                            each.group.empty() ? "" : ":", each.group);
    for (const Group& group : listing.head.groups) text += fmt::format("{}={} ", group.name, group.points);
    if (listing.has_settings)
        text += fmt::format("{}ms {}MiB", listing.head.limits.time_ms, listing.head.limits.memory_mib);
    return text + warnings;
}

}  // namespace

TEST_CASE("foreign sets: names that differ by an input word against an answer word are a pair") {
    const auto [input, answer] = GENERATE(table<std::string, std::string>({{"task.in.1a", "task.out.1a"},
                                                                           {"in/01.in", "out/01.in"},
                                                                           {"out/01.in", "out/01.out"},
                                                                           {"tests/001.dat", "tests/001.ans"},
                                                                           {"입력/1.txt", "출력/1.txt"},
                                                                           {"문제/1.txt", "풀이/1.txt"},
                                                                           {"1.in", "1.sol"},
                                                                           {"q1.txt", "a1.txt"},
                                                                           {"1.txt", "1_out.txt"},
                                                                           {"testInput1.txt", "testOutput1.txt"},
                                                                           {"entrada/caso.e", "entrada/caso.s"},
                                                                           {"test_input/1.txt", "test_output/1.txt"},
                                                                           {"01.in", "answers/01.txt"}}));
    CHECK(listing_of({{input, square}, {answer, "4\n"}, {"README.md", "4\n"}}) == input + '>' + answer + ' ');
}

TEST_CASE("foreign sets: a sample is known by a word anywhere in its name") {
    CHECK(
        listing_of({{"in/00_sample_01.txt", square}, {"in/counterexample.txt", square}, {"task.dummy.in.1", square}}) ==
        "*in/00_sample_01.txt> in/counterexample.txt> *task.dummy.in.1> ");
}

TEST_CASE("foreign sets: a bad input is taken so that it is refused, and a board that is left out is named") {
    CHECK(listing_of({{"1.dat", "2 2\nAA\n"}, {"1.ans", "4"}, {"notes.txt", "By hand."}}) == "1.dat>1.ans ");
    CHECK(listing_of({{"1.in", square}, {"1.ans", "4"}, {"big.txt", tall}, {"notes.txt", "By hand."}}) ==
          "1.in>1.ans ; z: left out 1 file that could be part of a case: big.txt");
    CHECK(listing_of({{"a.in", square}, {"b.out", "4"}}) == "a.in> ");
    Sandbox box;
    box.write("s/1.in", square);
    box.write("s/notes.txt", "By hand.");
    CHECK_THAT(box.run("tilesmith import block4 s").err, has("Took 1 input and 0 answers of the 2 files in s"));
}

TEST_CASE("foreign sets: without its manifest, a package gives its samples, groups and limits in its judge's words") {
    const std::string format = GENERATE("kattis", "kattis-2025", "domjudge", "polygon", "dmoj", "hydro", "cms");
    CAPTURE(format);
    TestSet set = dependent_set(game_of("block4"));
    set.title = "Finals";
    set.limits.time_ms = 1500;
    set.limits.memory_mib = 128;
    Sandbox box;
    export_to(box, "demo", set, format);
    std::filesystem::remove(box.path("demo/manifest.json"));
    ReadOptions options{set.problem};
    options.warn = [](const std::string& message) { FAIL(message); };
    const TestSet back = without_copies_of_samples(test::read_set(box.path("demo"), options));

    REQUIRE(back.groups.size() == 3);
    CHECK(std::ranges::equal(back.groups, set.groups, {}, &Group::points, &Group::points));
    CHECK(groups_to_pass(back.groups[2], back.groups).size() == 3);
    REQUIRE(back.cases.size() == set.cases.size());
    for (const TestCase& original : set.cases) {
        const auto is_same = [&](const TestCase& each) { return each.first().board == original.first().board; };
        const auto found = std::ranges::find_if(back.cases, is_same);
        REQUIRE(found != back.cases.end());
        CHECK(found->sample == original.sample);
        CHECK(std::ranges::find(back.groups, found->group, &Group::name) - back.groups.begin() ==
              std::ranges::find(set.groups, original.group, &Group::name) - set.groups.begin());
    }
    if (format == "dmoj") return;  // The site holds the title and the limits.
    CHECK(back.title == "Finals");
    CHECK(back.limits.memory_mib == 128);
    CHECK(back.limits.time_ms == (format == "kattis" ? 2000 : 1500));
}

TEST_CASE("foreign sets: files that a package does not list as tests are no cases") {
    const std::string xml = R"(<problem><judging><testset name="tests"><time-limit>1000</time-limit>
        <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test sample="true"/><test method="generated"/></tests></testset></judging></problem>)";
    CHECK_THAT(
        listing_of({{"p/problem.xml", xml},
                    {"p/tests/01", square},
                    {"p/tests/01.a", "4"},
                    {"p/statements/english/example.01", square},
                    {"p/statements/english/example.01.a", "4"}}),
        has("*p/tests/01>p/tests/01.a 1000ms 256MiB;") && has("the package lacks: p/tests/02") && !has("left out"));
    CHECK_THAT(listing_of({{"task.yaml", "time_limit: 0.5\nmemory_limit: 64\n"},
                           {"gen/GEN", "# ST: 40\n1\n#ST: 60\n2 # tall\n"},
                           {"input/input0.txt", square},
                           {"input/input1.txt", tall},
                           {"att/input0.txt", square}}),
               has("input/input0.txt>:subtask1 input/input1.txt>:subtask2 subtask1=40 subtask2=60 500ms 64MiB") &&
                   !has("att/input0.txt"));
}

TEST_CASE("foreign sets: Hydro's subtasks may come from file names, and damaged settings are named") {
    CHECK(listing_of({{"config.yaml", "time: 2s\nmemory: 1g\n"}, {"1-1.in", square}, {"2-1.in", tall}}) ==
          "1-1.in>:subtask1 2-1.in>:subtask2 subtask1=50 subtask2=50 2000ms 1024MiB");
    CHECK_THAT(listing_of({{"init.yml", "test_cases: ["}, {"1.in", square}}), has("1.in> ; cannot use z/init.yml"));
}

}  // namespace tilesmith::test
