#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/base/task.hpp"
#include "solver/infer/draft.hpp"

namespace tilesmith::infer {

/// Whether a jury's validator accepts an input. It may be called from several threads at once.
using Validator = std::function<bool(const std::string& input)>;

/// Widens the draft as far as the validator lets inputs beyond it pass: it drops guesses, and moves the ends of ranges
/// and the limits.
void fit_to_validator(Draft& draft, const Validator& accepts, const Task& task);

}  // namespace tilesmith::infer
