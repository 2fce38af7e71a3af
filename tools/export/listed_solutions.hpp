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

/// Judges the setter's solutions on the package's cases and tells of each verdict. If the format has a place, each is
/// also added to the submissions, a function inside a program that calls it. Throws an InputError for one that could
/// not be submitted: it does not compile, has no source, or behaves differently as a program.
void judge_own_solutions(Package& package, const ExportOptions& options);

}  // namespace tilesmith
