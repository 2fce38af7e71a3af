#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "solver/base/task.hpp"
#include "tools/import/file_content.hpp"

namespace tilesmith {

/// Output that appears whole or not at all. It is written in a hidden folder beside the target, and one rename puts it
/// in place. The hidden folder is also a lock, so runs with one target take turns, and whatever a killed run left
/// there is cleared by the next. Failures are SystemErrors.
class StagedOutput {
public:
    /// Makes the folders that lead to `target`.
    StagedOutput(const std::filesystem::path& target, Task task);
    StagedOutput(const StagedOutput&) = delete;
    StagedOutput& operator=(const StagedOutput&) = delete;
    /// Once the task is to stop, it spends only a moment on removing files, and leaves any others to the next run.
    ~StagedOutput();

    /// A place in the hidden folder for a file that is too large to hold in memory.
    std::filesystem::path draft(std::string_view name) const { return stage_ / name; }
    /// Adds all that `write` gives to the end of such a file.
    void append(const std::filesystem::path& draft, const std::function<void(const TextSink&)>& write) const;

    /// These replace whatever stands at the target: whether it may go is for the caller to know.
    void commit_file(std::string_view content);
    void commit_draft(const std::filesystem::path& draft);
    /// The `drafts` go at the top of the folder.
    void commit_folder(const OutputFiles& files, const std::vector<std::filesystem::path>& drafts = {});

private:
    void lock_stage();
    void clear_stage();
    void move_into_place();

    std::filesystem::path shown_;
    std::filesystem::path target_;
    std::filesystem::path stage_;
    Task task_;
    int lock_ = -1;
};

/// The absolute path that `path` leads to, with links followed and no final slash.
std::filesystem::path resolved(const std::filesystem::path& path);

/// Throws a SystemError if it is already plain that nothing can be staged for `target`. Changes nothing.
void check_writable(const std::filesystem::path& target);

/// Writes or replaces one file, whole or not at all. A device or a pipe, such as /dev/stdout, is simply written to.
void write_whole_file(const std::filesystem::path& target, std::string_view content, StopToken stop);

}  // namespace tilesmith
