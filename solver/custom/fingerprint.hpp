#pragma once

#include <string>

#include "solver/custom/problem_files.hpp"

namespace tilesmith::custom {

/// Of all that answers, metrics and scores depend on. A new statement or title leaves it as it is.
std::string fingerprint_of(const ProblemFiles& files);

/// Whether nothing but comments and listed solutions can make their fingerprints differ.
bool have_same_answers(const ProblemFiles& one, const ProblemFiles& other);

/// The same, if each solution that was listed is also as it was. Stored answers and verdicts then still hold.
bool only_adds_to(const ProblemFiles& earlier, const ProblemFiles& edited);

}  // namespace tilesmith::custom
