#pragma once

#include <span>
#include <string>
#include <vector>

#include "solver/base/json.hpp"
#include "solver/schema/call.hpp"

// From one board of an input to a function's arguments, and back.
namespace tilesmith::schema {

std::vector<Json> arguments_of(const Call& call, const Input& input);

/// The text of the input file for one call, or for several if a file holds several boards. The sizes that are no
/// arguments are seen from the lists. The text is yet to be checked. Throws a Mistake.
std::string file_of_arguments(const Call& call, std::span<const Json> arguments);

}  // namespace tilesmith::schema
