#include "db/merge.hpp"

#include "tests/db/support.hpp"

namespace tilesmith::test {

TEST_CASE("merge: tags, origins and sets come along, and a second merge adds nothing") {
    ScratchCatalog into;
    ScratchCatalog from;
    into.add({block4_record("AA/AA", "ours")}, {"ours"});
    into.store(set_of("clash", {block4_record("AA/AA", "ours")}));
    from.add({sichuan_record("AA"), block4_record("AA/AA", "theirs"), block4_record("AA/AA", "ours"),
              block4_record("AA/AA", "third")},
             {"theirs"});
    from.store(set_of("clash", {sichuan_record("AA")}));

    for (const int expected_new : {1, 0}) {
        db::MergeTally tally;
        db::merge(into.catalog, from.catalog, tally);
        CHECK(tally.boards == 2);
        CHECK(tally.new_boards == expected_new);
        CHECK(tally.sets.at(0).stored.name == "clash-2");
        CHECK(into.catalog.sets().size() == 2);
        const db::BoardDetails details = into.catalog.find(id_text(block4_record("AA/AA").id()));
        CHECK(details.tags == std::vector<std::string>{"ours", "theirs"});
        CHECK(details.origins == std::vector<db::Origin>{{"ours"}, {"theirs"}, {"third"}});
        CHECK(ids_in(into.catalog, db::Selection::of_set("clash-2")) == std::vector{sichuan_record("AA").id()});
    }
}

TEST_CASE("merge: origins keep their versions, and gain those that were not known") {
    const auto made = [](const std::string& seed, const std::string& version) {
        Record record = block4_record("AA/AA", "tilesmith generate block4 --seed " + seed);
        record.recorded_by = version;
        return record;
    };
    ScratchCatalog into;
    ScratchCatalog from;
    into.add({made("1", ""), made("2", ""), made("3", "1.3.0")});
    from.add({made("4", ""), made("1", "1.1.0"), made("2", "1.2.0"), made("3", "9.0.0"), made("5", "1.5.0")});
    from.store(set_of("s", {made("5", "1.5.0")}));
    db::MergeTally tally;
    db::merge(into.catalog, from.catalog, tally);

    std::vector<std::string> versions;
    for (const db::Origin& origin : into.catalog.find(id_text(made("1", "").id())).origins)
        versions.push_back(origin.version);
    CHECK(versions == std::vector<std::string>{"1.1.0", "1.2.0", "1.3.0", "", "1.5.0"});
    CHECK(into.catalog.load(db::Selection::of_set("s")).cases.at(0).first().origin_version() == "1.5.0");
}

TEST_CASE("merge: tags and findings that fill many pages all come along") {
    ScratchCatalog from;
    ScratchCatalog into;
    const std::string long_text(400'000, 'x');
    from.add(random_block4_records(3), {long_text + "a", long_text + "b"});
    from.edit_by_hand("INSERT INTO stored_findings SELECT board, substr(tag, -1), tag FROM stored_tags");
    db::MergeTally tally;
    db::merge(into.catalog, from.catalog, tally);
    CHECK(into.catalog.connection().number("SELECT count(*) FROM stored_tags JOIN stored_findings USING (board) "
                                           "WHERE finding = tag") == 6);
}

TEST_CASE("merge: one that is stopped keeps what it counted, and the next finishes it") {
    ScratchCatalog from;
    const std::vector<Record> records = random_block4_records(1100);
    from.add(records, {"a", "b"});
    from.store(set_of("all", records));
    REQUIRE(db::rows_to_merge(from.catalog) == 4400);

    ScratchCatalog into;
    for (int rows_left : {500, 2000, 4000}) {
        db::MergeTally tally;
        const auto stop_in_time = [&] {
            if (--rows_left == 0) throw std::runtime_error("stop");
        };
        CHECK_THROWS_WITH(db::merge(into.catalog, from.catalog, tally, stop_in_time), "stop");
        CHECK(tally.boards >= 500);
        CHECK(into.catalog.count() == tally.boards);
        CHECK(into.catalog.sets().empty());
    }
    db::MergeTally tally;
    db::merge(into.catalog, from.catalog, tally);
    CHECK(ids_in(into.catalog, {.set = "all", .tag = "b"}) == ids_in(from.catalog));
}

}  // namespace tilesmith::test
