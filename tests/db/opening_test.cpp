#include <filesystem>

#include "db/trials.hpp"
#include "tests/db/support.hpp"

namespace tilesmith::test {

TEST_CASE("opening: only Access::create makes a catalog, and leaves nothing beside it") {
    Sandbox box;
    CHECK(db::Catalog(box.path("a.db"), db::Access::read).count() == 0);
    CHECK_THROWS_AS(db::Catalog(box.path("a.db"), db::Access::write), InputError);
    CHECK(box.output("ls -A").empty());
    CHECK(db::Catalog(box.path("a.db"), db::Access::create).count() == 0);
    CHECK(box.output("ls -A") == "a.db\n");
    CHECK_THROWS_WITH(db::Catalog(box.path("no/a.db"), db::Access::create), has("No such file or directory"));
    CHECK_THROWS_WITH(db::Catalog(box.path(), db::Access::create), has("not a file"));
}

TEST_CASE("opening: someone else's database and a newer catalog are refused and left untouched") {
    const auto [edit, message] = GENERATE(table<std::string, std::string>(
        {{"PRAGMA application_id = 0", "another program's database"},
         {"PRAGMA user_version = 999", "newer tilesmith"},
         {"INSERT INTO stored_games VALUES ('chess', '', 1)", "newer tilesmith, which has the game 'chess'"},
         {"UPDATE stored_games SET revision = 999 WHERE name = 'shisen'", "which corrects the answers of shisen"},
         {"ALTER TABLE stored_sichuan ADD COLUMN beauty", "newer tilesmith, in which sichuan has 'beauty'"}}));
    ScratchCatalog scratch;
    scratch.edit_by_hand(edit);
    const std::string before = read_file(scratch.path);
    for (const db::Access access : {db::Access::read, db::Access::write, db::Access::create})
        CHECK_THROWS_WITH(db::Catalog(scratch.path, access), has(message));
    CHECK((read_file(scratch.path) == before));
}

TEST_CASE("opening: a catalog from before a game, rule option, metric, formula or revision catches up by itself") {
    const std::string edit =
        GENERATE(as<std::string>{}, "DROP TABLE stored_sichuan; DELETE FROM stored_games WHERE name = 'sichuan'",
                 "ALTER TABLE stored_block4 DROP COLUMN square",
                 "DROP INDEX stored_block4_by_rounds; ALTER TABLE stored_block4 DROP COLUMN rounds",
                 "UPDATE stored_games SET scoring = 'rounds'; UPDATE stored_block4 SET score = 99",
                 "UPDATE stored_games SET revision = revision - 1; UPDATE stored_block4 SET answer = 6, removed = 6");
    CAPTURE(edit);
    ScratchCatalog scratch;
    const Record record = block4_record("CCBDE/AAADE/AAABF/CCBBF");
    scratch.add({record}, {"kept"});
    scratch.store(set_of("kept", {record}));
    scratch.edit_by_hand("DROP VIEW boards; DROP VIEW block4; DROP VIEW sichuan; " + edit);

    for (const db::Access access : {db::Access::read, db::Access::write}) {
        const std::string before = read_file(scratch.path);
        const db::Catalog catalog(scratch.path, access);
        const db::BoardDetails details = catalog.find(id_text(record.id()));
        CHECK(details.record.outcome == record.outcome);
        CHECK(details.record.score == record.score);
        CHECK(details.tags.size() == 1);
        CHECK(details.sets.size() == 1);
        CHECK(catalog.connection().number("SELECT rounds * square FROM block4") == 4);
        CHECK(catalog.connection().number("SELECT count(*) FROM sichuan") == 0);
        CHECK((read_file(scratch.path) == before) == (access == db::Access::read));
    }
}

TEST_CASE("opening: a new revision concerns only its own game, whose trials go too") {
    ScratchCatalog scratch;
    scratch.add({block4_record("AA/AA"), sichuan_record("AA")});
    db::make_trials(scratch.catalog, {}, {});
    scratch.edit_by_hand(
        "UPDATE stored_games SET revision = revision - 1 WHERE name = 'sichuan';"
        "UPDATE stored_block4 SET answer = 6; UPDATE stored_sichuan SET answer = 'Z'");
    db::Catalog catalog(scratch.path, db::Access::write);
    using Texts = std::vector<std::string>;
    CHECK(catalog.connection().texts("SELECT answer FROM boards ORDER BY game") == Texts{"6", "A"});
    CHECK(catalog.connection().texts("SELECT game FROM trials JOIN boards USING (id)") == Texts{"block4"});
    db::make_trials(catalog, {}, {});
    CHECK(catalog.connection().number("SELECT count(*) FROM trials") == 2);
}

TEST_CASE("opening: a migration that is asked to stop is undone, and one that is not solves no released board again") {
    Sandbox box;
    const std::string path = box.path("old.db");
    box.write("old.db", read_file(source_file("tests/release/fixtures/1.0.0/files/tilesmith.db")));
    db::Connection(path, /*may_create=*/false, path).execute("UPDATE stored_block4 SET score = 99");
    const std::string before = read_file(path);
    const std::atomic<bool> stop = true;
    CHECK_THROWS_AS(db::Catalog(path, db::Access::write, {}, {.stop = StopToken(stop)}), Interrupted);
    CHECK((read_file(path) == before));
    CHECK(db::Catalog(path, db::Access::write).connection().number("SELECT min(score) FROM block4") == 99);
}

TEST_CASE("opening: a deleted catalog's journal is not played into a new one") {
    ScratchCatalog scratch;
    scratch.add(random_block4_records(500));
    scratch.catalog.connection().execute("PRAGMA cache_size = 1");  // So that the journal is put to use at once.
    db::Writer writer(scratch.catalog);
    for (const Record& record : random_block4_records(500, 2)) writer.add(record);
    std::filesystem::copy_file(scratch.path + "-journal", scratch.box.path("new.db-journal"));
    const db::Catalog fresh(scratch.box.path("new.db"), db::Access::create);
    CHECK(fresh.connection().texts("PRAGMA integrity_check") == std::vector<std::string>{"ok"});
    CHECK(fresh.count() == 0);
}

}  // namespace tilesmith::test
