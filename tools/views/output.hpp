#pragma once

#include <functional>
#include <string_view>

namespace tilesmith {

/// Where a view's text goes.
struct Output {
    std::function<void(std::string_view)> write;
    bool colour = false;
    int width = 0;  ///< Of the terminal; 0 if there is no limit.
};

}  // namespace tilesmith
