#include "solver/run/verdict.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith::run {

namespace {

/// "expected 14, got 12"
std::string contrast(std::string_view expected, std::string_view given) {
    const auto [right, wrong] = quoted_apart(expected, given);
    return with_invisibles_named(fmt::format("expected {}, got {}", right, given.empty() ? "nothing" : wrong));
}

/// "on line 7, expected 14, got 12". `given` has lost its line ends, so it is cut as `expected` is.
std::optional<std::string> find_wrong_line(std::string_view expected, std::string_view given) {
    int number = 0;
    for (const std::string_view line : split_lines(expected)) {
        ++number;
        std::string got;
        for (std::string_view rest = line; !take_token(rest).empty();) got.append(take_token(given)).push_back(' ');
        if (!have_same_tokens(line, got))
            return fmt::format("on line {}, {}", number, contrast(single_spaced(line), trimmed(got)));
    }
    return std::nullopt;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
    constexpr std::array codes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
    return codes.at(static_cast<std::size_t>(verdict));
}

std::string describe_failure(const CaseResult& result, std::string_view expected) {
    const std::string whole = single_spaced(expected);
    const std::string remark = result.remark.empty() ? "" : "; the checker says: " + result.remark;
    // Where answers have many lines, their beginnings may well agree.
    if (whole != expected && whole.size() > longest_quote && !result.answer.empty())
        if (const auto line = find_wrong_line(expected, result.answer)) return *line + remark;
    std::string text = result.answer.empty() ? "expected " + with_invisibles_named(abbreviated(whole, longest_quote))
                                             : contrast(whole, result.answer);
    if (!result.cause.empty()) text += ", but it " + result.cause;
    return text + remark;
}

}  // namespace tilesmith::run
