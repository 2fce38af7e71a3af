#include "tools/export/earlier_export.hpp"

#include <algorithm>

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "tools/export/checksums.hpp"
#include "tools/export/staged_output.hpp"

namespace tilesmith {

namespace fs = std::filesystem;

EarlierExport::EarlierExport(fs::path path, bool is_zip, const Task& task) : path_(std::move(path)), task_(task) {
    if (!fs::exists(fs::symlink_status(resolved(path_)))) return;
    if (is_zip ? !fs::is_regular_file(path_) : !fs::is_directory(path_))
        throw InputError("{} exists, and is not a {}; choose another --out", path_.string(),
                         is_zip ? "zip file" : "folder");
    if (!is_zip)
        survey_folder();
    else if (fs::file_size(path_) > 0)
        survey_zip();
    if (first_unlisted_)
        throw InputError(
            "{} is not empty, and holds '{}', which no export wrote; not even --force replaces that, so move it away "
            "or choose another --out",
            path_.string(), *first_unlisted_);
}

void EarlierExport::survey_folder() {
    const bool has_manifest = fs::is_regular_file(path_ / manifest_name);
    if (has_manifest) listing_ = read_manifest_listing(open(std::string(manifest_name)), task_);
    is_seen_.resize(listing_.files.size());
    Progress progress(task_, "files listed");
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path_)) {
        task_.stop.throw_if_requested();
        const char* const mark = entry.is_symlink()        ? "@"
                                 : entry.is_directory()    ? "/"
                                 : entry.is_regular_file() ? ""
                                                           : "@";
        account_for(entry.path().lexically_relative(path_).string() + mark);
        if (!has_manifest) break;  // One entry tells enough, and this may be a whole home folder.
        progress.advance();
    }
}

void EarlierExport::survey_zip() {
    try {
        zip_.emplace(path_, task_);
    } catch (const InputError& error) {
        throw InputError("{} exists, and is not a zip that can be read ({}); choose another --out", path_.string(),
                         error.what());
    }
    const auto is_manifest = [](const auto& file) { return is_manifest_path(file.first); };
    if (const auto manifest = std::ranges::find_if(zip_->files(), is_manifest); manifest != zip_->files().end()) {
        prefix_ = manifest->first.substr(0, manifest->first.size() - manifest_name.size());
        listing_ = read_manifest_listing(zip_->open(manifest->first), task_);
    }
    is_seen_.resize(listing_.files.size());
    const auto add = [&](const std::string& name) {
        if (name != prefix_) account_for(name.starts_with(prefix_) ? name.substr(prefix_.size()) : "/" + name);
    };
    for (const auto& [name, place] : zip_->files()) add(name);
    std::ranges::for_each(zip_->other_entries(), add);
}

void EarlierExport::account_for(const std::string& entry) {
    if (listing_.made_later.contains(entry)) return;
    const auto next = std::ranges::lower_bound(listing_.files, entry);
    const bool is_folder = entry.ends_with('/');
    if (next == listing_.files.end() || (is_folder ? !next->starts_with(entry) : *next != entry))
        first_unlisted_ = std::min(first_unlisted_.value_or(entry), entry);
    else if (!is_folder)
        is_seen_[next - listing_.files.begin()] = true;
}

std::size_t EarlierExport::file_count() const {
    return std::count(is_seen_.begin(), is_seen_.end(), true);
}

bool EarlierExport::is_same_by_other_version(const fs::path& manifest) const {
    if (file_count() == 0) return false;
    const ManifestListing fresh = read_manifest_listing(open_source(manifest, task_.stop), task_);
    return listing_.version != fresh.version && listing_.request == fresh.request;
}

Source EarlierExport::open(const std::string& file) const {
    return zip_ ? zip_->open(prefix_ + file) : open_source(path_ / file, task_.stop);
}

std::uint64_t EarlierExport::size_of(const std::string& file) const {
    return zip_ ? zip_->size_of(prefix_ + file) : fs::file_size(path_ / file);
}

bool EarlierExport::is_manifest_as_written() const {
    const std::string name(manifest_name);
    const std::string ending = manifest_ending(*listing_.checksums);
    const Source manifest = open(name);
    return size_of(name) > ending.size() &&
           listing_.checksums->starts_with(checksum_of(manifest, size_of(name) - ending.size())) &&
           manifest.read_up_to(ending.size()) == ending;
}

Files EarlierExport::edited_files() const {
    if (!listing_.checksums) return {};
    // If the list itself has changed, no file can be vouched for.
    const bool fits = listing_.checksums->size() == listing_.files.size() * checksum_digits;
    Files edited;
    std::size_t next_checksum = 1;
    Progress progress(task_, "files checked", std::ssize(listing_.files));
    for (std::size_t index = 0; index < listing_.files.size(); ++index, progress.advance()) {
        const std::string& name = listing_.files[index];
        const std::size_t place = name == manifest_name ? 0 : next_checksum++;
        // The name of a zip's entry may lead out of the folder that is to keep a copy.
        const bool is_safe = name.find("..") == std::string::npos && !name.starts_with('/');
        if (!is_seen_[index] || !is_safe || (zip_ && !zip_->contains(prefix_ + name))) continue;
        const bool is_as_written =
            fits && (place == 0 ? is_manifest_as_written()
                                : listing_.checksums->substr(place * checksum_digits, checksum_digits) ==
                                      checksum_of(open(name), size_of(name)));
        if (!is_as_written) edited[name] = open(name).read_up_to(size_of(name));
    }
    return edited;
}

}  // namespace tilesmith
