#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/base/random.hpp"
#include "solver/format/board_parts.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::test {

/// From the JSON of an "input".
InputFormat format_of(std::string_view input);
/// The one board of a file. Throws an InputError if the text does not fit.
Instance instance_in(const InputFormat& format, std::string_view text);
/// "LINE:COLUMN: CAUSE" for the first way in which a file breaks the format, or else "valid".
std::string verdict_on(const InputFormat& format, std::string_view text);

/// The JSON of an "input" with small limits that some file keeps to. Between them, they use every kind of line and
/// of promise.
std::string random_description(Random& random);

/// The board with 3 for the value k, and with these queries if the format has any.
inline Instance with_parts(const InputFormat& format, const Board& board, std::vector<std::string> queries = {}) {
    BoardParts parts{.values = {{"k", "3"}}, .queries = std::move(queries)};
    for (int index = 0; index < board.area(); ++index) {
        if (index % board.cols() == 0) parts.rows.emplace_back();
        parts.rows.back().push_back(format.alphabet.spell(board.symbol(index)));
    }
    return instance_of_parts(std::move(parts), format, "parts");
}

}  // namespace tilesmith::test
