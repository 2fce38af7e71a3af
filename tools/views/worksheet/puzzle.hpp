#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "solver/base/json.hpp"
#include "solver/model/problem.hpp"

// One board of a worksheet.

namespace tilesmith {

/// A user's text, whatever bytes it has, as HTML that shows it.
std::string text_as_html(std::string_view text);

/// Why the board cannot be printed so that people can read it, if it cannot.
std::optional<std::string> find_printing_flaw(const Record& record);

/// The values that page.html needs for a board that can be printed, and for its answer. All text is escaped.
/// `all` are the boards of its game on the worksheet.
Json puzzle_values(const Record& record, int number, std::span<const Record* const> all);

}  // namespace tilesmith
