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

/// The most that a solution may write.
inline constexpr std::size_t output_limit_mib = 8;

/// What to run, and where.
struct Invocation {
    Words command;  ///< The first word is a path.
    std::filesystem::path folder;
    Words settings;  ///< NAME=value, on top of our own environment.
    int stack_mib = 8;
    /// The most that it may write on standard output or as one reply, and how much of its standard error is kept.
    std::size_t output_mib = output_limit_mib;
    std::size_t errors_kept = 1 << 16;
    StopToken stop;  ///< Ends every wait for it.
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
    /// What the command gets as its descriptors 0 to 4.
    using Streams = std::array<int, 5>;

    /// Throws a SystemError if the command cannot be executed.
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
