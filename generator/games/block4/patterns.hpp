#pragma once

#include <string_view>

#include "generator/search/target.hpp"
#include "solver/base/random.hpp"

namespace tilesmith::games::block4 {

/// The largest mean area of a patch, where the target leaves it open. Larger patches give more overlaps but fewer
/// edges.
inline constexpr int largest_usual_patch = 30;

/// A random board with no two by two of one letter, if there are two letters or more. `doubles` is the percent
/// chance that a tile may repeat the one above it; with none, no sliding of columns can make a square.
Board board_without_squares(Size size, std::string_view palette, int doubles, Random& random);

/// A board on which about `tiles` tiles vanish at once, in about `patches` rectangles of one letter each.
Board patch_board(Size size, int square, std::string_view palette, int tiles, int patches, Random& random);

/// One patch of `tiles` along the top, so that nothing falls. It takes three letters.
Board board_with_top_patch(Size size, int square, std::string_view palette, int tiles, Random& random);

/// The same, but one lane at the side vanishes whole in `rounds` rounds, at most rows / square.
Board patch_board_with_nest(Size size, int square, std::string_view palette, int tiles, int rounds, Random& random);

/// A board with up to `splits` splits: lanes side by side, in each of which two nests vanish in the same rounds. A nest
/// is a square that is cut through by another, and so on.
Board split_board(Size size, int square, std::string_view palette, int splits, Random& random);

}  // namespace tilesmith::games::block4
