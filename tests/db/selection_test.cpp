#include <algorithm>
#include <map>

#include "db/selection_sql.hpp"
#include "db/trials.hpp"
#include "tests/db/support.hpp"

#include <sqlite3.h>
#include <set>

namespace tilesmith::test {
namespace {

int word_value(const Record& record, const std::string& word) {
    if (word == "rows") return record.board.rows();
    if (word == "cols") return record.board.cols();
    if (word == "area") return record.board.area();
    if (word == "score") return record.score;
    return record.outcome.metrics[*record.problem->find_metric(word == "answer" ? "removed" : word)];
}

/// What a selection means, done the slow way. `pool` is what its set or tag leaves.
std::vector<Record> select_plainly(std::vector<Record> pool, const db::Selection& selection) {
    std::erase_if(pool, [&](const Record& record) { return !selection.games[0].constraints.hold_for(record); });
    if (selection.kills)
        std::erase_if(pool, [&](const Record& record) {
            return !exposes(record, fault_named(*record.problem, *selection.kills));
        });
    for (auto key = selection.sort.rbegin(); key != selection.sort.rend(); ++key)
        std::ranges::stable_sort(pool, {}, [&](const Record& record) { return word_value(record, *key); });
    if (selection.descending) std::ranges::reverse(pool);
    std::set<std::uint64_t> seen;
    if (selection.distinct)
        std::erase_if(pool,
                      [&](const Record& record) { return !seen.insert(twin_key(*record.problem, record)).second; });
    pool.resize(std::min<std::size_t>(pool.size(), selection.limit.value_or(pool.size())));
    return pool;
}

db::Selection random_selection(Random& random, const std::vector<Record>& records) {
    const std::vector<std::string> words{"rows", "cols", "score", "answer", "rounds", "overlaps", "splits"};
    const Problem& problem = game_named("block4");
    db::Selection selection{.games = {{&problem}}};
    for (int filters = random.between(0, 2); filters > 0; --filters) {
        const std::string word = random.pick(words);
        const int value = word_value(random.pick(records), word);
        const std::vector ranges{Range::exactly(value), Range::at_least(value), Range::at_most(value),
                                 Range{value, value + 3}};
        selection.games[0].constraints.add(problem, word, to_string(random.pick(ranges)));
    }
    while (random.one_in(2)) selection.sort.push_back(random.one_in(words.size()) ? "area" : random.pick(words));
    if (random.one_in(8)) selection.kills = random.pick(problem.fault_models()).name;
    selection.distinct = random.one_in(4);
    selection.descending = random.one_in(2);
    if (!random.one_in(5)) selection.limit = random.between(0, 40);
    return selection;
}

/// SQLite's instructions, which unlike time are the same on every run.
int work_for(const db::Catalog& catalog, const db::Selection& selection) {
    db::Statement query(catalog.connection(), db::SelectionSql(catalog.connection(), selection).ordered());
    int rows = 0;
    while (query.next()) ++rows;
    REQUIRE(rows == *selection.limit);
    return sqlite3_stmt_status(query.handle(), SQLITE_STMTSTATUS_VM_STEP, 0);
}

}  // namespace

TEST_CASE("selection: whichever index it starts from, it gives what filtering and sorting in memory do") {
    ScratchCatalog scratch;
    std::vector<Record> records = random_block4_records(4500);
    for (int index = 0; index < 500; ++index)
        records.push_back(make_record(game_of("block4"), records[9 * index].board.mirrored()));
    const std::vector<Record> common(records.begin() + 2000, records.end());
    const std::vector<Record> rare(records.begin() + 100, records.begin() + 400);
    const std::vector<Record> backwards(records.rbegin(), records.rbegin() + 300);
    REQUIRE(scratch.add(records) == 5000);
    scratch.add(common, {"common"});
    scratch.add(rare, {"rare"});
    scratch.store(set_of("backwards", backwards));
    db::make_trials(scratch.catalog, {}, {});

    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        db::Selection selection = random_selection(random, records);
        const int kind = random.below(6);
        if (kind < 2) selection.tag = kind == 0 ? "common" : "rare";
        if (kind == 2) selection.set = "backwards";
        std::vector<BoardId> expected;
        std::map<int, std::int64_t> rounds;
        for (const Record& record : select_plainly(kind == 0   ? common
                                                   : kind == 1 ? rare
                                                   : kind == 2 ? backwards
                                                               : records,
                                                   selection)) {
            expected.push_back(record.id());
            ++rounds[word_value(record, "rounds")];
        }
        REQUIRE(ids_in(scratch.catalog, selection) == expected);
        REQUIRE(scratch.catalog.count(selection) == std::ssize(expected));
        const db::SelectionSql sql(scratch.catalog.connection(), selection);
        std::map<int, std::int64_t> in_rows;
        for (db::Statement row(scratch.catalog.connection(), "SELECT g.rounds " + sql.rows_of(sql.games().front()));
             row.next();)
            ++in_rows[static_cast<int>(row.integer(0))];
        REQUIRE(in_rows == rounds);
    }
}

TEST_CASE("selection: the first few boards take little work, wherever they lie") {
    ScratchCatalog scratch;
    std::vector<Record> records = random_block4_records(10'000);
    std::ranges::stable_sort(records, {}, [](const Record& record) { return record.board.rows(); });
    scratch.add(records, {"all"});
    db::make_trials(scratch.catalog,
                    {.games = {{&game_named("block4"), {}, Constraints().add(game_named("block4"), "rows", "9")}}}, {});
    const Problem& problem = game_named("block4");
    const auto filtered = [&](std::string_view word, std::string_view value) {
        return std::vector<db::GameFilter>{{&problem, {}, Constraints().add(problem, word, value)}};
    };
    const std::map<std::string, db::Selection> selections{
        {"no filter", {}},
        {"newest", {.descending = true}},
        {"most pass", {.games = filtered("rounds", "1..")}},
        {"many pass, all late", {.games = filtered("rows", "8..")}},
        {"many pass, all early", {.games = filtered("rows", "..7"), .descending = true}},
        {"few pass", {.games = filtered("rounds", "5..")}},
        {"tagged", {.tag = "all"}},
        {"many catch it, all late", {.kills = "one-round"}},
        {"sorted", {.sort = {"score"}, .descending = true}},
        {"sorted and filtered", {.games = filtered("rounds", "1.."), .sort = {"removed"}}},
        {"sorted by the filter", {.games = filtered("rows", "8.."), .sort = {"rows"}}}};
    for (auto [name, selection] : selections) {
        INFO(name);
        selection.limit = 5;
        CHECK(work_for(scratch.catalog, selection) < 5000);  // Reading every board takes several for each.
    }
}

TEST_CASE("selection: games interleave in the order stored") {
    ScratchCatalog scratch;
    const std::vector records{sichuan_record("AA"), block4_record("AA/AA"), sichuan_record("B/./B")};
    scratch.add(records);
    CHECK(ids_in(scratch.catalog) == std::vector{records[0].id(), records[1].id(), records[2].id()});
    CHECK(ids_in(scratch.catalog, {.sort = {"rows"}, .descending = true, .limit = 2}) ==
          std::vector{records[2].id(), records[1].id()});
    CHECK(scratch.catalog.count({.limit = 2}) == 2);
    CHECK(scratch.catalog.count_by_game().at(1).boards == 2);
}

}  // namespace tilesmith::test
