#pragma once

#include <string>

#include "solver/base/json.hpp"
#include "solver/schema/tree.hpp"

namespace tilesmith {

/// The members of a Schema as C++, under their names, for assets/validator/settings.hpp.
Json schema_code(const schema::Tree& tree);

std::string interval_code(schema::Interval interval);

}  // namespace tilesmith
