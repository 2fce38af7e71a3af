#pragma once

#include <string_view>

namespace tilesmith {

/// How an output is compared with the answer, where no checker decides. By default their words must be equal.
struct Comparison {
    /// The white space that must agree. Each includes those before it.
    enum class Spacing { none, line_breaks, blank_lines, all_but_line_ends, all };
    /// The same for the white space after the last word.
    enum class Ending { free, but_last_line_break, exact };

    Spacing spacing = Spacing::none;
    Ending ending = Ending::free;
    bool ignores_case = false;
    /// A number is right if it is within either. With neither, numbers are text.
    double absolute_tolerance = 0;
    double relative_tolerance = 0;

    bool has_tolerance() const { return absolute_tolerance > 0 || relative_tolerance > 0; }
    bool accepts(std::string_view expected, std::string_view given) const;
};

}  // namespace tilesmith
