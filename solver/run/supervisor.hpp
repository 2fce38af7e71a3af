#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "solver/base/task.hpp"
#include "solver/run/descriptor.hpp"

namespace tilesmith::run {

using Words = std::vector<std::string>;

inline Words joined(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// What to run, and where.
struct Invocation {
    Words command;  ///< The first word is a path.
    std::filesystem::path folder;
    /// NAME=value, on top of our own environment. An empty value removes the name.
    Words settings;
    int stack_mib = 8;
    /// With this, even a program that reads stray memory does the same every time.
    bool has_fixed_addresses = false;
    /// Whether it may write only in its folder.
    bool is_confined = false;
    StopToken stop;  ///< Ends every wait for it.
};

/// A command could not be executed.
struct CannotStart : SystemError {
    using SystemError::SystemError;
};

/// How a process ended.
struct Ending {
    int status = 0;                   ///< As from wait().
    std::chrono::microseconds cpu{};  ///< With that of its descendants.
    std::int64_t peak_kib = 0;        ///< 0 if it is not known.
};

/// Runs a command under a small process that adopts all its descendants, even those that leave its session, and
/// kills them when the command ends, when this object is destroyed, or when tilesmith dies, by whatever signal.
class Supervisor {
public:
    /// What the command gets as its descriptors from 0 on. A negative one stays closed.
    using Streams = std::array<int, 8>;

    /// Throws CannotStart.
    Supervisor(const Invocation& invocation, const Streams& streams);
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    ~Supervisor() { stop(); }

    pid_t pid() const { return pid_; }
    pid_t command_pid() const { return command_pid_; }

    /// Becomes readable once the command and all its descendants are gone; ending() then returns at once.
    int descriptor() const { return line_.number(); }
    Ending ending() const;

private:
    void stop();

    Descriptor line_;
    pid_t pid_ = 0;
    pid_t command_pid_ = 0;
};

}  // namespace tilesmith::run
