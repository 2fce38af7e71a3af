#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "solver/base/json.hpp"
#include "solver/infer/census.hpp"

namespace tilesmith::infer {

// What the items of a slot may be, as "values" says it.

/// Whether the words are better described by their characters than by a list.
bool are_free_words(const SlotCensus& slot);

/// The commonest first, since that is taken for the ground. Runs such as "a-z" are written so.
std::string characters_text(const std::map<char, std::int64_t>& counts);

/// Null for a range of numbers. Throws an InputError for what no description can say.
Json choices_of(const SlotCensus& slot, bool is_packed, bool is_array);

}  // namespace tilesmith::infer
