#include "tests/release/catch.hpp"
#include "tests/release/json_changes.hpp"
#include "tests/release/recording.hpp"

namespace tilesmith::test {
namespace {

using FindChanges = std::string(const std::string& released, const std::string& current);

void check_transcripts(const std::string& topic, FindChanges& find_changes) {
    for (const Replay& replay : replay_transcripts(topic)) {
        const std::string changes = find_changes(replay.released_output, replay.output);
        INFO("since " << replay.release << ": " << replay.command << '\n' << changes);
        CHECK(changes.empty());
    }
}

}  // namespace

TEST_CASE("release: a key may be added, but not dropped or changed") {
    const std::string released = R"({"a": [{"b": 1}]})";
    CHECK(changed_values(released, R"({"a": [{"b": 1, "c": 2}], "d": 3})").empty());
    CHECK(changed_values(released, R"({"a": [{"b": 2}]})") == "output[0].a[0].b was 1, and is 2\n");
    CHECK(changed_values(released, R"({"a": [{"c": 1}]})") == "output[0].a[0].b is missing\n");
    CHECK(changed_values(released, "") == "output had 1 items, and has 0\n");
    CHECK(changed_types(released, R"({"a": [{"b": 2}, {"b": 3, "c": 4}]})").empty());
    CHECK(changed_types(released, R"({"a": [{"c": 1}]})") == "output[].a[].b is missing\n");
    CHECK_FALSE(changed_types(released, R"({"a": [{"b": "1"}]})").empty());
}

TEST_CASE("release: a stored catalog is read whole, as JSON and as CSV") {
    check_transcripts("catalog", changed_values);
}

TEST_CASE("release: the SQL views keep their columns and rows, also after a write or a merge") {
    check_transcripts("views", changed_values);
}

TEST_CASE("release: a stored catalog takes new boards, tags and changes to its sets") {
    check_transcripts("curation", changed_values);
}

TEST_CASE("release: a stored package of any format is imported and judged whole") {
    check_transcripts("packages", changed_values);
}

TEST_CASE("release: a stored plan gives its limits, groups and own boards") {
    check_transcripts("plan", changed_values);
}

TEST_CASE("release: every version of a stored problem folder comes back whole, from a catalog and from a package") {
    check_transcripts("problems", changed_values);
}

TEST_CASE("release: boards keep their answers, metrics, plays and verdicts") {
    check_transcripts("boards", changed_values);
}

TEST_CASE("release: records, plans and manifests keep their keys and types") {
    check_transcripts("shapes", changed_types);
}

TEST_CASE("release: selections, audits and judge text print what they did") {
    for (const Replay& replay : replay_transcripts("text")) {
        INFO("since " << replay.release << ": " << replay.command);
        CHECK(replay.output == replay.released_output);
    }
}

}  // namespace tilesmith::test
