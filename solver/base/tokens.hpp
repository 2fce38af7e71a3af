#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace tilesmith {

/// Takes the next run of characters that are not white space off the front of `text`; an empty one at the end.
constexpr std::string_view take_token(std::string_view& text) {
    const auto is_space = [](char character) { return character == ' ' || (character >= '\t' && character <= '\r'); };
    text.remove_prefix(std::ranges::find_if_not(text, is_space) - text.begin());
    const std::string_view token = text.substr(0, std::ranges::find_if(text, is_space) - text.begin());
    text.remove_prefix(token.size());
    return token;
}

/// Takes all before the first `end` off the front of `text`, and drops that `end`. Without one, it takes everything.
constexpr std::string_view take_until(std::string_view& text, char end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

/// Whether two texts differ in white space at most, which is how judges compare answers.
constexpr bool have_same_tokens(std::string_view a, std::string_view b) {
    if (a == b) return true;
    for (;;) {
        const std::string_view token = take_token(a);
        if (token != take_token(b)) return false;
        if (token.empty()) return true;
    }
}

inline std::string single_spaced(std::string_view text) {
    std::string result;
    for (std::string_view token; !(token = take_token(text)).empty();)
        result.append(result.empty() ? "" : " ").append(token);
    return result;
}

}  // namespace tilesmith
