#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "solver/base/assets.hpp"
#include "tools/import/file_tree.hpp"
#include "tools/import/manifest.hpp"

namespace tilesmith {

/// The exported set, if any, that stands where another is to go.
class EarlierExport {
public:
    /// Throws an InputError if anything else is there.
    EarlierExport(std::filesystem::path path, bool is_zip, const Task& task);

    /// With its manifest. 0 if the place is free.
    std::size_t file_count() const;

    /// The files, as they are now, that differ from what was exported. None if the manifest is too old to tell.
    Files edited_files() const;
    /// Whether another version of tilesmith wrote it, with the game, rules, format and seed of this manifest.
    bool is_same_by_other_version(const std::filesystem::path& manifest) const;

private:
    void survey_folder();
    void survey_zip();
    /// A folder's name ends in '/', and a link's or a device's in '@'.
    void account_for(const std::string& entry);

    Source open(const std::string& file) const;
    std::uint64_t size_of(const std::string& file) const;
    bool is_manifest_as_written() const;

    std::filesystem::path path_;
    const Task& task_;
    std::optional<FileTree> zip_;
    std::string prefix_;  ///< The folder of a zip that holds it all.
    ManifestListing listing_;
    /// For each listed file. Only one that was seen is ever read, so an edited manifest cannot lead outside.
    std::vector<bool> is_seen_;
    std::optional<std::string> first_unlisted_;  ///< In the order of names.
};

}  // namespace tilesmith
