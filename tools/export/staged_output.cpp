#include "tools/export/staged_output.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <memory>

#include "solver/base/error.hpp"
#include "solver/run/swap_files.hpp"

namespace tilesmith {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& target, int code) {
    throw SystemError("cannot write {}: {}", target.string(), std::strerror(code));
}

void make_folders(const fs::path& folder, const fs::path& target) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) cannot_write(target, error.value());
}

/// `mode` is fopen's.
void write_pieces(const fs::path& path, const char* mode, const std::function<void(const TextSink&)>& write,
                  const fs::path& target) {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), mode), std::fclose);
    if (!file) cannot_write(target, errno);
    write([&](std::string_view piece) {
        if (std::fwrite(piece.data(), 1, piece.size(), file.get()) != piece.size()) cannot_write(target, errno);
    });
    if (std::fclose(file.release()) != 0) cannot_write(target, errno);
}

void write_bytes(const fs::path& path, std::string_view content, const fs::path& target) {
    const auto write = [&](const TextSink& out) { out(content); };
    write_pieces(path, "wbe", write, target);
}

}  // namespace

StagedOutput::StagedOutput(const fs::path& target, Task task)
    : shown_(target), target_(resolved(target)), task_(std::move(task)) {
    constexpr std::size_t longest_stem = 200;  // Leaves room for the rest within a file name's 255 bytes.
    stage_ = target_.parent_path() / ("." + target_.filename().string().substr(0, longest_stem) + ".tilesmith-partial");
    make_folders(target_.parent_path(), shown_);
    lock_stage();
    clear_stage();
}

StagedOutput::~StagedOutput() {
    clear_stage();
    rmdir(stage_.c_str());
    close(lock_);
}

void StagedOutput::lock_stage() {
    for (;;) {
        if (mkdir(stage_.c_str(), S_IRWXU) != 0 && errno != EEXIST) cannot_write(shown_, errno);
        lock_ = open(stage_.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
        if (lock_ < 0 && errno == ENOENT) continue;
        if (lock_ < 0) cannot_write(stage_, errno);
        // Where the file system has no locks we go on without one.
        while (flock(lock_, LOCK_EX) != 0 && errno == EINTR && !task_.stop.requested()) continue;
        // The run that we waited for has removed the folder that we locked.
        struct stat held {};
        struct stat named {};
        const bool is_ours =
            fstat(lock_, &held) == 0 && lstat(stage_.c_str(), &named) == 0 && held.st_ino == named.st_ino;
        if (is_ours && !task_.stop.requested()) break;
        close(lock_);
        task_.stop.throw_if_requested();
    }
}

/// What cannot be removed makes a later commit fail, with the cause.
void StagedOutput::clear_stage() {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds longest_after_stop{600};
    Clock::time_point last_wanted = Clock::now();
    Progress progress(task_, "old files removed");
    std::error_code error;
    std::vector<fs::path> folders;
    for (fs::recursive_directory_iterator entry(stage_, error); entry != fs::end(entry); entry.increment(error)) {
        if (!task_.stop.requested()) last_wanted = Clock::now();
        if (Clock::now() - last_wanted > longest_after_stop) return;
        if (unlink(entry->path().c_str()) != 0) folders.push_back(entry->path());
        progress.advance();
    }
    for (const fs::path& folder : folders) fs::remove_all(folder, error);
}

void StagedOutput::append(const fs::path& draft, const std::function<void(const TextSink&)>& write) const {
    write_pieces(draft, "abe", write, shown_);
}

void StagedOutput::commit_file(std::string_view content) {
    write_bytes(draft("new"), content, shown_);
    commit_draft(draft("new"));
}

void StagedOutput::commit_draft(const fs::path& draft) {
    task_.stop.throw_if_requested();
    if (std::rename(draft.c_str(), target_.c_str()) != 0) cannot_write(shown_, errno);
}

void StagedOutput::commit_folder(const OutputFiles& files, const std::vector<fs::path>& drafts) {
    task_.stop.throw_if_requested();
    const fs::path top = stage_ / "new";
    if (mkdir(top.c_str(), ACCESSPERMS) != 0) cannot_write(shown_, errno);
    fs::path last_folder = top;
    Progress progress(task_, "files written", std::ssize(files));
    for (const auto& [name, content] : files) {
        task_.stop.throw_if_requested();
        const fs::path path = top / name;
        if (path.parent_path() != last_folder) make_folders(last_folder = path.parent_path(), shown_);
        const auto write = [&file = content](const TextSink& out) {
            out(file.text);
            for (const auto& piece : file.shared) out(*piece);
        };
        write_pieces(path, "wbe", write, shown_);
        progress.advance();
    }
    for (const fs::path& draft : drafts)
        if (std::rename(draft.c_str(), (top / draft.filename()).c_str()) != 0) cannot_write(shown_, errno);
    move_into_place();
}

void StagedOutput::move_into_place() {
    const fs::path fresh = stage_ / "new";
    const fs::path old = stage_ / "old";
    if (std::rename(fresh.c_str(), target_.c_str()) == 0) return;
    if (errno == EBUSY || errno == EXDEV)
        throw SystemError("{} is a mount point, which cannot be replaced whole; name a folder inside it",
                          shown_.string());
    if (errno != ENOTEMPTY && errno != EEXIST) cannot_write(shown_, errno);
    if (run::swap_files(fresh, target_)) return;
    // A file system that cannot swap two names leaves the target missing for a moment, but never half there.
    if (std::rename(target_.c_str(), old.c_str()) != 0) cannot_write(shown_, errno);
    if (std::rename(fresh.c_str(), target_.c_str()) == 0) return;
    const int cause = errno;
    std::rename(old.c_str(), target_.c_str());
    cannot_write(shown_, cause);
}

fs::path resolved(const fs::path& path) {
    std::error_code error;
    fs::path result = fs::absolute(path, error);
    if (!error) result = fs::weakly_canonical(result, error);
    if (error) cannot_write(path, error.value());
    return result.has_filename() ? result : result.parent_path();
}

void check_writable(const fs::path& target) {
    fs::path folder = resolved(target).parent_path();
    while (access(folder.c_str(), F_OK) != 0 && folder.has_relative_path()) folder = folder.parent_path();
    if (!fs::is_directory(folder)) cannot_write(target, ENOTDIR);
    if (access(folder.c_str(), W_OK | X_OK) != 0) cannot_write(target, errno);
}

void write_whole_file(const fs::path& target, std::string_view content, StopToken stop) {
    std::error_code ignored;
    if (fs::is_other(fs::status(target, ignored))) return write_bytes(target, content, target);
    StagedOutput(target, {.stop = stop}).commit_file(content);
}

}  // namespace tilesmith
