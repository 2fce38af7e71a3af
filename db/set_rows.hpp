#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "db/sqlite.hpp"
#include "solver/model/test_set.hpp"

// A set's head, which is all of it but the cases, from and to rows.

namespace tilesmith::db {

using SetSerial = std::int64_t;

std::optional<SetSerial> find_set(Connection& connection, std::string_view name);
/// Throws an InputError, with a suggestion, if there is no such set.
SetSerial set_named(Connection& connection, std::string_view name);

TestSet read_set_head(Connection& connection, SetSerial set);
SetSerial insert_set_head(Connection& connection, const TestSet& head, std::string_view name);

/// For the column of a case. The text is empty if nothing was measured.
std::string encode_measurement(const Measurement& measured);
Measurement decode_measurement(Connection& connection, std::string_view text);

/// The first way in which a stored set breaks its own rules, limits or groups.
std::optional<std::string> find_set_flaw(Connection& connection, SetSerial set);

}  // namespace tilesmith::db
