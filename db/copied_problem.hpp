#pragma once

#include <string>

#include "solver/custom/problem_files.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith::db {

/// The problem whose files came in a catalog or a package. Its code can run only if they are trusted.
/// The fingerprint is taken as it is stated, since the files may lack programs or have gained comments.
Problem copied_problem(custom::ProblemFiles files, const std::string& fingerprint, StopToken stop = {});

/// The files of a copy that lacks its programs, with those of a whole copy of the same version.
Files completed_files(const Problem& lacking, const Problem& whole);

}  // namespace tilesmith::db
