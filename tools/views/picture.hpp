#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "solver/model/alphabet.hpp"

namespace tilesmith {

/// A grid that is too large to show cell by cell. Each dot has the mean colour of the cells that it stands for.
struct Picture {
    Size size;
    std::vector<std::array<std::uint8_t, 3>> dots;  ///< Red, green and blue, in reading order.
};

/// At most `most` in size. Amounts go from light to dark, and a symbol that occurs only a few times gets a whole dot.
Picture picture_of(const Board& board, const Alphabet& alphabet, Size most);

std::string png_of(const Picture& picture);

}  // namespace tilesmith
