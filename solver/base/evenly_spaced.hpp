#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace tilesmith {

/// At most `most` of the items, in their order, from the first to the last.
template <class Item>
std::vector<Item> evenly_spaced(const std::vector<Item>& items, std::size_t most) {
    std::vector<Item> some(std::min(items.size(), most));
    const std::size_t gaps = std::max<std::size_t>(some.size(), 2) - 1;
    for (std::size_t index = 0; index < some.size(); ++index) some[index] = items[index * (items.size() - 1) / gaps];
    return some;
}

}  // namespace tilesmith
