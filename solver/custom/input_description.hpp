#pragma once

#include "solver/base/json_node.hpp"
#include "solver/model/input_format.hpp"

namespace tilesmith::custom {

/// Reads the `input` of a problem.json. Throws an InputError that names the key, for a bad value or a contradiction.
InputFormat read_input_description(const JsonNode& input);

std::vector<std::string> value_names(const InputFormat& format);

/// Throws unless `name` can be a flag and a column of its own, beside the values and metrics that are `taken`.
void check_quantity_name(const JsonNode& place, const std::string& name, const std::vector<std::string>& taken);

}  // namespace tilesmith::custom
