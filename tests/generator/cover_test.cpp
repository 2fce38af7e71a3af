#include "generator/suite/cover.hpp"

#include "solver/builtin_games.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {

TEST_CASE("cover: it does all that the cases do, group by group, and no case of it is spare") {
    const int seed = GENERATE(range(0, 30));
    CAPTURE(seed);
    Random random(seed);
    const Problem& game = game_named("block4");
    TestSet head = TestSet::of(game);
    head.limits.max_side = 6;

    CoverFinder finder(head);
    std::vector<std::set<std::string>> duties;
    for (int place = 0; place < 200; ++place) {
        const Size size{random.between(2, 6), random.between(2, 6)};
        const TestCase test{make_record(game, noise(random, size.rows, size.cols, "AB")), false, "",
                            seed % 2 == 1 && random.one_in(2) ? "second" : ""};
        const Catches catches = catches_of(test.records(), head.largest_size());
        finder.add(place, test, {catches});
        std::set<std::string>& own = duties.emplace_back();
        for (const int model : catches) own.insert(fmt::format("{} catches {}", test.group, model));
        if (size.rows == 2 || size.rows == 6) own.insert(fmt::format("{} rows {}", test.group, size.rows));
        if (size.cols == 2 || size.cols == 6) own.insert(fmt::format("{} cols {}", test.group, size.cols));
        if (size == Size{6, 6}) own.insert(test.group + " largest");
    }
    std::set<std::string> all;
    for (const std::set<std::string>& own : duties) all.insert(own.begin(), own.end());

    const Cover cover = finder.find();
    const auto done_without = [&](std::int64_t left_out) {
        std::set<std::string> done;
        for (const std::int64_t place : cover.places)
            if (place != left_out) done.insert(duties[place].begin(), duties[place].end());
        return done;
    };
    CHECK(done_without(-1) == all);
    for (const std::int64_t place : cover.places) CHECK(done_without(place) != all);
}

TEST_CASE("cover: a fault that was not run to the end is not called missed") {
    const Problem& game = game_named("block4");
    CoverFinder finder(TestSet::of(game));
    finder.add(1, {make_record(game, Board::sketch("AA/AA"))}, {.catches = {0}, .not_tried = {1}});
    const Cover cover = finder.find();
    const std::vector<FaultModel>& models = game.fault_models();
    CHECK(cover.faults_not_tried == std::vector{models[1].name});
    CHECK(cover.faults_missed.size() == models.size() - 2);
    CHECK(cover.limits_missed == std::vector<std::string>{"30 rows", "30 columns", "30×30"});
}

}  // namespace tilesmith::test
