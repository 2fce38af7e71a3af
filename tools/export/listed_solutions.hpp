#pragma once

#include "solver/base/task.hpp"
#include "tools/export/export.hpp"
#include "tools/export/package.hpp"

namespace tilesmith {

/// Whether listed solutions get what they should, from the best case to the worst.
enum class Expectations { met, unchecked, unmet };

/// Adds the game's own solutions and those that the set lists to the submissions, each under the verdict that it was
/// measured to get. Where the set does not remember that, a solution is judged if its code may be run.
Expectations add_listed_solutions(Package& package, const ExportOptions& options);

}  // namespace tilesmith
