#pragma once

#include <filesystem>
#include <string>

#include "solver/base/source.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// A file, or standard input for "-". A read that waits ends when `stop` is requested. A path that is no file is an
/// InputError.
Source open_source(const std::string& path, StopToken stop = {});

/// The bytes of a regular file.
std::string read_whole_file(const std::filesystem::path& path);

/// The path of what `file` names as `other`.
inline std::string path_beside(const std::string& file, const std::string& other) {
    return (std::filesystem::path(file).parent_path() / other).lexically_normal();
}

}  // namespace tilesmith
