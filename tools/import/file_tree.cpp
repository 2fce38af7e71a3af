#include "tools/import/file_tree.hpp"

#include <zip.h>

#include <algorithm>
#include <filesystem>

#include "solver/base/files.hpp"
#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

constexpr std::int64_t max_zip_entries = 250'000;
constexpr std::uint64_t max_zip_unpacked_bytes = std::uint64_t{1} << 30;
/// An archive within another must be held whole.
constexpr std::size_t max_inner_zip_bytes = std::size_t{64} << 20;

bool is_hidden(std::string_view path) {
    const std::string whole = fmt::format("/{}", path);
    return whole.find("/.") != std::string::npos || whole.find("/__MACOSX/") != std::string::npos;
}

/// Windows archivers write backslashes, and some others begin each path with "./".
std::string member_path(const char* stored) {
    std::string path = stored;
    std::ranges::replace(path, '\\', '/');
    return path.substr(std::min(path.find_first_not_of('/', path.starts_with("./") ? 2 : 0), path.size()));
}

}  // namespace

struct FileTree::Archive {
    /// Reads the file `path`, or `held` if that is given.
    Archive(std::string path, std::optional<std::string> held) : name(std::move(path)), bytes(std::move(held)) {
        zip_error_t error;
        zip_error_init(&error);
        zip_source_t* const source = bytes ? zip_source_buffer_create(bytes->data(), bytes->size(), 0, &error)
                                           : zip_source_file_create(name.c_str(), 0, -1, &error);
        if (source) zip.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
        const std::string cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        if (zip) return;
        zip_source_free(source);
        throw InputError("{}: cannot read this zip: {}", name, cause);
    }

    zip_stat_t stat(zip_uint64_t index) const {
        zip_stat_t entry;
        if (zip_stat_index(zip.get(), index, 0, &entry) != 0)
            throw InputError("{}: cannot read this zip: {}", name, zip_strerror(zip.get()));
        return entry;
    }

    /// An entry that holds more than it declares is refused, so the declared sizes bound the work.
    static Source open(const std::shared_ptr<Archive>& archive, zip_uint64_t index, std::uint64_t size,
                       const std::string& file, StopToken stop) {
        zip_file_t* const opened = zip_fopen_index(archive->zip.get(), index, 0);
        if (!opened) throw InputError("{}: cannot unpack it: {}", file, zip_strerror(archive->zip.get()));
        const std::shared_ptr<zip_file_t> entry(opened, [archive](zip_file_t* each) { zip_fclose(each); });
        return {file, [entry, file, stop, left = size](char* into, std::size_t room) mutable -> std::size_t {
                    stop.throw_if_requested();
                    const zip_int64_t count = zip_fread(entry.get(), into, room);
                    if (count < 0) throw InputError("{}: cannot unpack it: {}", file, zip_file_strerror(entry.get()));
                    if (std::cmp_greater(count, left)) throw InputError("{}: it is larger than the zip says", file);
                    left -= count;
                    return count;
                }};
    }

    std::string name;
    std::optional<std::string> bytes;
    std::unique_ptr<zip_t, void (*)(zip_t*)> zip{nullptr, zip_discard};
};

std::optional<std::string> find_zip_excess(std::int64_t entries, std::uint64_t unpacked_bytes) {
    if (entries > max_zip_entries)
        return fmt::format("the zip has {} entries; the limit is {}", entries, max_zip_entries);
    if (unpacked_bytes > max_zip_unpacked_bytes)
        return fmt::format("the zip is too large when unpacked; the limit is {} MiB", max_zip_unpacked_bytes >> 20);
    return std::nullopt;
}

bool FileTree::is_tree(const std::string& path) {
    if (path == "-") return false;
    std::error_code unknown_kind;
    const std::filesystem::file_status status = std::filesystem::status(path, unknown_kind);
    if (!is_regular_file(status)) return is_directory(status);
    constexpr std::string_view start_of_zip = "PK\3\4";
    constexpr std::string_view start_of_empty_zip = "PK\5\6";
    const std::string start = open_source(path).read_up_to(start_of_zip.size());
    return lower_case(path).ends_with(".zip") || start == start_of_zip || start == start_of_empty_zip;
}

