#include "db/user_query.hpp"

#include <fmt/ranges.h>
#include <sqlite3.h>

#include <algorithm>

#include "db/sqlite.hpp"
#include "db/twins.hpp"
#include "solver/base/error.hpp"

namespace tilesmith::db {
namespace {

constexpr int longest_value_bytes = 256 << 20;
constexpr std::string_view only_select = "--sql takes one SELECT; it cannot change the catalog or touch other files";

int allow_only_reading(void* /*context*/, int action, const char* first, const char* second, const char* /*schema*/,
                       const char* /*view*/) {
    switch (action) {
        case SQLITE_SELECT:
        case SQLITE_READ:
        case SQLITE_RECURSIVE: return SQLITE_OK;
        // Both of these can run foreign code.
        case SQLITE_FUNCTION:
            return sqlite3_stricmp(second, "load_extension") == 0 || sqlite3_stricmp(second, "fts3_tokenizer") == 0
                       ? SQLITE_DENY
                       : SQLITE_OK;
        // SQLite asks this as it sets up a table-valued function, such as json_each, and writes nothing.
        case SQLITE_UPDATE: return std::string_view(first) == "sqlite_master" ? SQLITE_IGNORE : SQLITE_DENY;
        default: return SQLITE_DENY;
    }
}

Value value_at(const Statement& row, int column) {
    switch (sqlite3_column_type(row.handle(), column)) {
        case SQLITE_NULL: return {};
        case SQLITE_INTEGER: return row.integer(column);
        case SQLITE_FLOAT: return sqlite3_column_double(row.handle(), column);
        case SQLITE_TEXT: return row.text(column);
        default: break;
    }
    std::string digits;
    for (const unsigned char byte : row.view(column)) digits += fmt::format("{:02x}", byte);
    return digits;
}

}  // namespace

UserQuery::UserQuery(Catalog catalog, const std::string& sql) : catalog_(std::move(catalog)) {
    complete_twin_keys(catalog_);
    catalog_.connection().execute("PRAGMA query_only = ON");
    sqlite3* const database = catalog_.connection().handle();
    sqlite3_limit(database, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, longest_value_bytes);
    sqlite3_set_authorizer(database, allow_only_reading, nullptr);

    const char* rest = sql.c_str();
    const auto prepare_next = [&] {
        sqlite3_stmt* prepared = nullptr;
        if (sqlite3_prepare_v2(database, rest, -1, &prepared, &rest) != SQLITE_OK) fail();
        return Statement(catalog_.connection(), prepared);
    };
    statement_ = std::make_unique<Statement>(prepare_next());
    const bool selects = sqlite3_column_count(statement_->handle()) > 0 && sqlite3_stmt_readonly(statement_->handle());
    if (!selects || prepare_next().handle()) throw UsageError("{}", only_select);
}

UserQuery::~UserQuery() = default;

std::vector<std::string> UserQuery::columns() const {
    std::vector<std::string> names;
    for (int column = 0; column < sqlite3_column_count(statement_->handle()); ++column) {
        const std::string given = sqlite3_column_name(statement_->handle(), column);
        std::string name = given;
        for (int copy = 2; std::ranges::find(names, name) != names.end(); ++copy)
            name = fmt::format("{}_{}", given, copy);
        names.push_back(std::move(name));
    }
    return names;
}

std::optional<std::vector<Value>> UserQuery::next_row() {
    catalog_.connection().begin_step();
    const int status = sqlite3_step(statement_->handle());
    if (status == SQLITE_DONE) return std::nullopt;
    if (status != SQLITE_ROW) fail();
    std::vector<Value> row(sqlite3_column_count(statement_->handle()));
    for (int column = 0; column < std::ssize(row); ++column) row[column] = value_at(*statement_, column);
    return row;
}

void UserQuery::fail() const {
    Connection& connection = catalog_.connection();
    const int code = sqlite3_errcode(connection.handle());
    const std::string message = sqlite3_errmsg(connection.handle());
    if (code == SQLITE_AUTH || message.starts_with("cannot modify")) throw UsageError("{}", only_select);
    if (code != SQLITE_ERROR && code != SQLITE_TOOBIG && code != SQLITE_MISMATCH) connection.fail();
    if (!message.starts_with("no such table")) throw UsageError("--sql: {}", message);
    throw UsageError(
        "--sql: {}; the views are {}", message,
        fmt::join(connection.texts("SELECT name FROM sqlite_master WHERE type = 'view' ORDER BY 1"), ", "));
}

}  // namespace tilesmith::db
