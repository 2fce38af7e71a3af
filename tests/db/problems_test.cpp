#include <filesystem>

#include "db/check.hpp"
#include "db/merge.hpp"
#include "db/versions.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"
#include "tests/db/support.hpp"
#include "tests/support/descriptions.hpp"

namespace tilesmith::test {
namespace {

/// A problem folder whose solver is C++, so that nothing is run. A board's answer is k times `factor`, or two words
/// where k is 0.
Problem folder_problem(int factor, const std::string& statement = "Multiply.") {
    const std::string description = R"({"solution": "a.py", "statement": "s.md", "metrics": ["grid"], "input": {
        "values": {"rows": "1..3", "cols": "1..3", "k": "0..9"}, "header": ["rows", "cols", "k"],
        "tiles": "1..2000", "separator": " ", "queries": {"count": "0..3", "fields": ["row", "col"]},
        "boards": {"count": "1..3"}}})";
    Problem problem = custom::described_problem(
        {"my-sums", {{"problem.json", description}, {"a.py", std::to_string(factor)}, {"s.md", statement}}, "./a/"});
    problem.solver.solve = [factor](std::span<Record> records) {
        for (Record& record : records) {
            const std::int64_t k = record.value(2);
            record.outcome = {k == 0 ? "no\nway" : std::to_string(k * factor), {-k, k, 1, 0}};
        }
    };
    problem.solver.answer_file = [](FileView file) { return fmt::format("{} boards", file.size()); };
    problem.solver.play = [](const Instance& instance) { return Play{.frames = {instance.board.mirrored()}}; };
    problem.faults = FaultModels([] { return std::vector<FaultModel>{{"first", "one"}, {"second", "two"}}; });
    return problem;
}

Record record_with(const Problem& problem, int k) {
    return make_record(problem, instance_in(problem.input, fmt::format("1\n2 2 {}\n1 20\n300 4\n1\n2 1\n", k)),
                       "by hand");
}

TestSet suite_of(const Problem& problem) {
    TestSet set = set_of("finals", {record_with(problem, 0)});
    set.cases.push_back({Case(std::vector{record_with(problem, 2), record_with(problem, 7)})});
    return set;
}

std::vector<std::string> texts(const db::Catalog& catalog, const std::string& query) {
    return catalog.connection().texts(query);
}

}  // namespace

TEST_CASE("problems: a suite comes back whole from a merged catalog, and nothing can run") {
    const Problem problem = folder_problem(3);
    const TestSet suite = suite_of(problem);
    ScratchCatalog first;
    db::Writer writer(first.catalog);
    writer.store_set(suite, db::IfTaken::refuse, std::vector<FaultFindings>{{.catches = {1}}, {.catches = {0, 1}}});
    writer.commit();
    ScratchCatalog second;
    db::MergeTally tally;
    db::merge(second.catalog, first.catalog, tally);
    db::check(second.catalog, 1, {[](const std::string& flaw) { FAIL(flaw); }});

    const TestSet set = second.catalog.load(db::Selection::of_set("finals"));
    CHECK_FALSE(can_run(*set.problem));
    CHECK((set.problem->assets == problem.assets));
    REQUIRE(set.cases.size() == 2);
    CHECK(set.cases[1].answer() == "2 boards");
    const Record& last = set.cases[1].records().back();
    CHECK(last.id() == record_with(problem, 7).id());
    CHECK(last.outcome == Outcome{"21", {-7, 7, 1, 0}});
    CHECK(catches_of(set.cases[0].records()) == Catches{1});
    CHECK(catches_of(set.cases[1].records()) == Catches{0, 1});
    CHECK(set.problem->fault_models()[1].summary == "two");
    CHECK(to_sketch(set.problem->solver.play(set.cases[0].first()).frames.at(0)) == "20,1/4,300");
    CHECK_THROWS_AS(set.problem->solver.play(last), NeedsTrust);
    CHECK_THROWS_WITH(make_record(*set.problem, last), has("--trust"));
    CHECK(texts(second.catalog, R"(SELECT board || "values" || queries || text FROM "problem_my-sums" WHERE k = 7)") ==
          std::vector<std::string>{"1,20 300,4{\"rows\":2,\"cols\":2,\"k\":7}[[2,1]]1\n2 2 7\n1 20\n300 4\n1\n2 1\n"});
    CHECK_THROWS_WITH(db::Writer(second.catalog).remove({.ids = {id_text(last.id())}}, false), has("is case 2"));
}

