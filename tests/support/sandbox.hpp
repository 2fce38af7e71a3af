#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace tilesmith::test {

struct Result {
    int status = 0;  ///< The exit status, or 128 plus the signal that ended the process.
    std::string out;
    std::string err;
    long peak_kib = 0;
};

/// A shell command that is running. It is killed, with all that it started, if nobody waits for it.
class Process {
public:
    Process(const std::string& command, const std::filesystem::path& folder, std::filesystem::path streams);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    /// What it has written to standard error so far.
    std::string errors() const;
    /// Throws if the command hangs.
    Result wait(std::chrono::minutes patience = std::chrono::minutes(5));

private:
    std::filesystem::path streams_;
    pid_t pid_;
};

/// An empty folder in which a test acts as a user would, with the real `tilesmith` on the PATH.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    std::filesystem::path path(const std::string& name = "") const { return root_ / "work" / name; }
    void write(const std::string& name, const std::string& content) const;
    std::string read(const std::string& name) const;
    bool exists(const std::string& name) const { return std::filesystem::exists(path(name)); }

    /// Starts a bash command. Begin it with `exec` if it is to get signals.
    Process start(const std::string& command, const std::string& input = "");
    Result run(const std::string& command, const std::string& input = "") { return start(command, input).wait(); }
    /// Standard output of a command that must succeed; throws with its errors if it does not.
    std::string output(const std::string& command, const std::string& input = "");

private:
    std::filesystem::path root_;
    int started_ = 0;
};

/// A file of the checkout, such as "docs/install.md".
std::filesystem::path source_file(const std::string& name);
std::string read_file(const std::filesystem::path& path);
std::vector<std::string> lines_of(const std::string& text);

}  // namespace tilesmith::test
