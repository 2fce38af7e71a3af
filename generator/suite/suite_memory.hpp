#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "generator/suite/expectations.hpp"

namespace tilesmith {

// An edit to the statement, the title or the points changes no case, so a stored suite can serve again.

/// Covers all that the search for a problem folder's suite depends on. Empty for a built-in game, whose search is
/// quick.
std::string search_key(const Plan& plan);

/// Under what a memory of these cases is kept, if a search with that key has found them.
std::string memory_topic(const std::string& key, const TestSet& set);

/// What a stored set lacks of the suite. Nothing if an expectation does not hold, which is worth seeing in full again.
std::optional<std::string> memory_of(const CheckedSuite& checked);

/// The suite that the plan would give, from the cases that it gave before and the memory of those.
CheckedSuite recall_suite(const Plan& plan, TestSet stored, std::string_view memory);

}  // namespace tilesmith
