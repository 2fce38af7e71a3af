#pragma once

#include <span>
#include <string>
#include <vector>

#include "solver/custom/reference.hpp"

namespace tilesmith::custom {

/// Holds a problem's programs to each other, on the samples, the smallest inputs and these cases. Throws a
/// ProgramFailure if a validator refuses a case, if the checker refuses the reference's answer, or if a right solution
/// disagrees with it; and an InputError if answers have fractions and nothing says how to compare them. Returns all
/// warnings so far.
std::vector<std::string> verify_programs(const Reference& reference, std::span<const GroupedFile> cases,
                                         const Task& task);

}  // namespace tilesmith::custom
