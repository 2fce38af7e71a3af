#include "tests/support/catch.hpp"
#include "tests/support/round_trips.hpp"

namespace tilesmith::test {

TEST_CASE("targets: the metrics of a real board can be asked for") {
    const Problem& game = game_named(GENERATE("block4", "sichuan", "shisen"));
    const Target target = target_from_board(game, GENERATE(range(0, 12)));
    INFO(target.command());
    CHECK(is_met(target));
}

TEST_CASE("targets: those that need a board unlike the usual ones are met") {
    const char* const description = GENERATE("shisen rows=3 cols=2 openings=1", "shisen rows=3 cols=2 openings=9",
                                             "block4 max-side=1000 answer=500001");
    INFO(description);
    CHECK(is_met(target_of(description)));
}

}  // namespace tilesmith::test