TEST_CASE("problems: answers are filtered as numbers or by their tokens") {
    const Problem problem = folder_problem(3);
    ScratchCatalog scratch;
    scratch.store(suite_of(problem));
    const auto [name, value, k] = GENERATE(table<std::string, std::string, int>(
        {{"answer", "7..", 7}, {"answer", "..9", 2}, {"answer", "no way", 0}, {"k", "1..5", 2}}));
    CHECK(ids_in(scratch.catalog, {.games = {{&problem, {}, Constraints().add(problem, name, value)}}}) ==
          std::vector{record_with(problem, k).id()});
}

TEST_CASE("problems: an edited reference is a new version, and an edited statement is not") {
    using Texts = std::vector<std::string>;
    const Problem before = folder_problem(3);
    const Problem after = folder_problem(5);
    const Problem reworded = folder_problem(5, "Times five.");
    ScratchCatalog scratch;
    scratch.store(suite_of(before));
    scratch.store(suite_of(after));
    CHECK(scratch.store(suite_of(reworded)).change == db::StoredSet::unchanged);

    REQUIRE(scratch.catalog.problems().size() == 2);
    CHECK(scratch.catalog.problems().front()->assets.at("s.md") == "Times five.");
    CHECK(texts(scratch.catalog, R"(SELECT answer FROM "problem_my-sums" WHERE k > 0 ORDER BY k)") ==
          Texts{"10", "35"});
    CHECK(scratch.catalog.find(id_text(record_with(before, 2).id())).record.outcome.answer == "10");
    const TestSet old = scratch.catalog.load(db::Selection::of_set("finals" + db::version_suffix(before)));
    CHECK(old.cases.at(1).first().outcome.answer == "6");

    ScratchCatalog colleague;
    colleague.add({record_with(before, 9)});
    db::MergeTally tally;
    db::merge(colleague.catalog, scratch.catalog, tally);
    CHECK(texts(colleague.catalog, R"(SELECT answer FROM "problem_my-sums" WHERE k > 0 ORDER BY k)") ==
          Texts{"6", "21", "27"});
    CHECK(colleague.catalog.count() == 7);
}

TEST_CASE("problems: a catalog of schema version 1 takes one, and keeps what it had") {
    Sandbox box;
    std::filesystem::copy_file(source_file("tests/db/fixtures/version-1.db"), box.path("old.db"));
    std::filesystem::permissions(box.path("old.db"), std::filesystem::perms::owner_read);
    const std::string bytes = read_file(box.path("old.db"));
    CHECK(db::Catalog(box.path("old.db"), db::Access::read).problems().empty());
    CHECK((read_file(box.path("old.db")) == bytes));

    std::filesystem::permissions(box.path("old.db"), std::filesystem::perms::owner_all);
    db::Catalog catalog(box.path("old.db"), db::Access::write);
    const Problem problem = folder_problem(3);
    db::Writer writer(catalog);
    writer.add(record_with(problem, 1));
    writer.commit();
    CHECK(catalog.connection().number("PRAGMA user_version") == 5);
    CHECK(catalog.connection().number("SELECT count(text) FROM boards") == 7);
    CHECK(catalog.load(db::Selection::of_set("finals")).cases.size() == 3);
}

TEST_CASE("problems: a stored name is a GAME, whose code runs only with --trust") {
    Sandbox box;
    box.output("mkdir rows");
    box.write("rows/problem.json", R"({"solution": "a.sh", "input": {"values": {"rows": 1, "cols": 1, "k": "1..9"},
        "header": ["k"], "tiles": "A-B"}})");
    box.write("rows/a.sh", fmt::format("#!/bin/sh\nread k\ntouch '{}'\necho $k\n", box.path("ran").string()));
    box.output("chmod +x rows/a.sh; tilesmith generate ./rows --k 4 --seed 1 && rm -r rows ran");

    CHECK_THAT(box.output("tilesmith query rows --k 4 --format jsonl"), has(R"("text":"4\n)"));
    CHECK_THAT(box.run("tilesmith check").err, has("skipped solving 1 board of rows"));
    CHECK_FALSE(box.exists("ran"));
    box.output("tilesmith check --trust");
    CHECK(box.exists("ran"));
}

}  // namespace tilesmith::test
