#pragma once

#include <string>

#include "db/catalog.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"

namespace tilesmith {

/// What `set add` is to add to the set `name`: the boards and files that its further operands name, in their order, or
/// else its selection. The result has at least one case, and the head to use if the set is new.
TestSet gather_additions(const Arguments& arguments, db::Catalog catalog, const std::string& name, Console& console);

}  // namespace tilesmith
