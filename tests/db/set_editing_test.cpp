#include "db/set_editing.hpp"
#include "solver/builtin_games.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {
namespace {

/// One case for each letter, whose board is made of it. A to C are samples, D to M are "early", and the rest "late".
std::vector<TestCase> lettered_cases(std::string_view letters) {
    std::vector<TestCase> cases;
    for (const char letter : letters)
        cases.push_back({make_record(game_named("block4"), Board(2, 2, letter)), letter <= 'C', "",
                         letter <= 'C'   ? ""
                         : letter <= 'M' ? "early"
                                         : "late"});
    return cases;
}

std::string letters_of(const TestSet& set) {
    std::string letters;
    for (const TestCase& each : set.cases) letters += each.first().board.at(0, 0);
    return letters;
}

}  // namespace

TEST_CASE("set editing: new cases follow the last of their kind, or go where they are told") {
    TestSet set = TestSet::of(game_named("block4"));
    set.groups = {{"early"}, {"late"}};
    set.cases = lettered_cases("DX");
    const db::Additions done = db::add_cases(set, lettered_cases("YAEDBF"), {}, std::nullopt);
    CHECK(letters_of(set) == "ABDEFXY");
    CHECK((done.added == 5 && done.skipped.size() == 1 && done.last_position == 5));
    CHECK(db::add_cases(set, lettered_cases("ZG"), {}, 2).last_position == 3);
    CHECK(letters_of(set) == "AZGBDEFXY");
    db::drop_cases(set, {9, 1, 4, 4});
    CHECK(letters_of(set) == "ZGDEFX");
}

}  // namespace tilesmith::test
