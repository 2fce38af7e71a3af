#pragma once

#include <string_view>
#include <vector>

#include "solver/infer/probing.hpp"

namespace tilesmith::infer {

/// The simplest description found that reads all the inputs, with the promises that they keep. With a validator, it
/// goes beyond them as far as that allows. Throws an InputError that says why, if there is none.
Draft infer_input(std::vector<std::string_view> inputs, const Validator& validator, const Task& task);

}  // namespace tilesmith::infer
