#pragma once

#include "tools/import/boards/collector.hpp"
#include "tools/import/boards/lines.hpp"

namespace tilesmith::input {

/// JSON objects, alone, one per line or in an array, parsed one at a time.
/// Reads from the next line on, if one begins there; returns whether it did.
bool read_json_records(Lines& lines, Collector& collector);

}  // namespace tilesmith::input
