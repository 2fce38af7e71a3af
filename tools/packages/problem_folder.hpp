#pragma once

#include <string>

#include "tools/packages/study.hpp"

namespace tilesmith {

/// The files of a problem folder for a package: a problem.json with a comment on each guess, the programs, the samples,
/// and some tests if a search cannot do without them.
Files problem_folder_of(const Study& study);

/// The problem with this reference and no further solutions, and with the paths of the package. It lives as long as the
/// program.
const Problem& problem_of(const Study& study, const std::string& reference, StopToken stop);

}  // namespace tilesmith
