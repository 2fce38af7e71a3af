#pragma once

#include <string>

#include "solver/custom/problem_files.hpp"

namespace tilesmith::custom {

/// Of all that answers, metrics and scores depend on. A new statement or title leaves it as it is.
std::string fingerprint_of(const ProblemFiles& files);

/// Whether the fingerprints are equal, or differ only through comments and newly listed solutions. What is stored of
/// the `earlier` problem then holds for the `edited` one too.
bool keeps_answers(const ProblemFiles& earlier, const ProblemFiles& edited);

}  // namespace tilesmith::custom
