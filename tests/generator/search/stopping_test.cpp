#include <atomic>

#include "generator/search/budget.hpp"
#include "generator/search/maker.hpp"
#include "generator/suite/trial_boards.hpp"
#include "solver/model/exposure.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::test {

TEST_CASE("stopping: the searches of every game see the flag and the deadline") {
    const std::atomic<bool> raised = true;
    const StopToken late = StopToken().with_deadline(StopToken::Clock::time_point::min());
    for (const Problem* game : all_games()) {
        CAPTURE(game->name);
        Random random(1);
        CHECK_THROWS_AS(Maker(target_for(*game).stopped_by(StopToken(raised))).search(random), Interrupted);
        CHECK_THROWS_AS(TrialBoards(target_for(*game), 1, {.stop = late}).next_batch(), OutOfTime);
        Plan plan = standard_plan(*game, Limits::standard(*game), standard_suite_size);
        plan.head.seed = 1;
        CHECK_THROWS_AS(make_suite(plan, designer_of(*game), "a test", {.stop = late}), OutOfTime);
        CHECK_THROWS_AS(catches_of(make_record(*game, game->examples.front()), {}, late), OutOfTime);
    }
}

TEST_CASE("stopping: a long construction is given up before it ends") {
    const std::atomic<bool> raised = true;
    for (const char* const description : {"block4 rounds=200", "sichuan turns=3 pairs=26 depth=26"}) {
        const Target target = target_of(description).stopped_by(StopToken(raised));
        Random random(1);
        CHECK_THROWS_AS(target.designer->construct(reach_of(target, {30, 30}), 0, random), Interrupted);
    }
}

TEST_CASE("stopping: a budget is charged for the work of a solver that searches") {
    const Board deal = boards_for(target_of("shisen rows=8 cols=18"), 1).front().board;
    Budget budget(1000);
    budget.spend(1);
    make_record(game_named("block4"), Board::sketch("AA/AA"));
    CHECK(budget.left() == 999);
    for (int solves = 0; solves < 100; ++solves) make_record(game_named("shisen"), deal);
    CHECK(budget.is_spent());
}

TEST_CASE("trial boards: under a raised limit, sizes double before the largest suite is made") {
    const Problem& game = game_named("sichuan");
    TrialBoards boards(Target::scope(game, designer_of(game), 1000, target_of("sichuan rows=150..").constraints), 1);
    CHECK(Range{150, 200}.contains(boards.next_batch().back().board.rows()));
}

}  // namespace tilesmith::test
