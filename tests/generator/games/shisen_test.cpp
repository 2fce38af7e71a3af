#include <set>

#include "generator/games/shisen/deal.hpp"
#include "generator/games/shisen/fairness.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/maker.hpp"
#include "generator/suite/suite.hpp"
#include "solver/games/shisen/shisen.hpp"
#include "solver/games/shisen/variation.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/limit_goals.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::test {

TEST_CASE("shisen: a played deal is solvable and holds its inventory, at any size and hardness") {
    const Problem& problem = game_of("shisen");
    Random random(GENERATE(range(0, 150)));
    const int rows = random.between(1, 9);
    const Size size{rows, random.between(2, 9)};
    games::shisen::Inventory inventory;
    const int pair_count = random.between((size.area() + 4) / 5, size.area() / 2);
    while (inventory.pairs() < pair_count) inventory.pairs_of.push_back(std::min(pair_count - inventory.pairs(), 2));
    inventory.obstacles = random.between(0, size.area() - 2 * pair_count);
    const int hardness = random.within(games::shisen::hardness_range);

    const Board board =
        games::shisen::played_deal(size, inventory, problem.input.alphabet.tiles.characters(), {hardness}, random);
    CAPTURE(plain_text(board));
    REQUIRE_FALSE(problem.find_flaw(board, 30));
    const Metrics metrics = outcome_of(problem, board).metrics;
    CHECK(metrics[games::shisen::stuck] == 0);
    CHECK(metrics[games::shisen::pairs] == pair_count);
    CHECK(metrics[games::shisen::obstacles] == inventory.obstacles);
}

TEST_CASE("shisen: both methods deal the standard board by default") {
    Target target = target_of("shisen");
    target.method = GENERATE(Method::construct, Method::random);
    for (const Record& record : boards_for(target, 5)) {
        CHECK(Size{record.board.rows(), record.board.cols()} == Size{8, 18});
        for (const char kind : target.alphabet.characters()) CHECK(record.board.find_all(kind).size() == 4);
        if (target.method == Method::construct) CHECK(record.outcome.answer != impossible);
    }
}

TEST_CASE("shisen: every band is reached on the standard board and on others") {
    const std::string size = GENERATE("", "rows=8 cols=8", "rows=30 cols=30");
    for (const Band& band : bands) {
        CAPTURE(size, band.name);
        const Record record = boards_for(target_of("shisen " + size).with("difficulty", band.name), 1).front();
        CHECK(make_record(*record.problem, record.board).difficulty() == band.name);
        CHECK(record.outcome.metrics[games::shisen::kinds] * 2 == record.outcome.metrics[games::shisen::pairs]);
    }
}

TEST_CASE("shisen: every metric is a target") {
    const Target target =
        target_of(std::string("shisen ") +
                  GENERATE("jams=0", "jams=37", "jams=100", "score=60", "openings=2", "openings=40", "openings=0",
                           "pairs=31", "pairs=200", "kinds=5", "obstacles=20", "stuck=1", "stuck=2", "stuck=15",
                           "answer=IMPOSSIBLE", "answer=IMPOSSIBLE copies=4", "rows=1 cols=2",
                           "rows=30 cols=30 pairs=450", "fair=1 difficulty=hard", "fair=1 stuck=1..", "score=5"));
    CAPTURE(target.flags());
    const Board board = boards_for(target, 1).front().board;
    CHECK_FALSE(target.problem->find_flaw(board, 30));
    CHECK(target.constraints.hold_for(make_record(*target.problem, board)));
}

TEST_CASE("shisen: --copies gives every kind that many tiles") {
    const std::size_t copies = GENERATE(2, 6, 10);
    Target target = target_of("shisen rows=7 cols=9 obstacles=0..9 copies=" + std::to_string(copies));
    target.method = GENERATE(Method::construct, Method::random);
    for (const Record& record : boards_for(target, 3))
        for (const char kind : games::kinds_on(record.board)) CHECK(record.board.find_all(kind).size() == copies);
}

TEST_CASE("shisen: what cannot be had is refused with its reason") {
    const auto [description, reason] = GENERATE(table<std::string, std::string>({
        {"copies=3", "must be even"},
        {"copies=4 pairs=7", "whole kinds"},
        {"copies=2 jams=5", "two tiles of each kind"},
        {"kinds=37", "a character of its own"},
        {"jams=101", "100 random plays"},
        {"stuck=3 jams=50", "a random play wins"},
        {"rows=1 answer=IMPOSSIBLE", "in one line"},
        {"stuck=1 obstacles=0", "only obstacles"},
        {"answer=IMPOSSIBLE difficulty=expert", "score"},
        {"answer=ABC", "many winning lists"},
    }));
    CAPTURE(description);
    CHECK_THAT(why_out_of_reach(target_of("shisen " + description)).value_or(""), has(reason));
}

TEST_CASE("shisen: a late failure behind many choices is not fair, and behind none it is") {
    const auto is_fair = [](const char* sketch) {
        return games::shisen::is_fair(make_record(game_of("shisen"), Board::sketch(sketch)));
    };
    CHECK_FALSE(is_fair("ABCCCCCCCC/BACCCCCCCC"));
    CHECK(is_fair("ABCDEFGHIJ/BACDEFGHIJ"));
}

TEST_CASE("shisen: a suite catches every model twice, and plain backtracking passes it in other orders") {
    const Problem& problem = game_of("shisen");
    Plan plan = standard_plan(problem, Limits::standard(problem), standard_suite_size);
    plan.head.seed = GENERATE(1, 2);
    const Suite suite = suite_for(plan);

    const std::vector<FaultModel>& models = problem.fault_models();
    REQUIRE(models.size() >= 25);
    std::vector<int> catches(models.size());
    std::set<int> caught_small;
    std::set<std::string_view> difficulties;
    for (std::size_t index = 0; index < suite.set.cases.size(); ++index) {
        const Record& record = suite.set.cases[index].first();
        CAPTURE(input_text(record));
        for (const int model : suite.catches[index]) ++catches[model];
        if (is_small(record, designer_of(problem)))
            caught_small.insert(suite.catches[index].begin(), suite.catches[index].end());
        difficulties.insert(record.difficulty());
        for (std::uint64_t order = 1000; order < 1010; ++order)
            CHECK(problem.accepts(
                record, record.outcome.answer,
                games::shisen::play_variation({.shuffle = order}, record.board, {.dead_ends = 20'000}).text));
    }
    const std::set<std::string> need_room{"one-digit", "rows-array-short", "cols-array-short", "standard-deal-at-most"};
    for (int model = 0; model < std::ssize(models); ++model) {
        CAPTURE(models[model].name);
        CHECK(catches[model] >= 2);
        CHECK(caught_small.contains(model) != need_room.contains(models[model].name));
    }
    CHECK(difficulties.size() == bands.size());
    for (const LimitCheck& check : check_limits(suite.set)) CHECK(check.reached);
}

}  // namespace tilesmith::test
