#include "db/sqlite.hpp"

#include <fmt/ranges.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstring>
#include <thread>
#include <utility>

#include "db/input_conditions.hpp"
#include "solver/base/error.hpp"
#include "solver/base/hash.hpp"

namespace tilesmith::db {

Connection::Connection(const std::string& file, bool may_create, std::string name, WaitHandler on_wait)
    : name_(std::move(name)), on_wait_(std::move(on_wait)), handle_(nullptr, sqlite3_close_v2) {
    // Even a reader asks for write access, to undo what a killed writer left half done. SQLite settles for less.
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(file.c_str(), &opened, flags, nullptr);
    handle_.reset(opened);
    if (status != SQLITE_OK) fail();
    const auto on_locked = [](void* self, int attempts) {
        constexpr int longest_pause_ms = 10;
        std::this_thread::sleep_for(std::chrono::milliseconds(std::min(attempts + 1, longest_pause_ms)));
        return static_cast<Connection*>(self)->keep_waiting(/*for_lock=*/true) ? 1 : 0;
    };
    sqlite3_busy_handler(opened, on_locked, this);
    constexpr int instructions_between_calls = 100'000;
    const auto on_progress = [](void* self) {
        return static_cast<Connection*>(self)->keep_waiting(/*for_lock=*/false) ? 0 : 1;
    };
    sqlite3_progress_handler(opened, instructions_between_calls, on_progress, this);
    // Catalogs are passed around, so what is in one is not trusted; and a misspelt "column" must not become a string.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);

    const auto hash = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
        const auto* const text = reinterpret_cast<const char*>(sqlite3_value_text(values[0]));
        sqlite3_result_int64(context, static_cast<std::int64_t>(Hash().add(text ? text : "").value()));
    };
    sqlite3_create_function(opened, "hash", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, hash, nullptr, nullptr);
    const auto test = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
        const auto text_at = [&](int place) {
            const auto* const bytes = static_cast<const char*>(sqlite3_value_blob(values[place]));
            return std::string_view(bytes, sqlite3_value_bytes(values[place]));
        };
        sqlite3_result_int(context, meets(text_at(0), text_at(1), text_at(2)) ? 1 : 0);
    };
    sqlite3_create_function(opened, "meets", 3, SQLITE_UTF8 | SQLITE_DIRECTONLY, nullptr, test, nullptr, nullptr);
}

bool Connection::keep_waiting(bool for_lock) {
    try {
        if (on_wait_) on_wait_({std::chrono::steady_clock::now() - step_began_, for_lock});
        return true;
    } catch (...) {
        wait_ended_by_ = std::current_exception();  // It cannot pass through SQLite's C.
        return false;
    }
}

