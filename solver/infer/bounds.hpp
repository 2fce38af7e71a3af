#pragma once

#include <optional>
#include <span>

#include "solver/infer/census.hpp"

namespace tilesmith::infer {

/// A formula over earlier values that a slot's numbers never exceed.
struct Bound {
    Amount amount;
    bool is_always_met = false;  ///< Every number equals it.
    Number widest = 0;           ///< The most that it can come to.
};

/// The one that the numbers keep closest to, if that is unlikely to be chance. `sizes` are the slots that it may use.
/// Of two that are as good, the one with the `preferred` slot is taken. A number that `may_be_cell` needs
/// no evidence for that one.
std::optional<Bound> find_bound(const Census& census, int slot, std::span<const int> sizes, int preferred,
                                bool may_be_cell);

}  // namespace tilesmith::infer
