#pragma once

#include "tools/export/package.hpp"

// A package is handed to people who are to get only what its format is for, so its manifest must tell them no more.

namespace tilesmith {

/// Takes out of a finished package's set what the manifest must not hold, and returns the files of a problem folder
/// that it may hold. A program stays only if the package's other files hold it too. The seed and the origins stay only
/// with a whole set, since they make the rest of it.
Files withhold_secrets(Package& package, bool is_whole_set);

/// For a format that has no place for solutions. Throws an InputError if the checker includes or imports one.
void refuse_solution_in_checker(const Problem& problem);

}  // namespace tilesmith
