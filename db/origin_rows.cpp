#include "db/origin_rows.hpp"

namespace tilesmith::db {

std::vector<Origin> read_origins(Connection& connection, Serial board) {
    Statement row(connection,
                  "SELECT origin, origin_version, 0 AS is_other FROM stored_boards WHERE serial = ?1 AND origin <> '' "
                  "UNION ALL SELECT origin, origin_version, 1 FROM stored_origins WHERE board = ?1 "
                  "ORDER BY is_other, origin");
    std::vector<Origin> origins;
    for (row.with(board); row.next();) origins.push_back({row.text(0), row.text(1)});
    return origins;
}

OriginWriter::OriginWriter(Connection& connection)
    : complete_first_(connection,
                      "UPDATE stored_boards SET origin_version = ?3 "
                      "WHERE id = ?1 AND origin = ?2 AND origin_version IS NULL"),
      add_other_(connection,
                 "INSERT INTO stored_origins SELECT serial, ?2, nullif(?3, '') FROM stored_boards "
                 "WHERE id = ?1 AND origin <> ?2 ON CONFLICT (board, origin) "
                 "DO UPDATE SET origin_version = excluded.origin_version WHERE origin_version IS NULL") {}

void OriginWriter::add(std::string_view id, std::string_view origin, std::string_view version) {
    if (!version.empty()) complete_first_.with(id, origin, version).run();
    add_other_.with(id, origin, version).run();
}

}  // namespace tilesmith::db
