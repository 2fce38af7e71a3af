#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "solver/base/source.hpp"
#include "solver/base/task.hpp"

namespace tilesmith {

/// Why a zip of this size is not read, if it is not. The sizes include those of the archives inside it.
std::optional<std::string> find_zip_excess(std::int64_t entries, std::uint64_t unpacked_bytes);

/// The files under a folder or in a zip, by their paths from its top. Hidden files are left out.
/// Nothing is unpacked to disk, and a path is only ever looked up here, so none leads outside.
class FileTree {
public:
    /// Whether `path` is a folder or a zip.
    static bool is_tree(const std::string& path);
    /// Throws an InputError for anything else, and for an archive that is damaged or over the limits.
    explicit FileTree(const std::string& path, Task task = {});
    /// A zip that is in memory.
    FileTree(std::string name, std::string bytes);

    /// Where a file's bytes are.
    struct Place {
        static constexpr int on_disk = -1;
        int archive = on_disk;
        int entry = 0;
    };
    using Places = std::map<std::string, Place, std::less<>>;

    const std::string& name() const { return name_; }
    const Places& files() const { return files_; }
    /// What a zip holds besides: its folders, whose paths end in '/', and its hidden files.
    const std::vector<std::string>& other_entries() const { return other_entries_; }
    /// The links in a folder that lead to nothing, or to a folder, in which case their paths end in '/'.
    const std::vector<std::string>& unfollowed_links() const { return unfollowed_links_; }
    /// For long work on these files.
    const Task& task() const { return task_; }
    bool contains(std::string_view file) const { return files_.contains(file); }
    /// A hidden file, which can be opened although it is not among the files.
    bool has_hidden(std::string_view file) const { return hidden_.contains(file); }
    /// What messages call a file: "set.zip/data/01.in".
    std::string full_name(std::string_view file) const;
    Source open(std::string_view file) const;
    std::uint64_t size_of(std::string_view file) const;

    /// Puts the files of an archive in this tree in its place, under its own path: "data.zip/01.in".
    void unfold(const std::string& archive);

private:
    struct Archive;

    Place place_of(std::string_view file) const;
    void add_folder();
    void add_archive(std::shared_ptr<Archive> archive, const std::string& prefix);

    std::string name_;
    Task task_;
    std::vector<std::shared_ptr<Archive>> archives_;
    Places files_;
    Places hidden_;
    std::vector<std::string> unfollowed_links_;
    std::vector<std::string> other_entries_;
    std::int64_t zip_entries_ = 0;
    std::uint64_t unpacked_bytes_ = 0;
};

}  // namespace tilesmith
