#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/consent.hpp"
#include "db/wait.hpp"

struct sqlite3;
struct sqlite3_stmt;

// SQLite's handles as small classes. Only db/ includes this.

namespace tilesmith::db {

/// The number of a row, such as a board's, in one catalog.
using Serial = std::int64_t;

/// An open database. Its failures are SystemErrors that name the catalog and the cause. Its SQL has hash(TEXT),
/// and `meets` of input_conditions.hpp.
class Connection {
public:
    /// `name` is what messages call it.
    Connection(const std::string& file, bool may_create, std::string name, WaitHandler on_wait = {});
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void execute(const std::string& script);
    /// The first value of a query, unless it has no rows or that value is NULL.
    std::optional<std::int64_t> number(const std::string& query);
    /// The first column of a query.
    std::vector<std::string> texts(const std::string& query);
    void copy_to(Connection& other);

    Serial last_serial() const;
    bool in_transaction() const;
    const std::string& name() const { return name_; }
    sqlite3* handle() const { return handle_.get(); }

    const Consent& consent() const { return consent_; }
    void set_consent(Consent consent) { consent_ = consent; }

    /// Restarts the clock of a Wait.
    void begin_step() { step_began_ = std::chrono::steady_clock::now(); }

    /// Throws what the last failed call calls for.
    [[noreturn]] void fail();
    [[noreturn]] void fail_as_damaged(std::string_view cause) const;

private:
    bool keep_waiting(bool for_lock);

    std::string name_;
    WaitHandler on_wait_;
    Consent consent_;
    std::chrono::steady_clock::time_point step_began_;
    std::exception_ptr wait_ended_by_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

class Statement {
public:
    Statement(Connection& connection, const std::string& sql);
    /// Takes over a statement that is already prepared.
    Statement(Connection& connection, sqlite3_stmt* prepared);

    /// Starts over, with these as the first parameters.
    template <class... Values>
    Statement& with(const Values&... values) {
        reset();
        (bind(values), ...);
        return *this;
    }
    /// Each gives the next parameter.
    void bind(std::int64_t value);
    void bind(std::string_view value);
    void bind_bytes(std::string_view bytes);

    /// Moves to the next row, if there is one.
    bool next();
    /// Runs a statement that has no result, and returns the number of rows that it changed.
    std::int64_t run();
    /// Lets go of the rows that are left, and so of the lock.
    void reset();

    bool is_null(int column) const;
    bool is_integer(int column) const;
    std::int64_t integer(int column) const;
    /// Valid until the next row.
    std::string_view view(int column) const;
    std::string text(int column) const { return std::string(view(column)); }
    sqlite3_stmt* handle() const { return handle_.get(); }

private:
    Connection* connection_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    int bound_ = 0;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    /// One that reads sees a single state of the catalog, and may lie inside another.
    enum Kind { reading, writing };

    Transaction(Connection& connection, Kind kind);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Connection& connection_;
    bool open_;
};

/// `text` as an SQL string.
std::string literal(std::string_view text);

/// Any number of queries as one.
std::string union_all(const std::vector<std::string>& queries);

}  // namespace tilesmith::db
