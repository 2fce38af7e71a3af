#include <algorithm>
#include <cstddef>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "generator/builtin_designers.hpp"
#include "generator/custom/packing.hpp"
#include "generator/custom/search.hpp"
#include "generator/search/weighted_cover.hpp"
#include "generator/sources/deepening.hpp"
#include "solver/builtin_games.hpp"
#include "solver/format/file_room.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/descriptions.hpp"
#include "tests/support/toy_problems.hpp"

namespace tilesmith::test {
namespace {

Target whole_scope(const Problem& problem) {
    return Target::scope(problem, designer_of(problem), problem.standard_max_side);
}

}  // namespace

TEST_CASE("search: building backwards finds a long cascade without knowing the rules") {
    const Problem& game = game_named("block4");
    Problem problem = game;
    problem.name = "unknown";
    const int rounds = game.find_metric("rounds").value();
    const Target scope = whole_scope(problem).with({16, 16});
    const Supply supply(problem, scope.constraints);
    Executor executor(scope, supply, 0, Random(1));
    const auto deepest = deepen(executor, {rounds}, 3'000'000, 30);
    REQUIRE(deepest);
    CHECK(game.solver.solve_plain(*deepest).metrics[rounds] == 30);
}

TEST_CASE("search: a seed gives the same inputs for any number of jobs") {
    const auto ids_with = [&](int jobs) {
        std::vector<BoardId> ids;
        for (const Entry& each : search_inputs({whole_scope(toys::sums()), {}, 20, 7}, {.jobs = jobs})) {
            CHECK(each.outcome == make_record(toys::sums(), each).outcome);
            ids.push_back(each.id());
        }
        return ids;
    };
    const std::vector<BoardId> alone = ids_with(1);
    CHECK(alone.size() > 30);
    CHECK(alone == ids_with(3));
}

TEST_CASE("search: a value is moved to where the answer changes") {
    constexpr int threshold = 7;
    Problem problem = toys::sums();
    problem.solver.solve = [solve = problem.solver.solve](std::span<Record> records) {
        solve(records);
        for (Record& record : records) record.outcome.answer = record.outcome.metrics[1] >= threshold ? "YES" : "NO";
    };
    int found = 0;
    for (const Entry& each : search_inputs({whole_scope(problem), {}, 20, 1}, {})) {
        if (!each.threshold) continue;
        ++found;
        CHECK(each.outcome.metrics[1] == (each.outcome.answer == "YES" ? threshold : threshold - 1));
    }
    CHECK(found > 0);
}

TEST_CASE("search: the large inputs have a free value at its least, small, and large") {
    const Problem& problem = toys::sums();
    const std::uint64_t seed = GENERATE(1, 2, 3);
    std::set<std::string> magnitudes;
    for (const Entry& each : search_inputs({whole_scope(problem), {}, 100, seed, 0, false, 15}, {}))
        if (const auto k = each.outcome.metrics[1]; each.rank)
            magnitudes.insert(k == 1 ? "least" : k < 10 ? "small" : "large");
    CHECK(magnitudes.size() == 3);
}

TEST_CASE("search: a packed file is valid, and its boards come in the order asked for") {
    const Problem& problem = toys::triples();
    const std::vector<Entry> entries = search_inputs({whole_scope(problem), {}, 5, 2}, {});
    std::vector<const Entry*> stock;
    stock.reserve(entries.size());
    for (const Entry& entry : entries) stock.push_back(&entry);
    const Entry& lead = *std::ranges::min_element(entries, {}, &Entry::bulk);
    Random random(2);
    for (const Packing packing :
         {Packing::few, Packing::rising, Packing::falling, Packing::mixed, Packing::heavy, Packing::many}) {
        std::vector<Record> file = pack_after(lead, stock, packing, Range::unbounded, random).value();
        if (packing == Packing::rising)
            CHECK((!file.empty() && std::ranges::is_sorted(file, std::less{}, &Record::bulk)));
        if (packing == Packing::falling)
            CHECK((!file.empty() && std::ranges::is_sorted(file, std::greater{}, &Record::bulk)));
        // Each has 30 cells, and a file may have 100.
        if (packing == Packing::heavy || packing == Packing::many) CHECK(file.size() == 2);
        file.insert(file.begin(), lead);
        CHECK(verdict_on(problem.input, input_text(file)) == "valid");
    }
}

TEST_CASE("weighted cover: a feature is worth something as often as it is wanted, and the smaller of equals is taken") {
    WeightedCover cover({{{5, 5}}, {{3}}, {{1}}}, {{{0}, 9}, {{0}, 2}, {{0, 1}, 5}, {{1}, 1}, {{2}, 1}});
    std::vector<std::size_t> taken;
    while (const auto place = cover.take_best([](std::size_t each) { return each != 4; })) taken.push_back(*place);
    CHECK(taken == std::vector<std::size_t>{2, 1});
    cover.reconsider();
    CHECK(cover.take_best() == 4);
    cover.drop_redundant(taken);
    CHECK(taken == std::vector<std::size_t>{2});
}

}  // namespace tilesmith::test
