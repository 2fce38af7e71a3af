#pragma once

#include <filesystem>
#include <string>

#include "solver/base/task.hpp"
#include "tools/import/file_content.hpp"

// The bytes of these archives depend on no clock, time zone or umask.

namespace tilesmith {

std::string zip_bytes(Files files, const Task& task = {});

/// Writes the `files` and the one file `on_disk` in the order of their names, each under `prefix`.
void write_zip(const std::filesystem::path& zip, const OutputFiles& files, const std::filesystem::path& on_disk,
               const std::string& prefix, const Task& task);

}  // namespace tilesmith
