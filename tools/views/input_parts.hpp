#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// A grid of an input, or the lines between two grids.
struct InputPart {
    std::int64_t first_line = 1;  ///< In the file that holds this board alone.
    /// Empty for a grid. They refer to the record.
    std::vector<std::string_view> lines;
    bool are_queries = false;
    std::string name;  ///< Of a grid.
    Board board;
    Alphabet alphabet;

    bool is_grid() const { return lines.empty(); }
};

/// In the order of the file. After `most_grids`, the rest is given as lines. A built-in game's board is one grid.
std::vector<InputPart> parts_of(const Record& record, std::size_t most_grids);

/// "  12  1 2 3" for each of the first `most` lines, cut to about `width` bytes, and then how many are left out.
std::vector<std::string> numbered_lines(const InputPart& part, std::size_t most, std::size_t width);

}  // namespace tilesmith
