#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// Which of these instances still shows the failure, if any does; the first one is best. They come in batches, so
/// that a caller can try many in one process.
using FindFailure = std::function<std::optional<std::size_t>(std::span<const Instance>)>;

/// Drops lines, rows, columns and symbols from a failing instance, and lowers its numbers, until no single such step
/// keeps the failure. Every instance that is tried keeps to the problem's input format, promises included.
Instance shrink(const Problem& problem, Instance instance, const FindFailure& find_failure);

/// Drops runs of items, the longest first, for as long as `still_fails` holds for what is left.
template <class Item, class Test>
void drop_items(std::vector<Item>& items, const Test& still_fails) {
    for (auto count = std::ssize(items) / 2; count >= 1; count /= 2) {
        for (std::ptrdiff_t first = 0; first + count <= std::ssize(items);) {
            std::vector<Item> fewer = items;
            fewer.erase(fewer.begin() + first, fewer.begin() + first + count);
            if (still_fails(fewer))
                items = std::move(fewer);
            else
                first += count;
        }
    }
}

/// Whether `a` is easier to read than `b`: fewer items, then fewer filled cells and kinds of tile.
bool is_simpler(const Record& a, const Record& b);

}  // namespace tilesmith
