#pragma once

#include <string_view>
#include <vector>

#include "solver/base/assets.hpp"

namespace tilesmith {

/// A file whose name and bytes belong to something else.
struct NamedBytes {
    std::string_view name;
    std::string_view content;
};

/// Files to be written, in the order of their names.
using FileViews = std::vector<NamedBytes>;

inline FileViews views_of(const Files& files) {
    FileViews views;
    views.reserve(files.size());
    for (const auto& [name, content] : files) views.push_back({name, content});
    return views;
}

}  // namespace tilesmith
