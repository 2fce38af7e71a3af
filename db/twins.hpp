#pragma once

#include <string>
#include <vector>

#include "db/catalog.hpp"

// Each board is stored with its twin_key(). The copy through which an old catalog is read has none until they are
// needed.

namespace tilesmith::db {

/// Must come before a selection that is `distinct`.
void complete_twin_keys(Catalog& catalog);

/// The ids of a stored board's twins, in the order stored.
std::vector<std::string> twins_of(Catalog& catalog, const Record& record);

// For the rest of db/, within a transaction.
void add_missing_twin_keys(Connection& connection);
void renew_twin_keys(Connection& connection, const Problem& problem);

}  // namespace tilesmith::db
