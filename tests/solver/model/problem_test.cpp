#include "solver/model/problem.hpp"

#include <set>
#include <utility>

#include "solver/model/case.hpp"
#include "solver/model/constraints.hpp"
#include "solver/model/exposure.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"
#include "tests/support/toy_problems.hpp"

namespace tilesmith::test {
namespace {

Instance sums_of(std::string_view text) {
    return instance_in(toys::sums().input, text);
}

}  // namespace

TEST_CASE("ids: every part of an instance counts, and so does its problem") {
    Problem renamed = toys::probes();
    renamed.name = "other";
    std::set<BoardId> ids;
    const std::vector texts{"1 2 1\nAB\n1\n",   "1 2 1\nBA\n1\n",      "2 1 1\nA\nB\n1\n",   "2 1 2\nA\nB\n1\n",
                            "2 1 1\nA\nB\n2\n", "2 1 1\nA\nB\n1\n2\n", "2 1 1\nA\nB\n2\n1\n"};
    for (const Problem* problem : {&toys::probes(), &std::as_const(renamed), &toys::probes()})
        for (const char* const text : texts) ids.insert(board_id(*problem, instance_in(problem->input, text)));
    CHECK(ids.size() == 2 * texts.size());
}

TEST_CASE("records: a problem may have more than eight metrics, and each can be a condition") {
    const Record record = make_record(toys::sums(), sums_of("8 1\n1 2 3 4 5 6 7 2000\n9\n"));
    CHECK(record.outcome == Outcome{"2037", {2037, 9, 1, 2, 3, 4, 5, 6, 7, 2000}});
    CHECK(record.score == 10);
    CHECK(Constraints().add(toys::sums(), "column8", "2000").hold_for(record));
    CHECK_FALSE(Constraints().add(toys::sums(), "column8", "..1999").hold_for(record));
}

TEST_CASE("cases: the answer is that of the whole file") {
    const Instance& triple = toys::triples().examples[0];
    const Case numbered(
        make_records(toys::triples(),
                     {triple, instance_in(toys::triples().input, "1\n3\njihgfedcba\njihgfedcba\njihgfedcba\n0 0\n")}));
    CHECK(numbered.answer() == "Case #1:\na 1\nCase #2:\nj 0");
    CHECK(numbered.records()[1].outcome.answer == "Case #1:\nj 0");
    CHECK(numbered.bulk() == 62);
    CHECK(Case(make_records(toys::stream(),
                            {toys::stream().examples[0], instance_in(toys::stream().input, "z z w\nx x x\n")}))
              .answer() == "xyz\nzzw");
}

TEST_CASE("faults: each file of a batch gets its own catches, and a problem needs no models") {
    const std::vector<Record> records =
        make_records(toys::sums(), {sums_of("1 2\n1\n2\n1\n"), sums_of("1 3\n1\n2\n3\n1\n")});
    std::vector<Catches> catches;
    for (const FaultFindings& each : try_faults(std::vector<FileView>{records[0], records[1], records}))
        catches.push_back(each.catches);
    CHECK(catches == std::vector<Catches>{{}, {0}, {0}});
    CHECK(catches_of(make_record(toys::squares(), toys::squares().examples[0])).empty());
}

}  // namespace tilesmith::test
