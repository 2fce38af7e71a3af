#include <set>

#include "generator/search/maker.hpp"
#include "generator/suite/counterexample.hpp"
#include "generator/suite/trial_boards.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/limit_goals.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/targets.hpp"
#include "tests/support/toy_problems.hpp"

namespace tilesmith::test {
namespace {

/// The file that holds the instance must be valid, and give it back.
void require_valid(const Problem& problem, const Instance& instance, int max_side) {
    const std::string text = input_text(problem.input, instance);
    const StrictReading reading = read_strictly(text, problem, max_side);
    CAPTURE(problem.name, text);
    if (const auto* const violation = std::get_if<Violation>(&reading)) FAIL(violation->describe("f"));
    REQUIRE(std::get<std::vector<Instance>>(reading) == std::vector{instance});
}

void require_valid(const Record& record) {
    require_valid(*record.problem, record, record.problem->standard_max_side);
}

std::string refusal_of(const Target& target) {
    return why_out_of_reach(target).value_or("no refusal");
}

}  // namespace

TEST_CASE("described designer: a size that cannot keep the format's promises is refused with the reason") {
    CHECK_THAT(refusal_of(target_for(toys::squares()).with({3, 4})), has("out of reach"));
    CHECK_THAT(refusal_of(target_for(toys::squares()).with({1, 1})), has("copies(grid"));
    CHECK_THAT(refusal_of(target_for(toys::triples()).with("rows", 4)), has("copies(grid"));
    CHECK_THAT(refusal_of(target_for(toys::triples()).with("rows", 12)), has("out of reach"));
}

TEST_CASE("described designer: square boards come in every size") {
    Target target = target_for(toys::squares());
    target.max_side = 300;
    CHECK(boards_for(target.with("rows", 150), 1).front().board.cols() == 150);
    std::set<int> sides;
    for (const Record& record : boards_for(target, 50)) {
        CHECK(record.board.rows() == record.board.cols());
        sides.insert(record.board.rows());
    }
    CHECK(sides.size() > 35);
}

TEST_CASE("described designer: queries find the few tiles of a large board") {
    Problem sparse = toys::squares();
    sparse.input =
        format_of(R"({"values": {"rows": "1..300", "cols": "rows"}, "header": ["rows"], "tiles": "RGB", "empty": " ",
        "copies": 2, "queries": {"count": "1..5", "fields": ["row", "col", "row", "col"], "distinct": true, "on": "tiles"}})");
    sparse.standard_max_side = 100;
    require_valid(boards_for(target_for(sparse).with("rows", 100), 1).front());
}

TEST_CASE("described designer: generate gives distinct valid boards, the same for one seed") {
    const Target target = target_for(*GENERATE(from_range(toys::all())));
    const std::vector<Record> records = boards_for(target, 40);
    std::set<BoardId> ids;
    for (const Record& record : records) {
        require_valid(record);
        ids.insert(record.id());
    }
    CHECK(ids.size() == 40);
    CHECK(boards_for(target, 40).back().id() == records.back().id());
}

TEST_CASE("described designer: metrics, scores and fault models are targets, though a metric exceeds the area") {
    const Target any = target_for(toys::sums());
    CHECK(boards_for(any.with("column8", "3000.."), 1).front().outcome.metrics[9] >= 3000);
    CHECK(boards_for(any.with({4, 4}).with("difficulty", "hard"), 1).front().difficulty() == "hard");
    Target killing = any;
    killing.kills = &toys::sums().fault_models().front();
    for (const Record& record : boards_for(killing, 10)) CHECK(killing.kills->answer(record) != record.outcome.answer);
}

TEST_CASE("described designer: a suite has its samples, distinct valid cases, and catches what there is to catch") {
    const Problem& problem = *GENERATE(from_range(toys::all()));
    Plan plan = standard_plan(problem, Limits::standard(problem), 12);
    plan.head.seed = 1;
    const Suite suite = suite_for(plan);
    std::set<BoardId> ids;
    for (const TestCase& each : suite.set.cases) {
        require_valid(each.first());
        ids.insert(each.first().id());
    }
    CHECK(ids.size() == 12);
    CHECK(suite.set.cases.front().sample);
    if (problem.fault_models().empty()) return;
    CHECK(std::ranges::count(suite.catches, Catches{0}) >= 2);
    for (const LimitCheck& check : check_limits(suite.set)) CHECK(check.reached);
}

TEST_CASE("described designer: trial boards start small, and are valid and never repeated") {
    const Problem& problem = *GENERATE(from_range(toys::all()));
    TrialBoards boards(Target::scope(problem, designer_of(problem), problem.standard_max_side), 1);
    std::set<BoardId> ids;
    for (int turn = 0; turn < 3; ++turn) {
        const std::vector<Record> batch = boards.next_batch();
        REQUIRE_FALSE(batch.empty());
        if (turn == 0) CHECK(batch.back().board.rows() <= 6);
        for (const Record& record : batch) {
            require_valid(record);
            REQUIRE(ids.insert(record.id()).second);
        }
    }
}

TEST_CASE("described designer: a wrong program is hacked with the smallest instance, and a right one is not") {
    Sandbox box;
    const auto hack_with = [&](const std::string& cells) {
        box.write("a.py", "cols, rows, *cells, k = map(int, open(0).read().split())\nprint(k + sum(" + cells + "))");
        const run::Solution solution(run::read_program(box.path("a.py")), toys::sums(),
                                     {.max_side = 8, .time_ms = 20'000});
        return find_counterexample(solution, designer_of(toys::sums()), {.seed = 1, .boards = 150, .seconds = 500}, {});
    };
    CHECK_FALSE(hack_with("cells").counterexample);
    const HackResult result = hack_with("cells[:2 * cols] + cells[3 * cols:]");
    CHECK(input_text(result.counterexample.value().record) == "1 3\n0\n0\n1\n1\n");
    CHECK(result.is_minimal);
    CHECK(result.looks_like == std::vector{&toys::sums().fault_models().front()});
}

}  // namespace tilesmith::test
