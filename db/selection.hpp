#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/constraints.hpp"

namespace tilesmith::db {

/// What a board of one game must be like.
struct GameFilter {
    const Problem* game = nullptr;
    Rules rules;  ///< An option that is not here may have any value.
    Constraints constraints;
};

/// Sort keys that every game has beside its vocabulary and its rule options, unless a metric has the name.
inline constexpr std::string_view area_key = "area";
inline constexpr std::string_view catches_key = "catches";

/// Some of a catalog's boards, in an order. By default, all of them in the order stored.
/// What is asked of faults holds only for the boards that have been tried; see trials.hpp.
struct Selection {
    std::vector<GameFilter> games;  ///< A board must pass its game's. If there are none, every board passes.
    std::optional<std::string> set;
    std::optional<std::string> tag;
    std::vector<std::string> ids;      ///< Unique prefixes.
    std::optional<std::string> kills;  ///< The name of a fault model.
    /// Only the boards at these places, as for_each_trial() gives them.
    std::optional<std::vector<std::int64_t>> places;

    /// Keys of every selected game, the most important first. Ties, and everything if there are none, come in the
    /// shuffled order, or else in the set's, or else in the order stored.
    std::vector<std::string> sort;
    std::optional<std::uint64_t> shuffle;  ///< A seed.
    bool descending = false;               ///< Reverses the whole order.
    bool distinct = false;                 ///< Of boards that are twins, only the first; see twins.hpp.
    std::optional<std::int64_t> limit;

    static Selection of_set(std::string name) { return {.set = std::move(name)}; }
};

}  // namespace tilesmith::db
