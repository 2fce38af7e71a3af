#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/input_format.hpp"

namespace tilesmith {

/// An input of the short form as records and plans give it.
struct BoardParts {
    /// For each row, its cells as they are written.
    std::vector<std::vector<std::string>> rows;
    std::map<std::string, std::string> values;
    std::vector<std::string> queries;
};

/// A row as its cells. Commas or spaces part them if the format's cells are spaced.
std::vector<std::string> split_cells(std::string_view row, const InputFormat& format);

/// Throws an InputError that begins with `place` if a part is missing, or the whole does not fit the format.
Instance instance_of_parts(BoardParts parts, const InputFormat& format, const std::string& place);

}  // namespace tilesmith
