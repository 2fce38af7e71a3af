#pragma once

#include <string_view>
#include <vector>

#include "db/catalog.hpp"
#include "db/sqlite.hpp"

// A board's first origin is in its own row, and any others are in stored_origins.

namespace tilesmith::db {

/// The first, and then the others by their text.
std::vector<Origin> read_origins(Connection& connection, Serial board);

class OriginWriter {
public:
    explicit OriginWriter(Connection& connection);

    /// For a stored board, by its stored_id(). An origin that it has already keeps its version, if that is known.
    void add(std::string_view id, std::string_view origin, std::string_view version);

private:
    Statement complete_first_;
    Statement add_other_;
};

}  // namespace tilesmith::db
