#pragma once

#include <functional>
#include <iterator>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/base/assets.hpp"
#include "solver/base/source.hpp"

namespace tilesmith {

/// Takes a long text piece by piece.
using TextSink = std::function<void(std::string_view)>;

/// The bytes of a file that is to be written: its own text, and then any pieces that it shares with a set's cases, so
/// that a large set is not in memory twice.
struct FileContent {
    FileContent(std::string own = {}) : text(std::move(own)) {}

    std::string text;
    std::vector<std::shared_ptr<const std::string>> shared;

    std::size_t size() const {
        std::size_t size = text.size();
        for (const auto& piece : shared) size += piece->size();
        return size;
    }

    /// This object must outlive the source.
    Source open() const {
        return {{},
                [this, unread = std::string_view(text), next = shared.begin()](char* into, std::size_t room) mutable {
                    while (unread.empty() && next != shared.end()) unread = **next++;
                    const std::size_t count = unread.copy(into, room);
                    unread.remove_prefix(count);
                    return count;
                }};
    }

    std::string bytes() const { return open().read_up_to(size()); }
};

/// By their relative paths.
using OutputFiles = std::map<std::string, FileContent>;

inline OutputFiles as_output(Files files) {
    return {std::move_iterator(files.begin()), std::move_iterator(files.end())};
}

}  // namespace tilesmith
