#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "solver/run/resource_meter.hpp"

namespace tilesmith::run {

/// What a process may use before its next event.
struct Allowance {
    int ms = 0;
    int memory_mib = 0;
    /// When the caller's own time is up, however the process is doing.
    Clock::time_point deadline = Clock::time_point::max();
};

enum class Event { reply, ended, over_time, over_memory, over_output };

/// A running command, watched. Besides the standard streams it has a channel for a driver: it reads requests from
/// descriptor 3 and writes replies to descriptor 4, a line each.
class Process {
public:
    /// `input` is its standard input, as a file. Throws a SystemError if the command cannot be executed.
    Process(const Invocation& invocation, std::string_view input);

    void request(std::string_view line);

    /// Waits for what happens next, on a fresh clock. Only a reply can be followed by more.
    /// Throws Interrupted and OutOfTime.
    Event wait(const Allowance& allowance);

    /// The line that the last event was about.
    const std::string& reply() const { return reply_; }
    const std::string& output() const { return output_; }
    /// The end of what it wrote on standard error.
    const std::string& errors() const { return errors_; }
    std::string take_errors() { return std::exchange(errors_, {}); }
    /// As from wait(2), once it has ended.
    int status() const { return ending_.value_or(Ending{}).status; }
    /// The time that the last wait took it.
    int ms() const { return meter_.ms(); }
    std::int64_t peak_mib() const { return meter_.peak_kib() / 1024; }

private:
    Supervisor start(const Invocation& invocation, std::string_view input) const;
    void exchange(Clock::time_point until);
    /// Whether it may be waiting for us to read or to write.
    bool is_held_up() const;
    std::optional<Event> next_event(const Allowance& allowance);

    // We hold both ends of each pipe, so none ever breaks or ends: only the supervisor tells when the command is over.
    Pipe output_pipe_ = Pipe::open();
    Pipe error_pipe_ = Pipe::open();
    Pipe request_pipe_ = Pipe::open();
    Pipe reply_pipe_ = Pipe::open();
    Invocation invocation_;
    Supervisor supervisor_;
    ResourceMeter meter_{supervisor_};
    std::string unsent_;
    std::string replies_;
    std::size_t replies_searched_ = 0;
    std::string reply_;
    std::string output_;
    std::string errors_;
    std::optional<Ending> ending_;
};

}  // namespace tilesmith::run
