#include "solver/base/range.hpp"

#include <charconv>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
    std::uint64_t value = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (error != std::errc{} || end != last) return std::nullopt;
    return value;
}

std::optional<std::int64_t> parse_canonical(std::string_view text) {
    const bool is_negative = text.starts_with('-');
    const std::string_view digits = text.substr(is_negative ? 1 : 0);
    const auto size = parse_unsigned(digits);
    if (!size || *size > INT64_MAX || (digits.front() == '0' && text.size() > 1)) return std::nullopt;
    return (is_negative ? -1 : 1) * static_cast<std::int64_t>(*size);
}

int parse_number(std::string_view text, Range allowed, std::string_view label) {
    const auto value = parse_unsigned(trimmed(text));
    if (!value || *value > Range::unbounded || !allowed.contains(static_cast<int>(*value)))
        throw UsageError("{} takes a whole number from {} to {}, not '{}'", label, allowed.lo, allowed.hi, text);
    return static_cast<int>(*value);
}

std::pair<std::string_view, std::string_view> split_range(std::string_view text) {
    const std::size_t dots = text.find("..");
    return {trimmed(text.substr(0, dots)), trimmed(dots == std::string_view::npos ? text : text.substr(dots + 2))};
}

Range parse_range(std::string_view text, std::string_view label) {
    const auto [low, high] = split_range(text);
    const auto end_of = [&, has_end = low != high](std::string_view digits, int if_open) {
        if (digits.empty() && has_end) return if_open;
        const auto value = parse_unsigned(digits);
        if (!value || *value > Range::unbounded)
            throw UsageError("{} takes N, LO..HI, LO.. or ..HI, in whole numbers from 0 to {}, not '{}'", label,
                             Range::unbounded, text);
        return static_cast<int>(*value);
    };
    const Range range{end_of(low, 0), end_of(high, Range::unbounded)};
    if (range.empty()) throw UsageError("{} {} is backwards; write {}..{}", label, text, range.hi, range.lo);
    return range;
}

std::string to_string(Range range) {
    if (range.lo == range.hi) return std::to_string(range.lo);
    if (range.hi == Range::unbounded) return fmt::format("{}..", range.lo);
    if (range.lo == 0) return fmt::format("..{}", range.hi);
    return fmt::format("{}..{}", range.lo, range.hi);
}

}  // namespace tilesmith