void Connection::execute(const std::string& script) {
    begin_step();
    if (sqlite3_exec(handle(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

std::optional<std::int64_t> Connection::number(const std::string& query) {
    Statement statement(*this, query);
    if (!statement.next() || statement.is_null(0)) return std::nullopt;
    return statement.integer(0);
}

std::vector<std::string> Connection::texts(const std::string& query) {
    std::vector<std::string> values;
    for (Statement statement(*this, query); statement.next();) values.push_back(statement.text(0));
    return values;
}

void Connection::copy_to(Connection& other) {
    sqlite3_backup* const backup = sqlite3_backup_init(other.handle(), "main", handle(), "main");
    if (!backup) other.fail();
    const int status = sqlite3_backup_step(backup, -1);
    if (sqlite3_backup_finish(backup) != SQLITE_OK) other.fail();
    if (status != SQLITE_DONE) fail();
}

Serial Connection::last_serial() const {
    return sqlite3_last_insert_rowid(handle());
}

bool Connection::in_transaction() const {
    return sqlite3_get_autocommit(handle()) == 0;
}

void Connection::fail() {
    if (wait_ended_by_) std::rethrow_exception(std::exchange(wait_ended_by_, nullptr));
    const int code = sqlite3_extended_errcode(handle());
    const std::string message = sqlite3_errmsg(handle());
    int system_code = sqlite3_system_errno(handle());
    if (system_code == 0) sqlite3_file_control(handle(), "main", SQLITE_FCNTL_LAST_ERRNO, &system_code);
    const std::string cause = system_code != 0 ? std::strerror(system_code) : message;

    if (code == SQLITE_READONLY_DIRECTORY) throw SystemError("cannot write to {}: its folder is read-only", name_);
    if (code == SQLITE_READONLY_ROLLBACK)
        throw SystemError(
            "a write to {0} was cut short, and undoing it takes write access; copy {0} and {0}-journal "
            "to a folder of your own",
            name_);
    switch (sqlite3_errcode(handle())) {
        case SQLITE_NOMEM: throw std::bad_alloc();
        case SQLITE_FULL: throw SystemError("cannot write to {}: the disk is full", name_);
        case SQLITE_READONLY: throw SystemError("cannot write to {}: it is read-only", name_);
        case SQLITE_CANTOPEN: throw SystemError("cannot open {}: {}", name_, cause);
        case SQLITE_IOERR: throw SystemError("cannot read or write {}: {}", name_, cause);
        // Our own SQL is in error only if a table or an index is gone.
        case SQLITE_ERROR:
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: fail_as_damaged(message);
        default: throw SystemError("{}: {}", name_, message);
    }
}

void Connection::fail_as_damaged(std::string_view cause) const {
    throw SystemError("the catalog {} is damaged: {}", name_, cause);
}

Statement::Statement(Connection& connection, sqlite3_stmt* prepared)
    : connection_(&connection), handle_(prepared, sqlite3_finalize) {}

Statement::Statement(Connection& connection, const std::string& sql) : Statement(connection, nullptr) {
    connection.begin_step();
    sqlite3_stmt* prepared = nullptr;
    if (sqlite3_prepare_v2(connection.handle(), sql.c_str(), -1, &prepared, nullptr) != SQLITE_OK) connection.fail();
    handle_.reset(prepared);
}

void Statement::bind(std::int64_t value) {
    if (sqlite3_bind_int64(handle(), ++bound_, value) != SQLITE_OK) connection_->fail();
}

void Statement::bind(std::string_view value) {
    const char* const bytes = value.empty() ? "" : value.data();  // A null pointer would bind NULL.
    if (sqlite3_bind_text64(handle(), ++bound_, bytes, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8) != SQLITE_OK)
        connection_->fail();
}

void Statement::bind_bytes(std::string_view bytes) {
    const char* const start = bytes.empty() ? "" : bytes.data();
    if (sqlite3_bind_blob64(handle(), ++bound_, start, bytes.size(), SQLITE_TRANSIENT) != SQLITE_OK)
        connection_->fail();
}

bool Statement::next() {
    connection_->begin_step();
    const int status = sqlite3_step(handle());
    if (status != SQLITE_ROW && status != SQLITE_DONE) connection_->fail();
    return status == SQLITE_ROW;
}

std::int64_t Statement::run() {
    next();
    return sqlite3_changes(connection_->handle());
}

void Statement::reset() {
    sqlite3_reset(handle());
    bound_ = 0;
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(handle(), column) == SQLITE_NULL;
}

bool Statement::is_integer(int column) const {
    return sqlite3_column_type(handle(), column) == SQLITE_INTEGER;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle(), column);
}

std::string_view Statement::view(int column) const {
    const auto* const bytes = reinterpret_cast<const char*>(sqlite3_column_text(handle(), column));
    return {bytes ? bytes : "", static_cast<std::size_t>(sqlite3_column_bytes(handle(), column))};
}

Transaction::Transaction(Connection& connection, Kind kind)
    : connection_(connection), open_(kind == writing || !connection.in_transaction()) {
    // A deferred transaction that went on to write would fail at once instead of waiting its turn.
    if (open_) connection.execute(kind == writing ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (open_) sqlite3_exec(connection_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() {
    connection_.execute("COMMIT");
    open_ = false;
}

std::string literal(std::string_view text) {
    const std::unique_ptr<char, void (*)(void*)> quoted(sqlite3_mprintf("%Q", std::string(text).c_str()), sqlite3_free);
    if (!quoted) throw std::bad_alloc();
    return quoted.get();
}

std::string union_all(const std::vector<std::string>& queries) {
    // SQLite takes 500 terms in one compound query.
    constexpr std::ptrdiff_t most_terms = 400;
    if (std::ssize(queries) <= most_terms) return fmt::to_string(fmt::join(queries, " UNION ALL "));
    const auto middle = queries.begin() + std::ssize(queries) / 2;
    return fmt::format("SELECT * FROM ({}) UNION ALL SELECT * FROM ({})", union_all({queries.begin(), middle}),
                       union_all({middle, queries.end()}));
}

}  // namespace tilesmith::db
