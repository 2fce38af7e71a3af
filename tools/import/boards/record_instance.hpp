#pragma once

#include <string>

#include "solver/base/json.hpp"
#include "solver/model/input_format.hpp"

namespace tilesmith {

/// The `board`, `values` and `queries` of a JSON record. Throws an InputError that begins with `place` if they make no
/// input.
Instance instance_of_record(const Json& record, const InputFormat& format, const std::string& place);

}  // namespace tilesmith
