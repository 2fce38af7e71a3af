#pragma once

#include "db/catalog.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"

namespace tilesmith {

/// Completes what read_selection() gave: draws a seed, tries the fault models where they are asked about, and reduces
/// the selection to its cover. It tells the user what was left out or missed. No Writer may be open.
void settle_selection(db::Selection& selection, const Arguments& arguments, db::Catalog& catalog, Console& console);

}  // namespace tilesmith
