#pragma once

#include <string>
#include <vector>

#include "solver/base/json_node.hpp"

namespace tilesmith::custom {

// A value or a metric of a problem folder becomes a column of the catalog and an option, where its name is free.

/// Stored tables rest on this, so no name may be added to those that are taken. SQL does not tell upper from lower
/// case.
bool is_free_for_column(const std::string& name, const std::vector<std::string>& other_columns);
bool is_free_for_option(const std::string& name);

/// Throws unless `name` can be a column of its own.
void check_column_name(const JsonNode& place, const std::string& name, const std::vector<std::string>& other_columns);

}  // namespace tilesmith::custom
