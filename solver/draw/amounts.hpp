#pragma once

#include <array>
#include <string_view>

#include "solver/base/cell.hpp"
#include "solver/base/random.hpp"
#include "solver/draw/domain.hpp"

namespace tilesmith::schema {

/// A family of numbers for a grid, an array or the lines of a list. One style gives like numbers on any size.
class Amounts {
public:
    explicit Amounts(Random& style);

    /// For one cell of a grid, from 0 to `top`.
    Level level(Cell cell, Size size, Level top, Random& random) const;
    /// Such as "a slope".
    std::string_view look() const;

private:
    enum class Family {
        uniform,
        any_magnitude,
        equal,
        near_end,
        few,
        alternating,
        slope,
        snake,
        spiral,
        ridge,
        shuffled,
        peak
    };

    /// Step `step` of `steps`, as a level.
    Level ramp(Wide step, Wide steps, Level top) const;
    Level unturned(Cell cell, Size size, Level top, Random& random) const;

    Family family_;
    bool is_reversed_;
    bool has_unit_steps_;
    Cell direction_;
    int variant_;
    std::array<std::uint64_t, 4> shares_{};  ///< Parts of 2^64.
};

/// Faults gather at the ends of a range and at its small values, so most draws go there.
Level telling_level(Level top, Random& random);

/// The level that lies `share` parts of 2^64 of the way to the top.
Level part_of(Level top, std::uint64_t share);

/// Each number of digits is as likely as any other.
Level level_of_any_magnitude(Level top, Random& random);

}  // namespace tilesmith::schema
