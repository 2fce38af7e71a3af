#pragma once

#include <string>
#include <vector>

#include "db/sqlite.hpp"
#include "db/writer.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::test {

inline Record block4_record(std::string_view sketch, std::string origin = "by hand") {
    return make_record(game_of("block4"), Board::sketch(sketch), std::move(origin));
}

inline Record sichuan_record(std::string_view sketch, int turns = 1) {
    return make_record(game_of("sichuan", {{"turns", turns}, {"outside", 0}}), Board::sketch(sketch), "by hand");
}

/// Small two-letter boards, which differ widely in every metric. The sizes leave room for all to be distinct.
inline std::vector<Record> random_block4_records(int count, std::uint64_t seed = 1) {
    std::vector<Record> records;
    for (int index = 0; index < count; ++index) {
        Random random(seed, index);
        const int rows = random.between(6, 9);
        const int cols = random.between(6, 9);
        records.push_back(
            make_record(game_of("block4"), noise(random, rows, cols, "AB"), "index " + std::to_string(index)));
    }
    return records;
}

inline TestSet set_of(const std::string& name, const std::vector<Record>& records) {
    TestSet set = TestSet::of(*records.front().problem, name);
    for (const Record& record : records) set.cases.push_back({record});
    return set;
}

inline std::vector<BoardId> ids_in(const db::Catalog& catalog, const db::Selection& selection = {}) {
    std::vector<BoardId> ids;
    catalog.for_each(selection, [&](const TestCase& each) { ids.push_back(each.first().id()); });
    return ids;
}

/// A new catalog in a folder of its own.
struct ScratchCatalog {
    Sandbox box;
    std::string path = box.path("catalog.db");
    db::Catalog catalog{path, db::Access::create};

    std::int64_t add(const std::vector<Record>& records, std::vector<std::string> tags = {}) {
        db::Writer writer(catalog, std::move(tags));
        for (const Record& record : records) writer.add(record);
        writer.commit();
        return writer.new_boards();
    }

    db::StoredSet store(const TestSet& set, db::IfTaken if_taken = db::IfTaken::refuse) {
        db::Writer writer(catalog);
        db::StoredSet stored = writer.store_set(set, if_taken);
        writer.commit();
        return stored;
    }

    /// As someone with the sqlite3 shell would, which leaves foreign keys unchecked.
    void edit_by_hand(const std::string& sql) const {
        db::Connection(path, /*may_create=*/false, path).execute("PRAGMA foreign_keys = OFF; " + sql);
    }
};

}  // namespace tilesmith::test
