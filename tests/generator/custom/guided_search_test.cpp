#include <set>

#include "generator/builtin_designers.hpp"
#include "generator/custom/deepening.hpp"
#include "generator/custom/edits.hpp"
#include "generator/custom/exploration.hpp"
#include "generator/custom/packing.hpp"
#include "generator/custom/patch.hpp"
#include "generator/custom/patterns.hpp"
#include "generator/custom/thresholds.hpp"
#include "solver/builtin_games.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/toy_problems.hpp"

namespace tilesmith::test {
namespace {

/// The problem as the search sees a setter's: it can only be run. Nothing is compiled, and it has no branches.
Problem seen_from_outside(Problem problem) {
    problem.solver.trace = [solve = problem.solver.solve](std::span<const Instance> instances,
                                                          const std::string& /*group*/, bool /*with_branches*/) {
        std::vector<Trace> traces;
        for (const Instance& instance : instances) {
            Record record{instance};
            solve({&record, 1});
            traces.push_back({.outcome = record.outcome, .cost = 20});
        }
        return traces;
    };
    return problem;
}

}  // namespace

TEST_CASE("guided search: an inserted patch pushes its columns up") {
    Board board = Board::sketch("ABC/DEF/GHI");
    insert(board, {{0, 0}, {1, 0}, {1, 1}}, {1, 1}, 'X');
    CHECK(to_sketch(board) == "AHF/DXI/GXX");
}

TEST_CASE("guided search: most patterns, edits and new sizes keep to any input format") {
    for (const Problem* toy : toys::all()) {
        const Problem problem = seen_from_outside(*toy);
        Prober prober(Target::scope(problem, designer_of(problem), 12), 1, Random(1));
        constexpr int draws = 100;
        int valid = 0;
        for (int draw = 0; draw < draws; ++draw) {
            const Instance first = draw_patterned(prober.scope, prober.draw_size(), prober.random);
            const Instance second = edited(prober.scope, first, prober.random);
            const Instance third = resized(prober.scope, first, prober.draw_size(), prober.random);
            for (const Instance* instance : {&first, &second, &third})
                valid += problem.find_flaw(*instance, 12) ? 0 : 1;
        }
        CAPTURE(problem.name);
        CHECK(valid > 2 * draws);
    }
}

TEST_CASE("guided search: building backwards finds a long cascade without knowing the rules") {
    const Problem& game = game_named("block4");
    const Problem problem = seen_from_outside(game);
    const int rounds = game.find_metric("rounds").value();
    Prober prober(Target(problem, designer_of(problem)), 1'000'000, Random(1));
    const auto deepest = deepen(prober, {16, 16}, {rounds}, 30);
    REQUIRE(deepest);
    CHECK(game.solver.solve_plain(*deepest).metrics[rounds] == 30);
}

TEST_CASE("guided search: a seed gives the same boards for any number of jobs") {
    const Problem problem = seen_from_outside(toys::sums());
    const auto ids_with = [&](int jobs) {
        std::vector<BoardId> ids;
        for (const Prospect& each :
             explore(Target::scope(problem, designer_of(problem), 10), {}, 1, 7, {.jobs = jobs})) {
            CHECK(each.probe.outcome == make_record(toys::sums(), each.probe).outcome);
            ids.push_back(each.probe.id());
        }
        return ids;
    };
    const std::vector<BoardId> alone = ids_with(1);
    CHECK(alone.size() > 30);
    CHECK(alone == ids_with(3));
}

TEST_CASE("guided search: a value is moved to where the answer changes") {
    constexpr int threshold = 7;
    Problem problem = toys::sums();
    problem.solver.solve = [solve = problem.solver.solve](std::span<Record> records) {
        solve(records);
        for (Record& record : records) record.outcome.answer = record.values.front() >= threshold ? "YES" : "NO";
    };
    problem = seen_from_outside(problem);
    Prober prober(Target(problem, designer_of(problem)), 1, Random(1));
    std::set<std::pair<int, std::string>> found;
    for (int draw = 0; draw < 30; ++draw)
        if (const auto find = at_threshold(prober, draw_patterned(prober.scope, prober.draw_size(), prober.random)))
            found.emplace(find->probe.values.front(), find->probe.outcome.answer);
    CHECK(found == std::set<std::pair<int, std::string>>{{threshold - 1, "NO"}, {threshold, "YES"}});
}

TEST_CASE("guided search: a packed file is valid, and its boards come in the order asked for") {
    const Problem problem = seen_from_outside(toys::triples());
    Prober prober(Target(problem, designer_of(problem)), 1, Random(2));
    std::vector<Probe> stock;
    while (stock.size() < 20)
        if (Probe probe = prober.run({draw_patterned(prober.scope, prober.draw_size(), prober.random)}).front();
            probe.is_valid())
            stock.push_back(probe);
    const auto area = [](const Record& record) { return record.board.area(); };
    for (const Packing packing : {Packing::few, Packing::rising, Packing::falling, Packing::mixed, Packing::heavy}) {
        const std::vector<Record> file = pack_file(stock.front(), stock, packing, prober.random);
        CHECK(file.front().board == stock.front().board);
        CHECK(std::holds_alternative<std::vector<Instance>>(
            read_leniently(input_text(file), problem, problem.standard_max_side)));
        const std::span others = std::span(file).subspan(1);
        if (packing == Packing::rising) CHECK((!others.empty() && std::ranges::is_sorted(others, std::less{}, area)));
        if (packing == Packing::falling)
            CHECK((!others.empty() && std::ranges::is_sorted(others, std::greater{}, area)));
    }
}

}  // namespace tilesmith::test
