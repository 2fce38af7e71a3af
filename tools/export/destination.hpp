#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tools/export/staged_output.hpp"

namespace tilesmith {

struct Written {
    bool has_changed = false;  ///< False if exactly these bytes were there already.
    std::uint64_t manifest_bytes = 0;
    std::vector<std::string> edited_files;
    std::filesystem::path copies;    ///< The folder that keeps those.
    std::filesystem::path moved_to;  ///< Where the same export by another version now is, if one was there.
};

/// Where a set is exported to: a folder, or an archive if the path ends in .zip.
class Destination {
public:
    Destination() = default;
    Destination(std::filesystem::path path, bool force);

    const std::filesystem::path& path() const { return path_; }
    bool is_zip() const;
    /// The last part of the path, without .zip.
    std::string name() const;

    /// Throws unless the place can be written, and is free or holds an exported set's files and nothing else.
    void check(const Task& task) const;
    /// Throws if an exported set is there and may not be replaced. For a set that is sure to differ from it.
    void check_room_for_new_set(const Task& task = {}) const;

    /// Puts the files and their manifest there, whole or not at all; in an archive they go under `zip_prefix`. Another
    /// exported set is replaced only with `force`, and what was edited in it by hand is first copied to a folder beside
    /// it. `describe` is called first, and gives the manifest up to its checksums.
    /// Without `force`, the same export by another version of tilesmith is kept beside it, so that old scripts still
    /// run.
    Written write(const OutputFiles& files, const std::function<void(const TextSink&)>& describe,
                  const std::string& zip_prefix, const Task& task) const;

private:
    void check_may_replace(std::size_t earlier_files) const;

    std::filesystem::path path_;
    bool force_ = false;
};

}  // namespace tilesmith
