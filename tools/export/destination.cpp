#include "tools/export/destination.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "tools/export/checksums.hpp"
#include "tools/export/earlier_export.hpp"
#include "tools/export/zip_writer.hpp"
#include "tools/import/manifest.hpp"

namespace tilesmith {
namespace {

namespace fs = std::filesystem;

bool have_same_bytes(const fs::path& a, const fs::path& b) {
    using Bytes = std::istreambuf_iterator<char>;
    if (fs::file_size(a) != fs::file_size(b)) return false;
    std::ifstream first(a, std::ios::binary);
    std::ifstream second(b, std::ios::binary);
    return first && second && std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

bool folder_holds(const fs::path& folder, const OutputFiles& files, const Task& task) {
    Progress progress(task, "files compared", std::ssize(files));
    return std::ranges::all_of(files, [&](const auto& file) {
        task.stop.throw_if_requested();
        progress.advance();
        const fs::path path = folder / file.first;
        return fs::is_regular_file(path) && fs::file_size(path) == file.second.size() &&
               read_whole_file(path) == file.second.bytes();
    });
}

/// "tests.edited", or "tests.edited-2" if that is taken.
fs::path free_place_beside(const fs::path& path, std::string_view ending) {
    const std::string stem = path.filename() == ".." ? resolved(path) : path;
    fs::path place = fmt::format("{}.{}", stem, ending);
    for (int copy = 2; fs::exists(fs::symlink_status(place)); ++copy)
        place = fmt::format("{}.{}-{}", stem, ending, copy);
    return place;
}

/// Another version's seed gives cases that this one cannot make again, so all of them are kept. It is a copy, so that
/// the destination is whole whatever happens next.
fs::path keep_whole_export(const fs::path& path) {
    fs::path copy = free_place_beside(path, "old");
    std::error_code failure;
    fs::copy(path, copy, fs::copy_options::recursive, failure);
    if (failure) throw SystemError("cannot write {}: {}", copy.string(), failure.message());
    return copy;
}

void keep_edited_files(Files edited, const OutputFiles& replacements, const fs::path& path, Written& written,
                       const Task& task) {
    std::erase_if(edited, [&](const auto& file) {
        const auto same = replacements.find(file.first);
        return same != replacements.end() && same->second.bytes() == file.second;
    });
    if (edited.empty()) return;
    for (const auto& [name, content] : edited) written.edited_files.push_back(name);
    written.copies = free_place_beside(path, "edited");
    StagedOutput(written.copies, task).commit_folder(as_output(std::move(edited)));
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

void Destination::check(const Task& task) const {
    with_plain_errors(path_, [&] { return EarlierExport(path_, is_zip(), task).file_count(); });
    // The rename would leave the user's shell in a folder that no longer exists.
    if (resolved(path_) == resolved("."))
        throw UsageError("--out cannot be the current folder; name a new one, such as --out tests");
    check_writable(path_);
}

void Destination::check_room_for_new_set(const Task& task) const {
    check_may_replace(with_plain_errors(path_, [&] { return EarlierExport(path_, is_zip(), task).file_count(); }));
}

void Destination::check_may_replace(std::size_t earlier_files) const {
    if (!force_ && earlier_files > 0)
        throw InputError("{} is not empty: it holds another exported set, which --force replaces", path_.string());
}

Written Destination::write(const OutputFiles& files, const std::function<void(const TextSink&)>& describe,
                           const std::string& zip_prefix, const Task& task) const {
    StagedOutput output(path_, task);
    const fs::path manifest = output.draft(manifest_name);
    const fs::path zip = output.draft("package.zip");
    output.append(manifest, describe);
    output.append(manifest, [&](const TextSink& out) { out(manifest_ending(checksums_of_package(manifest, files))); });
    if (is_zip()) write_zip(zip, files, manifest, zip_prefix, task);

    Written written{.manifest_bytes = fs::file_size(manifest)};
    with_plain_errors(path_, [&] {
        const EarlierExport earlier(path_, is_zip(), task);
        written.has_changed =
            earlier.file_count() != files.size() + 1 ||
            (is_zip() ? !have_same_bytes(path_, zip)
                      : !have_same_bytes(path_ / manifest_name, manifest) || !folder_holds(path_, files, task));
        if (!written.has_changed) return;
        if (!force_ && earlier.is_same_by_other_version(manifest)) {
            written.moved_to = keep_whole_export(path_);
            return;
        }
        check_may_replace(earlier.file_count());
        keep_edited_files(earlier.edited_files(), files, path_, written, task);
    });
    if (written.has_changed) is_zip() ? output.commit_draft(zip) : output.commit_folder(files, {manifest});
    return written;
}

}  // namespace tilesmith
