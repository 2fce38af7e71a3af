#include "solver/model/comparison.hpp"

#include <cstddef>
#include <string>
#include <utility>

#include "solver/base/tokens.hpp"
#include "solver/model/assets/same_answer.hpp"

namespace tilesmith {

namespace {

/// Takes the next word off the text, and returns the white space before it too.
std::pair<std::string_view, std::string_view> take_gap_and_word(std::string_view& text) {
    const std::string_view whole = text;
    const std::string_view word = take_token(text);
    return {whole.substr(0, whole.size() - text.size() - word.size()), word};
}

/// As much of some white space as counts.
std::string significant_part(std::string_view gap, Comparison::Spacing spacing, bool is_first, bool is_last) {
    using enum Comparison::Spacing;
    const std::size_t breaks = std::ranges::count(gap, '\n');
    if (spacing == none || (spacing == line_breaks && is_first)) return "";
    if (spacing == all) return std::string(gap);
    std::string part(spacing == line_breaks ? std::min<std::size_t>(breaks, 1) : breaks, '\n');
    if (spacing == all_but_line_ends && !is_last) part += gap.substr(gap.rfind('\n') + 1);
    return part;
}

}  // namespace

bool Comparison::accepts(std::string_view expected, std::string_view given) const {
    if (expected == given) return true;
    for (bool is_first = true;; is_first = false) {
        auto [right_gap, right] = take_gap_and_word(expected);
        auto [gap, word] = take_gap_and_word(given);
        if (right != word &&
            !is_same_word(std::string(right), std::string(word), absolute_tolerance, relative_tolerance, ignores_case))
            return false;
        const bool is_last = right.empty();
        if (is_last && ending == Ending::free) return true;
        for (std::string_view* const each : {&right_gap, &gap})
            if (is_last && ending == Ending::but_last_line_break && each->ends_with('\n')) each->remove_suffix(1);
        if (gap != right_gap && significant_part(gap, spacing, is_first, is_last) !=
                                    significant_part(right_gap, spacing, is_first, is_last))
            return false;
        if (is_last) return true;
    }
}

}  // namespace tilesmith
