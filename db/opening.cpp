#include "db/opening.hpp"

#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>

#include "db/game_tables.hpp"
#include "db/twins.hpp"
#include "solver/base/assets.hpp"
#include "solver/base/error.hpp"

namespace tilesmith::db {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view application_tag = "Tile";
constexpr int application_id = 0x54696C65;  // The same four bytes.

/// migrations/N.sql leads from version N - 1 to version N.
int latest_version() {
    return static_cast<int>(embedded_folder("db/migrations").size());
}

/// Goes by the header alone, as SQLite might recover or checkpoint a database merely by opening it.
void refuse_foreign_file(const std::string& path) {
    if (!fs::is_regular_file(path)) throw SystemError("{} is not a file, so it cannot be a catalog", path);
    std::ifstream file(path, std::ios::binary);
    if (!file) throw SystemError("cannot open {}: {}", path, std::strerror(errno));
    constexpr std::size_t tag_offset = 68;
    std::string header(tag_offset + application_tag.size(), '\0');
    file.read(header.data(), std::ssize(header));
    if (file.gcount() == 0) return;
    if (!file || !header.starts_with("SQLite format 3"))
        throw SystemError("{} is not a tilesmith catalog, or is damaged: it is no SQLite database", path);
    if (!header.ends_with(application_tag))
        throw SystemError("{} is not a tilesmith catalog but another program's database; choose a file with --db",
                          path);
}

int stored_version(Connection& connection) {
    const auto version = connection.number("PRAGMA user_version").value_or(0);
    if (version < 0) connection.fail_as_damaged(fmt::format("its schema version is {}", version));
    if (version > latest_version())
        throw SystemError("{} was written by a newer tilesmith (schema {}; this one knows {}); upgrade to use it",
                          connection.name(), version, latest_version());
    return static_cast<int>(version);
}

/// Throws for a file that migrating cannot mend.
bool needs_migration(Connection& connection, Access access) {
    const Transaction snapshot(connection, Transaction::reading);
    const int version = stored_version(connection);
    const auto size = static_cast<std::int64_t>(fs::file_size(connection.name()));
    if (size == 0 && access != Access::create) connection.fail_as_damaged("the file is empty");
    // SQLite notices pages that are missing, but not a last page that is cut short.
    if (size % connection.number("PRAGMA page_size").value_or(1) != 0)
        connection.fail_as_damaged("the file ends in the middle of a page");
    return version < latest_version() || !game_tables_are_current(connection);
}

/// They are too slow to work out for a copy that may never need them.
enum class TwinKeys { now, when_needed };

void migrate(Connection& connection, TwinKeys twin_keys) {
    Transaction transaction(connection, Transaction::writing);
    // Read again under the lock: another program may have just done it.
    for (int version = stored_version(connection) + 1; version <= latest_version(); ++version)
        connection.execute(fmt::format("{}PRAGMA application_id = {}; PRAGMA user_version = {};",
                                       embedded_file(fmt::format("db/migrations/{}.sql", version)), application_id,
                                       version));
    update_game_tables(connection);
    if (twin_keys == TwinKeys::now) add_missing_twin_keys(connection);
    transaction.commit();
}

/// Makes the catalog beside `file` and links it into place, so that nobody finds it half made and an empty file is
/// always a damaged one. Where the link fails, another program was first or the caller makes the catalog in place.
void create_whole(const fs::path& file, const std::string& name) {
    // SQLite would play a deleted catalog's journal into a whole new one, but discards it beside an empty file.
    if (fs::exists(file.string() + "-journal")) return;
    const fs::path folder = file.parent_path();
    if (access(folder.c_str(), W_OK) != 0) throw SystemError("cannot create {}: {}", name, std::strerror(errno));
    const fs::path draft = folder / fmt::format(".tilesmith-{:08x}.db", std::random_device{}());
    const std::unique_ptr<const char, int (*)(const char*)> remover(draft.c_str(), unlink);
    {
        Connection connection(draft, /*may_create=*/true, name);
        connection.execute("PRAGMA journal_mode = MEMORY");
        migrate(connection, TwinKeys::now);
    }
    std::error_code ignored;
    fs::create_hard_link(draft, file, ignored);
}

/// The superuser may change any file, but one that nobody else may is meant to stay as it is.
bool may_be_changed(const fs::path& path) {
    constexpr fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return access(path.c_str(), W_OK) == 0 && (fs::status(path).permissions() & writing) != fs::perms::none;
}

/// A current catalog, like `original` if there is one, that vanishes when it is closed.
std::unique_ptr<Connection> private_copy(const std::string& name, Connection* original) {
    auto copy = std::make_unique<Connection>("", /*may_create=*/true, name);
    if (original) {
        original->copy_to(*copy);
        copy->set_consent(original->consent());
    }
    migrate(*copy, TwinKeys::when_needed);
    return copy;
}

std::unique_ptr<Connection> open_file(const std::string& path, Access access, const WaitHandler& on_wait,
                                      StopToken stop) {
    const fs::path file = fs::absolute(path);  // So that SQLite takes no name for a URI or for ":memory:".
    std::error_code failure;
    if (fs::exists(file, failure))
        refuse_foreign_file(path);
    else if (failure)
        throw SystemError("cannot open {}: {}", path, failure.message());
    else if (access == Access::create)
        create_whole(file, path);
    else if (access == Access::write)
        throw InputError("there is no catalog {}", path);
    else
        return open_temporary(path);

    auto connection = std::make_unique<Connection>(file, access == Access::create, path, on_wait);
    connection->set_consent({.stop = stop});
    if (!needs_migration(*connection, access)) return connection;
    if (access == Access::read) return private_copy(path, connection.get());
    migrate(*connection, TwinKeys::now);
    return connection;
}

}  // namespace

std::unique_ptr<Connection> open_current(const std::string& path, Access access, const WaitHandler& on_wait,
                                         StopToken stop) {
    auto connection = open_file(path, access, on_wait, stop);
    // The journal stays SQLite's default, not WAL: a catalog is then one file, and works on network and read-only
    // disks. The cache, in KiB when negative, holds the id index of a million boards, which inserts touch at random.
    connection->execute(access == Access::read ? "PRAGMA cache_size = -40000; PRAGMA query_only = ON"
                                               : "PRAGMA cache_size = -64000; PRAGMA secure_delete = OFF");
    return connection;
}

std::unique_ptr<Connection> open_temporary(const std::string& name) {
    return private_copy(name, nullptr);
}

std::shared_ptr<Connection> open_for_results(std::shared_ptr<Connection> reader) {
    // A private copy has no file name. The journal goes into the file's folder.
    const fs::path file = sqlite3_db_filename(reader->handle(), "main");
    if (file.empty() || (may_be_changed(file) && may_be_changed(file.parent_path()))) {
        reader->execute("PRAGMA query_only = OFF");
        return reader;
    }
    return private_copy(reader->name(), reader.get());
}

std::unique_ptr<Connection> open_if_it_has_problems(const std::string& path, const WaitHandler& on_wait) {
    constexpr int first_version_with_problems = 2;
    try {
        if (std::error_code unreadable; !fs::is_regular_file(path, unreadable)) return nullptr;
        refuse_foreign_file(path);
        auto connection = std::make_unique<Connection>(fs::absolute(path), /*may_create=*/false, path, on_wait);
        return stored_version(*connection) >= first_version_with_problems ? std::move(connection) : nullptr;
    } catch (const SystemError&) {
        return nullptr;
    }
}

}  // namespace tilesmith::db
