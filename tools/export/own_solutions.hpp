#pragma once

#include "tools/export/export.hpp"
#include "tools/export/package.hpp"

namespace tilesmith {

/// Judges the setter's solutions on the package's cases and tells of each verdict. If the format has a place, each is
/// also added to the submissions, a function inside a program that calls it. Throws an InputError for one that could
/// not be submitted: it does not compile, has no source, or behaves differently as a program.
void judge_own_solutions(Package& package, const ExportOptions& options);

}  // namespace tilesmith
