#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

// Writes values as C++, for the holes of the templates in assets/.

namespace tilesmith {

using CodeList = std::vector<std::string>;

inline std::string string_code(std::string_view text) {
    std::string code = "\"";
    for (const unsigned char byte : text) {
        const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
        code += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("\\{:03o}", byte);
    }
    return code + '"';
}

inline std::string on_own_lines(const CodeList& items) {
    return items.empty() ? "" : fmt::format("\n    {},\n", fmt::join(items, ",\n    "));
}

inline std::string strings_code(CodeList texts) {
    std::ranges::transform(texts, texts.begin(), string_code);
    return fmt::to_string(fmt::join(texts, ", "));
}

}  // namespace tilesmith
