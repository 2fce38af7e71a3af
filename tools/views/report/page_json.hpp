#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

#include "solver/base/json.hpp"
#include "solver/base/text.hpp"

// What the writers of the page's data share.

namespace tilesmith {

/// Users' text, of a length that a page can show.
inline std::string shown(std::string_view text) {
    constexpr std::size_t longest_text = 1000;
    return abbreviated(text, longest_text);
}

template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(convert(item));
    return array;
}

}  // namespace tilesmith
