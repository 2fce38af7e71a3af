#include "tests/db/support.hpp"

namespace tilesmith::test {

TEST_CASE("catalog: a record comes back as it went in") {
    ScratchCatalog scratch;
    const Record given =
        GENERATE(block4_record("CCBDE/AAADE/AAABF/CCBBF"), sichuan_record("AB/BA", 2), sichuan_record("AA"));
    scratch.add({given});
    const Record found = db::Catalog(scratch.path, db::Access::read).find(id_text(given.id())).record;
    CHECK(found.problem == given.problem);
    CHECK(found.board == given.board);
    CHECK(found.outcome == given.outcome);
    CHECK(found.score == given.score);
    CHECK(found.origin == "by hand");
}

TEST_CASE("catalog: a board is stored once, and keeps every origin and tag") {
    ScratchCatalog scratch;
    CHECK(scratch.add({block4_record("AA/AA", "z"), block4_record("AA/AA", "z"), block4_record("AB/AA")}, {"one"}) ==
          2);
    CHECK(scratch.add({block4_record("AA/AA", "a"), block4_record("AA/AA", "a")}, {"two"}) == 0);
    const db::BoardDetails details = scratch.catalog.find(id_text(block4_record("AA/AA").id()));
    CHECK(details.origins == std::vector<db::Origin>{{"z"}, {"a"}});
    CHECK(details.tags == std::vector<std::string>{"one", "two"});
    CHECK(scratch.catalog.count() == 2);
}

TEST_CASE("catalog: one grid under two rule sets is two records, which do not load as one set") {
    ScratchCatalog scratch;
    CHECK(scratch.add({sichuan_record("A.A", 1), sichuan_record("A.A", 2)}) == 2);
    CHECK_THROWS_WITH(scratch.catalog.load({}), has("1 of sichuan, 1 of sichuan --turns 2"));
    CHECK(scratch.catalog.load({.games = {{&game_named("sichuan"), {{"turns", 2}}}}}).problem->label() ==
          "sichuan --turns 2");
    CHECK(scratch.catalog.load({.limit = 1}).cases.size() == 1);
}

TEST_CASE("catalog: what is not committed is undone") {
    ScratchCatalog scratch;
    {
        db::Writer writer(scratch.catalog);
        writer.add(block4_record("AA/AA"));
        writer.commit();
        writer.add(block4_record("BB/BB"));
    }
    CHECK(ids_in(scratch.catalog) == std::vector{block4_record("AA/AA").id()});
}

TEST_CASE("catalog: an undecided board is never stored") {
    ScratchCatalog scratch;
    Record record = sichuan_record("AA");
    record.outcome = Outcome::undecided(record.outcome.metrics);
    CHECK_THROWS_AS(scratch.add({record}), InputError);
}

TEST_CASE("catalog: any unique prefix of an id will do, in either case") {
    ScratchCatalog scratch;
    const std::vector<Record> records = random_block4_records(200);
    scratch.add(records);
    std::string prefix = id_text(records[7].id()).substr(0, 9);
    CHECK(scratch.catalog.find(prefix).record.board == records[7].board);
    for (char& digit : prefix) digit = static_cast<char>(std::toupper(digit));
    CHECK(scratch.catalog.find(prefix).record.board == records[7].board);
    CHECK_THROWS_WITH(scratch.catalog.find("a"), has("more than one id"));
    CHECK_THROWS_WITH(scratch.catalog.find("%"), has("no board"));
    CHECK_THROWS_AS(scratch.catalog.find(""), UsageError);
}

TEST_CASE("catalog: a slow reader holds up no writer") {
    ScratchCatalog scratch;
    scratch.add(random_block4_records(3));
    db::Catalog other(scratch.path, db::Access::write, [](db::Wait) { throw std::runtime_error("had to wait"); });
    std::string grid = "AA/AA";
    scratch.catalog.for_each({}, [&](const TestCase&) {
        db::Writer writer(other);
        ++grid.back();
        writer.add(block4_record(grid));
        writer.commit();
    });
    CHECK(scratch.catalog.count() == 6);
}

TEST_CASE("catalog: a writer waits for another until its handler gives up") {
    ScratchCatalog scratch;
    db::Writer first(scratch.catalog);
    first.add(block4_record("AA/AA"));
    int waits = 0;
    bool give_up = true;
    db::Catalog other(scratch.path, db::Access::write, [&](db::Wait wait) {
        if (!wait.for_lock || ++waits % 3 != 0) return;
        if (give_up) throw std::runtime_error("gave up");
        first.commit();
    });
    CHECK_THROWS_WITH(db::Writer(other).begin(), "gave up");
    give_up = false;
    CHECK_FALSE(db::Writer(other).add(block4_record("AA/AA")).is_new);
}

TEST_CASE("catalog: a removed board takes its tags and origins along, but a set holds on to its own") {
    ScratchCatalog scratch;
    scratch.add({block4_record("AA/AA", "one"), block4_record("AA/AA", "two"), block4_record("BB/BB")}, {"old"});
    scratch.store(set_of("keep", {block4_record("BB/BB")}));
    CHECK_THROWS_WITH(db::Writer(scratch.catalog).remove({}, false), has("is case 1 of the set 'keep'"));
    CHECK(scratch.catalog.count() == 2);

    db::Writer writer(scratch.catalog);
    const db::Removal removal = writer.remove({}, /*skip_held=*/true);
    writer.commit();
    CHECK(removal.removed == 1);
    CHECK(removal.held == 1);
    CHECK(scratch.catalog.tags().at(0).boards == 1);
    CHECK(scratch.catalog.connection().number("SELECT count(*) FROM stored_origins") == 0);
}

}  // namespace tilesmith::test
