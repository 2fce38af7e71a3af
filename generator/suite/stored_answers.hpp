#pragma once

#include "solver/base/task.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith {

/// Where the problem's solver is a program that may run, solves the cases of a stored set again. Throws an InputError
/// that names a case whose stored answer is wrong.
void check_stored_answers(const TestSet& set, const Task& task);

}  // namespace tilesmith
