#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "solver/base/source.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

/// Where a file first departs from its input format, counted from 1, and how.
struct Violation {
    std::int64_t line = 1;
    std::int64_t column = 1;
    std::string cause;

    /// "01.in:3:5: cause"
    std::string describe(std::string_view file) const;
};

/// The instances of a file that keeps to its problem's input format, or else its first violation.
using StrictReading = std::variant<std::vector<Instance>, Violation>;
StrictReading read_strictly(std::string_view text, const Problem& problem, int max_side);
/// The same for a file as people type it: any line ends, stray blanks and blank lines. It may also hold the
/// arguments of the problem's call.
StrictReading read_leniently(std::string_view text, const Problem& problem, int max_side);

/// As read_leniently(), but the setter's validators are not asked, nor the reference for promises about the answer.
StrictReading read_by_format(std::string_view text, const InputFormat& format);

/// A judge's check of one file, byte for byte. It reads no more than the largest file allowed would take.
std::optional<Violation> find_violation(const Source& source, const Problem& problem, int max_side);

}  // namespace tilesmith
