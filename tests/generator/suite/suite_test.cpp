#include <fmt/ranges.h>

#include "generator/suite/suite.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "generator/search/designer.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/recipe_search.hpp"
#include "generator/suite/holes.hpp"
#include "solver/games/block4/variation.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/limit_goals.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::test {
namespace {

TestSet standard_suite(const Problem& problem, std::uint64_t seed, int cases = standard_suite_size, int jobs = 2) {
    Plan plan = standard_plan(problem, Limits::standard(problem), cases);
    plan.head.seed = seed;
    return suite_for(plan, jobs).set;
}

template <class Predicate>
int count_cases(const TestSet& set, Predicate holds) {
    return static_cast<int>(
        std::ranges::count_if(set.cases, [&](const TestCase& each) { return holds(each.first()); }));
}

void check_strength(const TestSet& set) {
    std::set<BoardId> ids;
    std::set<SlipId> slips;
    std::map<std::string, int> answers;
    for (const TestCase& each : set.cases) {
        ids.insert(each.first().id());
        ++answers[each.answer()];
        CHECK(set.problem->solver.solve_plain(each.first().board) == each.first().outcome);
        for (const SlipId slip : slips_of(each.first(), designer_of(*set.problem), {})) slips.insert(slip);
    }
    CHECK(slips.size() > 1500);
    CHECK(ids.size() == standard_suite_size);
    for (const auto& [answer, count] : answers) CHECK(count <= 12);
    for (const LimitCheck& check : check_limits(set)) CHECK(check.reached);
    for (const Band& band : bands)
        CHECK(count_cases(set, [&](const Record& each) { return each.difficulty() == band.name; }) > 0);
    CHECK(count_cases(set, [](const Record& each) { return each.board.rows() < each.board.cols(); }) > 1);
    CHECK(count_cases(set, [](const Record& each) { return each.board.rows() > each.board.cols(); }) > 1);

    for (const FaultModel& model : set.problem->fault_models()) {
        CAPTURE(model.name);
        int catches = 0;
        bool has_small = !model.needs.empty() || model.short_side || model.summary.starts_with("too slow");
        for (auto each = set.cases.begin(); each != set.cases.end() && (catches < 2 || !has_small); ++each) {
            if (!exposes(each->first(), model)) continue;
            ++catches;
            has_small = has_small || is_small(each->first(), designer_of(*set.problem));
        }
        CHECK((catches >= 2 && has_small));
    }
}

/// The cells of all squares, where `heights` limits the search by the left column alone. Columns are from the bottom.
std::set<Cell> cells_in_squares(const std::vector<std::string>& columns, const std::vector<int>& heights) {
    std::set<Cell> cells;
    for (int col = 0; col + 1 < std::ssize(columns); ++col)
        for (int y = 0; y + 1 < heights[col]; ++y)
            if (const std::string pair(2, columns[col][y]);
                pair != ".." && columns[col].substr(y, 2) == pair && columns[col + 1].substr(y, 2) == pair)
                cells.insert({{y, col}, {y + 1, col}, {y, col + 1}, {y + 1, col + 1}});
    return cells;
}

std::vector<std::string> columns_of(const Board& board) {
    const Board turned = board.transposed().mirrored();
    std::vector<std::string> columns(turned.rows());
    for (int col = 0; col < turned.rows(); ++col) columns[col] = turned.row(col);
    return columns;
}

/// Clearing a tile pulls down those above it, so one in the top row is never erased.
int play_with_ghosts_in_top_row(const Board& board) {
    std::vector<std::string> columns = columns_of(board);
    const std::vector heights(board.cols(), board.rows());
    int total = 0;
    for (std::set<Cell> gone; !(gone = cells_in_squares(columns, heights)).empty();
         total += static_cast<int>(gone.size()))
        for (auto cell = gone.rbegin(); cell != gone.rend(); ++cell)
            if (cell->row + 1 < board.rows()) columns[cell->col].erase(cell->row, 1) += '.';
    return total;
}

/// A column is shortened in place and ends in one blank, and the letters beyond that can still match.
int play_with_stale_columns(const Board& board) {
    std::vector<std::string> columns = columns_of(board);
    std::vector heights(board.cols(), board.rows());
    int total = 0;
    for (std::set<Cell> gone; !(gone = cells_in_squares(columns, heights)).empty();) {
        for (int col = 0; col < board.cols(); ++col) {
            int kept = 0;
            for (int y = 0; y < heights[col]; ++y)
                if (!gone.contains({y, col})) columns[col][kept++] = columns[col][y];
            total += std::exchange(heights[col], kept) - kept;
            if (kept < board.rows()) columns[col][kept] = '.';
        }
    }
    return total;
}

}  // namespace

TEST_CASE("suite: block4's catches every model twice, and mistakes that no model makes") {
    REQUIRE(play_with_ghosts_in_top_row(Board::sketch("AA/AA/BB/BB/AA")) == 12);
    REQUIRE(play_with_stale_columns(Board::sketch("ABA/AAB/BAA/AAA/BBB/ABB/ABB/AAA")) == 16);
    const TestSet set = standard_suite(game_of("block4"), GENERATE(1, 14));
    check_strength(set);
    CHECK(count_cases(set, [](const Record& each) { return each.outcome.metrics[1] == 224; }) > 0);
    using Mistake = int (*)(const Board&);
    for (const Mistake mistake : {Mistake{play_with_ghosts_in_top_row}, Mistake{play_with_stale_columns}})
        CHECK(count_cases(set, [&](const Record& each) {
                  return std::to_string(mistake(each.board)) != each.outcome.answer;
              }) >= 1);

    using games::block4::Variation;
    for (const char letter : games::capital_letters) {
        std::string others(games::capital_letters);
        std::erase(others, letter);
        for (const Variation& wrong :
             {Variation{.blank = letter}, Variation{.count = Variation::Count::empty_cells, .blank = letter},
              Variation{.known = others}})
            CHECK(std::ranges::any_of(set.cases, [&](const TestCase& each) {
                return games::block4::play_variation(wrong, each.first().board, 2) != each.answer();
            }));
    }
}

