#pragma once

#include "solver/base/task.hpp"
#include "tools/export/export.hpp"
#include "tools/export/package.hpp"

namespace tilesmith {

/// Adds the game's own solutions and those that the set lists to the submissions, each under its verdict. A solution is
/// judged if its listed verdict does not say enough, as when the set has groups, and if its code may be run.
void add_listed_solutions(Package& package, const ExportOptions& options);

}  // namespace tilesmith
