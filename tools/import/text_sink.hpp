#pragma once

#include <functional>
#include <string_view>

namespace tilesmith {

/// Takes a long text piece by piece.
using TextSink = std::function<void(std::string_view)>;

}  // namespace tilesmith