TEST_CASE("suite: sichuan's has forced orders from Z down, and rewards no guess") {
    const TestSet set = standard_suite(game_of("sichuan"), GENERATE(1, 2));
    check_strength(set);
    CHECK(count_cases(set, [](const Record& each) { return each.outcome.answer == "ZYXWVUTSRQPONMLKJIHGFEDCBA"; }) >=
          9);
    CHECK(count_cases(set, [](const Record& each) {
              return std::ranges::is_sorted(each.outcome.answer, std::greater{});
          }) <= 12);
    CHECK(count_cases(set, [](const Record& each) { return each.outcome.answer == impossible; }) >= 4);
}

TEST_CASE("suite: it is as strong under other rules") {
    check_strength(standard_suite(GENERATE(std::ref(game_of("sichuan", {{"turns", 2}, {"outside", 0}})),
                                           std::ref(game_of("block4", {{"square", 3}}))),
                                  1));
}

TEST_CASE("suite: it has the size asked for, and is the same for any number of jobs") {
    const int cases = GENERATE(1, 7, 45);
    const auto boards = [&](int jobs) {
        std::string all;
        for (const TestCase& each : standard_suite(game_of("sichuan"), 9, cases, jobs).cases)
            all += to_sketch(each.first().board) + '\n';
        return all;
    };
    const std::string alone = boards(1);
    CHECK(std::ranges::count(alone, '\n') == cases);
    CHECK(boards(3) == alone);
}

TEST_CASE("suite: faults about limits follow the set's limits, and other rules leave no survivor") {
    const auto [square, max_side] = GENERATE(table<int, int>({{2, 20}, {4, 30}}));
    const Problem& game = game_of("block4", {{"square", square}});
    Plan plan = standard_plan(game, {max_side}, standard_suite_size);
    plan.head.seed = 1;
    const Suite suite = suite_for(plan, 2);
    std::set<std::string> survivors;
    for (const FaultModel& model : game.fault_models()) survivors.insert(model.name);
    for (const Catches& catches : suite.catches)
        for (const int model : catches) survivors.erase(game.fault_models()[model].name);
    CHECK_FALSE(survivors.contains("rows-array-short"));
    std::erase_if(survivors,
                  [&](const std::string& name) { return is_beyond_limits(fault_named(game, name), suite.set); });
    CHECK_THAT(fmt::format("{}", fmt::join(survivors, " ")), Catch::Equals(""));
    CHECK(suite.warnings.empty());
}

TEST_CASE("faults: what a fault needs is a hint, and other boards may expose it") {
    const auto [description, name] = GENERATE(table<std::string, std::string>(
        {{"shisen rows=12 cols=4", "one-digit"}, {"shisen rows=..8 cols=..8 kinds=20..", "four-copies-at-most"}}));
    Target target = target_of(description);
    target.kills = &fault_named(*target.problem, name);
    const Record record = boards_for(target, 1).front();
    CHECK((target.constraints.hold_for(record) && exposes(record, *target.kills)));
}

TEST_CASE("suite: a few cases close the holes that the examples leave") {
    TestSet set = standard_plan(game_of("sichuan"), Limits::standard(game_named("sichuan")), 30).head;
    const std::vector<TestCase> added = close_holes(set, designer_of(*set.problem), 1, "a test");
    CHECK(added.size() <= 10);
    set.cases.insert(set.cases.end(), added.begin(), added.end());
    for (const LimitCheck& check : check_limits(set)) CHECK(check.reached);
    for (const FaultModel& model : set.problem->fault_models())
        CHECK(count_cases(set, [&](const Record& each) { return exposes(each, model); }) > 0);
}

TEST_CASE("faults: every model has a board that exposes it, and generate can make more") {
    const Problem& problem = game_of(GENERATE("block4", "sichuan"));
    CHECK(problem.fault_models().size() >= 25);
    for (const FaultModel& model : problem.fault_models()) {
        CAPTURE(model.name);
        Target target = target_for(problem);
        target.kills = &model;
        const Record record = boards_for(target, 1).front();
        CHECK(model.answer(record) != problem.solver.solve_plain(record).answer);
    }
}

TEST_CASE("faults: the smallest boards are as small as those found on paper") {
    const auto [game, model, area] = GENERATE(table<std::string, std::string, int>({
        {"block4", "x-means-empty", 4},
        {"block4", "cleared-on-sight", 6},
        {"block4", "falls-one-cell", 8},
        {"block4", "lowest-gap-only", 12},
        {"sichuan", "one-turn-more", 6},
        {"sichuan", "scan-goes-on", 6},
        {"sichuan", "corner-unchecked", 4},
        {"sichuan", "visited-without-direction", 6},
    }));
    const Problem& problem = game_of(game);
    CHECK(smallest_exposing(problem, designer_of(problem), fault_named(problem, model)).value().board.area() == area);
}

}  // namespace tilesmith::test
