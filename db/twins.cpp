#include "db/twins.hpp"

#include "db/board_rows.hpp"
#include "db/game_tables.hpp"
#include "db/problem_rows.hpp"

namespace tilesmith::db {
namespace {

void write_twin_keys(Connection& connection, const Problem& problem, std::string_view condition) {
    std::vector<Serial> serials;
    Statement row(connection, fmt::format("SELECT serial FROM {} JOIN stored_boards USING (serial) WHERE {}",
                                          table_of(problem), condition));
    while (row.next()) serials.push_back(row.integer(0));

    BoardReader reader(connection);
    Statement update(connection, "UPDATE stored_boards SET twin_key = ? WHERE serial = ?");
    for (const Serial serial : serials) {
        connection.consent().stop.throw_if_requested();
        try {
            update.with(stored_twin_key(reader.read(problem, serial).value()), serial).run();
        } catch (const DamagedBoard&) {
            // It must not lock its owner out, and `check` reports it. Its serial is a key that no other board has.
            update.with(serial, serial).run();
        }
    }
}

}  // namespace

void complete_twin_keys(Catalog& catalog) {
    if (!catalog.connection().number("SELECT 1 FROM stored_boards WHERE twin_key IS NULL")) return;
    Connection& connection = catalog.connection_for_results();
    Transaction transaction(connection, Transaction::writing);
    add_missing_twin_keys(connection);
    transaction.commit();
}

std::vector<std::string> twins_of(Catalog& catalog, const Record& record) {
    complete_twin_keys(catalog);
    return catalog.connection().texts(fmt::format(
        "SELECT substr(twin.id, 1, 16) FROM stored_boards own CROSS JOIN stored_boards twin USING (twin_key) "
        "CROSS JOIN {} g ON g.serial = twin.serial WHERE own.id = {} AND twin.serial <> own.serial "
        "ORDER BY twin.serial",
        table_of(*record.problem), literal(stored_id(record))));
}

void add_missing_twin_keys(Connection& connection) {
    for (const Problem* problem : stored_games(connection)) write_twin_keys(connection, *problem, "twin_key IS NULL");
}

void renew_twin_keys(Connection& connection, const Problem& problem) {
    write_twin_keys(connection, problem, "1");
}

}  // namespace tilesmith::db
