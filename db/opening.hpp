#pragma once

#include <memory>
#include <string>

#include "db/catalog.hpp"
#include "db/sqlite.hpp"

namespace tilesmith::db {

/// A connection to the file as a catalog of this version: created, or checked and migrated. See Access.
/// `stop` ends a migration, which is then undone.
std::unique_ptr<Connection> open_current(const std::string& path, Access access, const WaitHandler& on_wait,
                                         StopToken stop = {});

/// An empty catalog that vanishes when it is closed.
std::unique_ptr<Connection> open_temporary(const std::string& name);

/// A reader's connection that may write: the same one if its file may be changed, and otherwise one to a private copy.
std::shared_ptr<Connection> open_for_results(std::shared_ptr<Connection> reader);

/// A connection to the file as it is, if it is a catalog whose schema has setters' problems. Otherwise null.
std::unique_ptr<Connection> open_if_it_has_problems(const std::string& path, const WaitHandler& on_wait);

}  // namespace tilesmith::db
