#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tilesmith::schema {

/// One entry of `lines`, taken apart. Its formulas are still text.
struct WrittenLine {
    struct Field {
        std::string word;  ///< A name, or what a constant is written as.
        bool is_constant = false;
        std::vector<std::string> sizes;
    };

    std::optional<std::string> count;  ///< What stands before the colon.
    std::vector<std::vector<Field>> kinds;
};

/// Throws a Mistake.
WrittenLine parse_line(std::string_view text);

}  // namespace tilesmith::schema
