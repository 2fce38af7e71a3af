#include <nlohmann/json.hpp>

#include "solver/base/json_stream.hpp"
#include "tests/tools/export/packages.hpp"

namespace tilesmith::test {

TEST_CASE("large packages: a manifest that is written case by case is laid out as one document would be") {
    Sandbox box;
    export_to(box, "tiles", grouped_set(game_named("block4")), "kattis");
    const std::string manifest = box.read("tiles/manifest.json");
    CHECK(manifest == Json::parse(manifest).dump(2) + '\n');
}

TEST_CASE("large packages: only the long list at the top is handed over, and its items are not held") {
    std::string items;
    const auto parse = [&](std::string_view text) {
        const auto take = [&](const Json& item) { items += item.dump() + ' '; };
        return parse_json_stream(Source::of_text("m.json", text), {"cases", take, 9}).dump();
    };
    CHECK(parse(R"({"a": {"cases": [0]}, "cases": [1, [2, 3], {"cases": [4]}, [], 5], "b": 6})") ==
          R"({"a":{"cases":[0]},"cases":[],"b":6})");
    CHECK(items == R"(1 [2,3] {"cases":[4]} [] 5 )");
    CHECK_THROWS_WITH(parse(R"({"cases": [[1, 2, 3, 4, 5, 6, 7]]})"), has("the limit is 9 values"));
    CHECK_THROWS_WITH(parse(R"({"cases": [{"a": 1, "a": 2}]})"), has("given twice"));
    CHECK_THROWS_WITH(parse(std::string_view("{}\0{", 4)), has("NUL"));
}

TEST_CASE("large packages: an export can tell what import will refuse") {
    OutputFiles files;
    while (files.size() < 249'999) files.emplace_hint(files.end(), fmt::format("{:06}", files.size()), "");
    CHECK_FALSE(find_import_excess(files, {}, /*is_zip=*/true));
    files["last"];
    CHECK(find_import_excess(files, {}, /*is_zip=*/true) == "the zip has 250001 entries; the limit is 250000");
    CHECK_FALSE(find_import_excess(files, {.cases = 250'000}, /*is_zip=*/false));
    CHECK_THAT(find_import_excess({}, {.cases = 250'001}, /*is_zip=*/false).value(), has("too many cases"));
    CHECK_THAT(find_import_excess({}, {.bytes = 300 << 20}, /*is_zip=*/false).value(), has("256 MiB"));
}

}  // namespace tilesmith::test
