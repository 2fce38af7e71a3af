#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tilesmith {

/// The whole numbers from `lo` to `hi`, both included. By default, all that a user may write.
struct Range {
    static constexpr int unbounded = 1'000'000'000;

    int lo = 0;
    int hi = unbounded;

    static constexpr Range exactly(int value) { return {value, value}; }
    static constexpr Range at_least(int value) { return {value, unbounded}; }
    static constexpr Range at_most(int value) { return {0, value}; }

    constexpr bool empty() const { return lo > hi; }
    constexpr bool is_any() const { return *this == Range{}; }
    constexpr bool contains(std::int64_t value) const { return lo <= value && value <= hi; }
    constexpr int clamp(int value) const { return std::max(lo, std::min(value, hi)); }
    constexpr int distance_to(int value) const { return std::max({lo - value, value - hi, 0}); }

    constexpr Range operator&(Range other) const { return {std::max(lo, other.lo), std::min(hi, other.hi)}; }
    constexpr Range& operator&=(Range other) { return *this = *this & other; }
    constexpr bool operator==(const Range&) const = default;
};

/// The two ends of "LO..HI", trimmed. A text without dots is both.
std::pair<std::string_view, std::string_view> split_range(std::string_view text);

/// Reads N, LO..HI, LO.. or ..HI. Throws a UsageError that begins with `label`.
Range parse_range(std::string_view text, std::string_view label);

/// Reads one number within `allowed`. Throws a UsageError that begins with `label`.
int parse_number(std::string_view text, Range allowed, std::string_view label);

/// Decimal digits and nothing else.
std::optional<std::uint64_t> parse_unsigned(std::string_view text);

/// The number that a text is, if no other text would give it: "-12", but not "012" or "-0".
std::optional<std::int64_t> parse_canonical(std::string_view text);

/// The shortest form that parse_range reads back.
std::string to_string(Range range);

}  // namespace tilesmith
