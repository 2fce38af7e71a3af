#pragma once

#include <optional>
#include <string>
#include <utility>

#include "solver/base/json_node.hpp"
#include "solver/model/input_format.hpp"

namespace tilesmith::custom {

/// Reads the `input` of a problem.json, in either form. Throws an InputError that names the key.
InputFormat read_input_description(const JsonNode& input);

/// The value of "until": how a list ends, and with which line.
std::pair<schema::Ending, std::string> read_ending(const std::optional<JsonNode>& until);
/// Adds the keys that both forms have: `where` and `boards`.
void read_promises_and_boards(const JsonNode& input, schema::Tree& tree);
/// The value of "separator".
bool read_is_spaced(const JsonNode& owner);

/// The value of "base".
int read_first_index(const JsonNode& input);

}  // namespace tilesmith::custom
