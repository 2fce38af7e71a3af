#pragma once

#include <optional>
#include <span>
#include <vector>

#include "generator/corpus/entry.hpp"
#include "solver/base/random.hpp"

namespace tilesmith {

/// How the boards of a file follow its first one. Each order exposes other state that is left over from a board.
enum class Packing {
    alone,  ///< As few as there must be.
    few,
    rising,
    falling,
    mixed,
    heavy,  ///< The first one again and again, up to the limits.
    many    ///< As many as there may be.
};

/// The boards that follow `lead` in one file, for a format that holds several. They are from `stock`, with their
/// answers balanced, and as many as `most` and the format allow and the reference gets through quickly. Nothing if the
/// lead leaves no room for as many as a file must have.
std::optional<std::vector<Record>> pack_after(const Entry& lead, std::span<const Entry* const> stock, Packing packing,
                                              int most, Random& random);

}  // namespace tilesmith