FileTree::FileTree(const std::string& path, Task task) : name_(path), task_(std::move(task)) {
    if (!is_tree(path)) {
        open_source(path);  // Says why, if it cannot be read at all.
        throw InputError("{} is neither a folder nor a zip", path);
    }
    if (std::filesystem::is_directory(path))
        add_folder();
    else
        add_archive(std::make_shared<Archive>(path, std::nullopt), "");
}

FileTree::FileTree(std::string name, std::string bytes) : name_(std::move(name)) {
    add_archive(std::make_shared<Archive>(name_, std::move(bytes)), "");
}

std::string FileTree::full_name(std::string_view file) const {
    return fmt::format("{}{}{}", name_, name_.ends_with('/') ? "" : "/", file);
}

FileTree::Place FileTree::place_of(std::string_view file) const {
    const Places& places = has_hidden(file) ? hidden_ : files_;
    const auto found = places.find(file);
    if (found == places.end()) throw InputError("{} is missing", full_name(file));
    return found->second;
}

Source FileTree::open(std::string_view file) const {
    const Place place = place_of(file);
    if (place.archive == Place::on_disk) return open_source(full_name(file), task_.stop);
    return Archive::open(archives_[place.archive], place.entry, size_of(file), full_name(file), task_.stop);
}

std::uint64_t FileTree::size_of(std::string_view file) const {
    const Place place = place_of(file);
    if (place.archive != Place::on_disk) return archives_[place.archive]->stat(place.entry).size;
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(full_name(file), error);
    if (error) throw SystemError("cannot read {}: {}", full_name(file), error.message());
    return size;
}

void FileTree::unfold(const std::string& archive) {
    std::string bytes = open(archive).read_up_to(max_inner_zip_bytes + 1);
    if (bytes.size() > max_inner_zip_bytes)
        throw InputError("{}: an archive within a set may have {} MiB at most; name it on its own", full_name(archive),
                         max_inner_zip_bytes >> 20);
    add_archive(std::make_shared<Archive>(full_name(archive), std::move(bytes)), archive + '/');
    files_.erase(archive);
}

void FileTree::add_folder() {
    namespace fs = std::filesystem;
    Progress progress(task_, "files listed");
    try {
        for (auto entry = fs::recursive_directory_iterator(name_); entry != fs::end(entry); ++entry) {
            task_.stop.throw_if_requested();
            progress.advance();
            const std::string file = entry->path().lexically_relative(name_).string();
            std::error_code broken_link;
            if (is_hidden(file)) entry.disable_recursion_pending();
            if (entry->is_regular_file(broken_link))
                (is_hidden(file) ? hidden_ : files_).emplace(file, Place{});
            else if (entry->is_symlink(broken_link) && !is_hidden(file))
                unfollowed_links_.push_back(entry->is_directory(broken_link) ? file + '/' : file);
        }
    } catch (const fs::filesystem_error& error) {
        throw SystemError("cannot read the folder {}: {}", name_, error.code().message());
    }
}

void FileTree::add_archive(std::shared_ptr<Archive> archive, const std::string& prefix) {
    const Archive& added = *archives_.emplace_back(std::move(archive));
    const zip_int64_t count = zip_get_num_entries(added.zip.get(), 0);
    zip_entries_ += count;
    Progress progress(task_, "files listed", count);
    for (int index = 0; index < count; ++index, progress.advance()) {
        task_.stop.throw_if_requested();
        const zip_stat_t entry = added.stat(index);
        unpacked_bytes_ += std::min(entry.size, max_zip_unpacked_bytes + 1);  // A false size must not wrap the sum.
        if (const auto excess = find_zip_excess(zip_entries_, unpacked_bytes_))
            throw InputError("{}: {}", added.name, *excess);
        const std::string file = prefix + member_path(entry.name);
        const Place place{static_cast<int>(archives_.size()) - 1, index};
        if (is_hidden(file)) hidden_.emplace(file, place);
        if (file.empty() || file.ends_with('/') || is_hidden(file))
            other_entries_.push_back(file);
        else if (!files_.emplace(file, place).second)
            throw InputError("{} is in the zip twice", full_name(file));
    }
}

}  // namespace tilesmith
