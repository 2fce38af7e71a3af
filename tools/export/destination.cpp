#include "tools/export/destination.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "tools/export/edited_files.hpp"
#include "tools/export/zip_writer.hpp"
#include "tools/import/file_tree.hpp"
#include "tools/import/manifest.hpp"

namespace tilesmith {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_manifest = 1 << 30;

/// What stands at a destination.
struct Contents {
    std::set<std::string> entries;  ///< A folder's name ends in '/', and a link's or a device's in '@'.
    std::string manifest;
    std::string prefix;  ///< The folder of a zip that holds it all.
};

bool file_holds(const fs::path& path, const std::string& content) {
    return fs::is_regular_file(path) && fs::file_size(path) == content.size() && read_whole_file(path) == content;
}

Contents contents_of_folder(const fs::path& folder) {
    Contents contents;
    const fs::path manifest = folder / manifest_name;
    if (fs::is_regular_file(manifest) && fs::file_size(manifest) <= largest_manifest)
        contents.manifest = read_whole_file(manifest);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const fs::file_status status = entry.symlink_status();
        const char* const mark = fs::is_directory(status) ? "/" : fs::is_regular_file(status) ? "" : "@";
        contents.entries.insert(entry.path().lexically_relative(folder).string() + mark);
        if (contents.manifest.empty()) break;  // One entry tells enough, and this may be a whole home folder.
    }
    return contents;
}

Contents contents_of_zip(const fs::path& path) {
    try {
        const FileTree zip(path);
        const auto manifest =
            std::ranges::find(zip.entries(), manifest_name, [](const fs::path& name) { return name.filename(); });
        Contents contents;
        std::string& prefix = contents.prefix;
        if (manifest != zip.entries().end() && zip.contains(*manifest)) {
            prefix = manifest->substr(0, manifest->size() - manifest_name.size());
            contents.manifest = zip.open(*manifest).read_up_to(largest_manifest);
        }
        for (const std::string& name : zip.entries())
            if (name != prefix)
                contents.entries.insert(name.starts_with(prefix) ? name.substr(prefix.size()) : "/" + name);
        return contents;
    } catch (const InputError&) {
        throw InputError("{} exists, and is not a zip that can be read; choose another --out", path.string());
    }
}

/// The number of files at the destination. Throws if any of them is not an exported set's.
std::size_t count_exported_files(const Destination& destination) {
    const fs::path& path = destination.path();
    if (!fs::exists(fs::symlink_status(resolved(path)))) return 0;
    if (destination.is_zip() ? !fs::is_regular_file(path) : !fs::is_directory(path))
        throw InputError("{} exists, and is not a {}; choose another --out", path.string(),
                         destination.is_zip() ? "zip file" : "folder");
    if (destination.is_zip() && fs::file_size(path) == 0) return 0;

    const Contents contents = destination.is_zip() ? contents_of_zip(path) : contents_of_folder(path);
    const std::set<std::string> listed = files_listed_by(contents.manifest);
    std::size_t count = 0;
    const std::set<std::string> made_later = files_made_after_export(contents.manifest);
    for (const std::string& entry : contents.entries) {
        if (made_later.contains(entry)) continue;
        const auto next = listed.lower_bound(entry);
        const bool is_folder = entry.ends_with('/');
        if (next == listed.end() || (is_folder ? !next->starts_with(entry) : *next != entry))
            throw InputError(
                "{} is not empty, and holds '{}', which no export wrote; not even --force replaces that, so "
                "move it away or choose another --out",
                path.string(), entry);
        if (!is_folder) ++count;
    }
    return count;
}

Files edited_files_at(const Destination& destination) {
    const fs::path& path = destination.path();
    // A name is only read if it was seen there, so an edited manifest cannot lead outside.
    const Contents contents = destination.is_zip() ? contents_of_zip(path) : contents_of_folder(path);
    const auto zip = destination.is_zip() ? std::make_optional<FileTree>(path) : std::nullopt;
    return find_edited_files(contents.manifest, [&](const std::string& name) -> std::optional<std::string> {
        if (!contents.entries.contains(name) || name.find("..") != std::string::npos || name.starts_with('/'))
            return std::nullopt;
        if (!zip) return read_whole_file(path / name);
        if (!zip->contains(contents.prefix + name)) return std::nullopt;
        return zip->open(contents.prefix + name).read_up_to(max_zip_unpacked_bytes);
    });
}

