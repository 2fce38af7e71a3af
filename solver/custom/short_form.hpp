#pragma once

#include "solver/base/json_node.hpp"
#include "solver/model/input_format.hpp"

namespace tilesmith::custom {

/// Translates the short form of `input`, which is for one grid of tiles, to a tree.
InputFormat read_short_form(const JsonNode& input);

}  // namespace tilesmith::custom
