
#include <nlohmann/json.hpp>

#include "tests/support/read_set.hpp"
#include "tests/tools/export/packages.hpp"
#include "tools/export/zip_writer.hpp"

namespace tilesmith::test {
namespace {

/// Twelve cases, so that 10 must sort after 2, each one column wider than the last.
TestSet set_to_read_back() {
    const Problem& problem = game_named("sichuan");
    TestSet set = TestSet::of(with_rules(problem, {{"turns", 2}, {"outside", 1}}));
    set.title = "Finals: \"사천성\"";
    set.limits = {.max_side = 150, .time_ms = 1500, .memory_mib = 128};
    set.seed = UINT64_MAX;
    set.groups = {{"small", 40, Constraints().add(problem, "cols", "..8")}, {"large", 60, {}}};
    for (int index = 0; index < 12; ++index) {
        const Board board = Board::sketch("AA" + std::string(index < 11 ? index : 140, '.'));
        const char* const group = index < 2 ? "" : index < 6 ? "small" : "large";
        set.cases.push_back({make_record(*set.problem, board, fmt::format("origin {}", index)), index < 2,
                             fmt::format("purpose {}", index), group});
    }
    return set;
}

/// Each case as "input>answer file", with a star for a sample.
std::string listed_pairs(const std::vector<std::string>& names) {
    Files files;
    for (const std::string& name : names) files[name] = "x";
    const SetListing listing(FileTree("z", zip_bytes(files)), {&game_of("block4")});
    std::string text;
    for (const ListedCase& each : listing.cases)
        text += fmt::format("{}{}>{} ", each.sample ? "*" : "", each.input, each.answer_file);
    return text;
}

/// Sets a four-byte field of every entry in a zip's directory.
std::string with_directory_field(std::string zip, std::size_t offset, std::uint32_t value) {
    for (auto entry = zip.find("PK\1\2"); entry != std::string::npos; entry = zip.find("PK\1\2", entry + 1))
        for (std::size_t byte = 0; byte < 4; ++byte)
            zip[entry + offset + byte] = static_cast<char>(value >> (8 * byte));
    return zip;
}

}  // namespace

TEST_CASE("set reader: every format comes back whole, from a folder and from a zip") {
    const TestSet set = set_to_read_back();
    Sandbox box;
    for (const Format& format : all_formats()) {
        for (const char* const name : {"tiles", "tiles.zip"}) {
            CAPTURE(format.name, name);
            const auto path = box.path(fmt::format("{}/{}", format.name, name));
            export_to(box, path, set, format.name);
            const TestSet back = test::read_set(path, {});
            CHECK(std::tie(back.problem, back.title, back.seed) == std::tie(set.problem, set.title, set.seed));
            CHECK((back.limits == set.limits && back.groups == set.groups));
            REQUIRE(back.cases.size() == set.cases.size());
            for (std::size_t index = 0; index < set.cases.size(); ++index) {
                const auto facts = [](const TestCase& each) {
                    return fmt::format("{} {} {} {} {}", to_sketch(each.first().board), each.first().origin,
                                       each.sample, each.purpose, each.group);
                };
                CHECK(facts(back.cases[index]) == facts(set.cases[index]));
            }
        }
    }
}

TEST_CASE("set reader: every format keeps its boards and their order without the manifest") {
    const TestSet set = set_to_read_back();
    Sandbox box;
    for (const Format& format : all_formats()) {
        CAPTURE(format.name);
        const auto path = box.path(fmt::format("{}/tiles", format.name));
        export_to(box, path, set, format.name);
        std::filesystem::remove(path / "manifest.json");
        CHECK_THROWS_WITH(test::read_set(path, {}), has("--game"));
        const TestSet back = without_copies_of_samples(test::read_set(path, {set.problem, {}, set.limits.max_side}));
        REQUIRE(back.cases.size() == set.cases.size());
        // With groups, DMOJ runs the two samples last.
        const std::size_t first = format.name == "dmoj" ? 2 : 0;
        for (std::size_t index = 0; index < set.cases.size(); ++index)
            CHECK(back.cases[index].first().board == set.cases[(first + index) % set.cases.size()].first().board);
    }
}

TEST_CASE("set reader: other people's files are paired by name, in natural order") {
    CHECK(listed_pairs({"10.in", "10.ans", "2.in", "2.out", "b.in", "README.md", "in.cpp"}) ==
          "2.in>2.out 10.in>10.ans b.in> ");
    CHECK(listed_pairs({"Set/1.IN", "Set/1.OUT", "__MACOSX/Set/._1.IN", ".git/2.in"}) == "Set/1.IN>Set/1.OUT ");
    CHECK(listed_pairs({"in/a.txt", "out/a.txt", "input_validators/notes.txt"}) == "in/a.txt>out/a.txt ");
    CHECK(listed_pairs({"input000.txt", "output000.txt", "t.in.1", "t.out.1"}) ==
          "input000.txt>output000.txt t.in.1>t.out.1 ");
    CHECK(listed_pairs({"tests/01", "tests/01.a", "check.cpp"}) == "tests/01>tests/01.a ");
    CHECK(listed_pairs({"data/secret/1.in", "data/sample/1.in", "data/invalid_input/1.in"}) ==
          "*data/sample/1.in> data/secret/1.in> ");
    CHECK(listed_pairs({"a.txt", "a.out", "b.csv", "readme.txt", "photo.png"}) == "a.txt>a.out b.csv> ");
    CHECK_THROWS_WITH(listed_pairs({"photo.png"}), has("found no cases"));
}

TEST_CASE("set reader: an archive beside init.yml holds the cases") {
    Sandbox box;
    box.write("p/init.yml", "archive: data.zip\n");
    box.write("p/data.zip", zip_bytes({{"p.1.in", "1 2\nAA\n1 2\nBB\n"}, {"p.1.out", "A\nB\n"}}));
    CHECK(test::read_set(box.path("p"), {&game_of("sichuan")}).cases.size() == 2);
}

TEST_CASE("set reader: edits to an exported set are noticed") {
    Sandbox box;
    export_to(box, "s", set_to_read_back(), "plain");
    const auto read = [&](const ReadOptions& options = {}) { return test::read_set(box.path("s"), options); };
    SECTION("a case that was added or changed") {
        box.write("s/13.in", "1 2\nZZ\n");
        box.write("s/01.in", "1 3\n*AA\n");
        CHECK(read().cases.at(12).first().outcome.answer == "Z");
        CHECK(read().cases.at(0).first().origin == box.path("s/01.in"));
    }
    SECTION("a wrong answer") {
        box.write("s/03.out", "B\n");
        CHECK_THROWS_WITH(read(), has("03.out says B, but the answer is A"));
    }
    SECTION("a missing file") {
        std::filesystem::remove(box.path("s/03.in"));
        CHECK_THROWS_WITH(read(), has("03.in is missing"));
    }
    SECTION("other rules") {
        CHECK_THROWS_WITH(read({&game_of("sichuan"), {{"turns", 1}}}), has("its rule 'turns' is 2, not 1"));
        CHECK_THROWS_WITH(read({&game_of("block4")}), has("this is for sichuan, not block4"));
    }
    SECTION("a manifest with a bad value") {
        const auto [pointer, value, message] = GENERATE(table<std::string, std::string, std::string>(
            {{"/cases/0/file", R"("../outside.in")", "outside.in is missing"},
             {"/cases/0/sample", "3", "\"sample\" must be"},
             {"/limits/max_side", "4294967326", "max_side"},
             {"/groups/0/constraints/cols", R"("wide")", "manifest.json: --cols"},
             {"/game", R"("chess")", "no game 'chess'"}}));
        box.write("outside.in", "1 2\nAA\n");
        auto manifest = nlohmann::json::parse(box.read("s/manifest.json"));
        manifest[nlohmann::json::json_pointer(pointer)] = nlohmann::json::parse(value);
        box.write("s/manifest.json", manifest.dump());
        CHECK_THROWS_AS(read(), InputError);
        CHECK_THROWS_WITH(read(), has(message));
    }
}

TEST_CASE("set reader: a zip that is damaged, too large or false about its size is refused") {
    constexpr std::size_t checksum = 16;
    constexpr std::size_t unpacked_size = 24;
    const std::string zip = zip_bytes({{"1.in", std::string(5000, 'A')}, {"2.in", std::string(5000, 'B')}});
    const auto first_file = [](const std::string& bytes) { return FileTree("z", bytes).open("1.in").read_up_to(9999); };
    CHECK(first_file(zip).size() == 5000);
    CHECK_THROWS_WITH(first_file(zip.substr(0, zip.size() - 30)), has("cannot read this zip"));
    CHECK_THROWS_WITH(first_file(with_directory_field(zip, checksum, 1)), has("cannot unpack"));
    CHECK_THROWS_AS(first_file(with_directory_field(zip, unpacked_size, 10)), InputError);
    CHECK_THROWS_WITH(first_file(with_directory_field(zip, unpacked_size, 600 << 20)), has("the limit is 1024 MiB"));
}

}  // namespace tilesmith::test