/// "tests.edited", or "tests.edited-2" if that is taken.
fs::path free_place_beside(const Destination& destination, std::string_view ending) {
    const std::string stem = destination.path().filename() == ".." ? resolved(destination.path()) : destination.path();
    fs::path place = fmt::format("{}.{}", stem, ending);
    for (int copy = 2; fs::exists(fs::symlink_status(place)); ++copy)
        place = fmt::format("{}.{}-{}", stem, ending, copy);
    return place;
}

bool holds_export_by_other_version(const Destination& destination, std::string_view new_manifest) {
    const fs::path& path = destination.path();
    const Contents contents = destination.is_zip() ? contents_of_zip(path) : contents_of_folder(path);
    return is_same_export_by_other_version(contents.manifest, new_manifest);
}

/// Another version's seed gives cases that this one cannot make again, so all of them are kept. It is a copy, so that
/// the destination is whole whatever happens next.
Written keep_whole_export(const Destination& destination) {
    Written written{.has_changed = true, .moved_to = free_place_beside(destination, "old")};
    std::error_code failure;
    fs::copy(destination.path(), written.moved_to, fs::copy_options::recursive, failure);
    if (failure) throw SystemError("cannot write {}: {}", written.moved_to.string(), failure.message());
    return written;
}

Written keep_edited_files(const Destination& destination, const Files& replacements, StopToken stop) {
    Files edited = edited_files_at(destination);
    std::erase_if(edited, [&](const auto& file) {
        return replacements.contains(file.first) && replacements.at(file.first) == file.second;
    });
    Written written{.has_changed = true};
    if (edited.empty()) return written;
    for (const auto& [name, content] : edited) written.edited_files.push_back(name);
    written.copies = free_place_beside(destination, "edited");
    StagedOutput(written.copies, stop).commit_folder(edited);
    return written;
}

/// Runs `work`, and words a failure of std::filesystem as the other system errors are worded.
template <class Work>
auto with_plain_errors(const fs::path& path, Work work) {
    try {
        return work();
    } catch (const fs::filesystem_error& error) {
        throw SystemError("cannot read {}: {}", path.string(), error.code().message());
    }
}

}  // namespace

Destination::Destination(fs::path path, bool force) : path_(std::move(path)), force_(force) {
    if (path_.empty()) throw UsageError("--out takes a path, and cannot be empty");
    if (path_ == "-") throw UsageError("--out takes a folder or a .zip; 'tilesmith query --format text' prints boards");
    if (!path_.has_filename()) path_ = path_.parent_path();
}

bool Destination::is_zip() const {
    return lower_case(path_.extension().string()) == ".zip";
}

std::string Destination::name() const {
    const bool is_unnamed = path_.filename() == "." || path_.filename() == "..";
    return (is_zip() ? path_.stem() : is_unnamed ? resolved(path_).filename() : path_.filename()).string();
}

void Destination::check() const {
    with_plain_errors(path_, [&] { return count_exported_files(*this); });
    // The rename would leave the user's shell in a folder that no longer exists.
    if (resolved(path_) == resolved("."))
        throw UsageError("--out cannot be the current folder; name a new one, such as --out tests");
    check_writable(path_);
}

void Destination::check_room_for_new_set() const {
    if (!force_ && with_plain_errors(path_, [&] { return count_exported_files(*this); }) > 0)
        throw InputError("{} is not empty: it holds another exported set, which --force replaces", path_.string());
}

Written Destination::write(const Files& files, const std::string& zip_prefix, StopToken stop) const {
    const std::string archive = is_zip() ? zip_bytes(files, zip_prefix, stop) : std::string();
    StagedOutput output(path_, stop);
    Written written = with_plain_errors(path_, [&]() -> Written {
        const std::size_t count = count_exported_files(*this);
        const auto is_there = [&](const auto& file) {
            stop.throw_if_requested();
            return file_holds(path_ / file.first, file.second);
        };
        if (count == files.size() && (is_zip() ? file_holds(path_, archive) : std::ranges::all_of(files, is_there)))
            return {};
        if (count > 0 && !force_ && holds_export_by_other_version(*this, files.at(std::string(manifest_name))))
            return keep_whole_export(*this);
        check_room_for_new_set();
        return count > 0 ? keep_edited_files(*this, files, stop) : Written{.has_changed = true};
    });
    if (written.has_changed) is_zip() ? output.commit_file(archive) : output.commit_folder(files);
    return written;
}

}  // namespace tilesmith
