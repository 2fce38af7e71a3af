#pragma once

#include <string>
#include <vector>

#include "db/catalog.hpp"

namespace tilesmith {

/// All that `show` says of a board. A long play is cut short unless `whole_play` is set.
std::string describe_board(const db::BoardDetails& details, bool whole_play, bool colour,
                           const std::vector<std::string>& twins = {});

}  // namespace tilesmith
