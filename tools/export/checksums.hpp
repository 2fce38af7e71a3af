#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "solver/base/source.hpp"
#include "tools/import/file_content.hpp"

// The manifest's last key, by which a later export can tell the files that were edited since. A set may have very many
// files, so the checksums are one string: the manifest's own, of all that comes before the key, and then one for each
// other file in the order of their names.

namespace tilesmith {

inline constexpr std::size_t checksum_digits = 8;

/// Of the first `size` bytes.
std::string checksum_of(const Source& source, std::uint64_t size);

/// For a package whose manifest is written up to that key. `files` are its others.
std::string checksums_of_package(const std::filesystem::path& manifest, const OutputFiles& files);

/// The text that ends a manifest.
std::string manifest_ending(std::string_view checksums);

}  // namespace tilesmith
