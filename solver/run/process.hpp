#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "solver/run/resource_meter.hpp"

namespace tilesmith::run {

inline constexpr std::size_t mebibyte = 1 << 20;

/// What a process may use before its next event.
struct Allowance {
    int ms = 0;
    int memory_mib = 0;
    std::size_t output_bytes = 8 * mebibyte;
    std::size_t errors_kept = 1 << 16;  ///< Of the end of standard error.
    /// When the caller's own time is up, however the process is doing.
    Clock::time_point deadline = Clock::time_point::max();
};

enum class Event { reply, ended, over_time, over_memory, over_output };

/// What a process is given besides its standard streams. protocol.hpp says what travels on the channel.
enum class Channel {
    none,
    driver,  ///< Requests on descriptor 3, and replies on descriptor 4.
    server   ///< Those, and empty files on descriptors 5 to 7, to be the standard streams of its runs.
};

/// A running command, watched.
class Process {
public:
    /// `input` is its standard input, as a file. Throws CannotStart.
    Process(const Invocation& invocation, std::string_view input, Channel channel = Channel::none);

    void send(std::string_view bytes) { unsent_ += bytes; }

    /// Waits for what happens next, on a fresh clock. Only a reply can be followed by more.
    /// Throws Interrupted and OutOfTime.
    Event wait(const Allowance& allowance);

    /// The message that the last event was about. It lasts until the next wait.
    std::string_view reply() const { return reply_; }
    std::string take_output() { return std::exchange(output_, {}); }
    std::string take_errors() { return std::exchange(errors_, {}); }
    /// As from wait(2), once it has ended.
    int status() const { return ending_.value_or(Ending{}).status; }
    /// The time that the last wait took it.
    int ms() const { return meter_.ms(); }
    std::int64_t peak_mib() const { return meter_.peak_kib() / 1024; }

private:
    static constexpr std::chrono::milliseconds reading_interval{10};

    Supervisor start(const Invocation& invocation, std::string_view input) const;
    void exchange(const Allowance& allowance);
    /// Whether it may be waiting for us to read or to write.
    bool is_held_up() const;
    std::optional<Event> next_event(const Allowance& allowance);

    Channel channel_;
    StopToken stop_;
    // We hold both ends of each pipe, so none ever breaks or ends: only the supervisor tells when the command is over.
    Pipe output_pipe_ = Pipe::open();
    Pipe error_pipe_ = Pipe::open();
    Pipe request_pipe_ = channel_ == Channel::none ? Pipe{} : Pipe::open();
    Pipe reply_pipe_ = channel_ == Channel::none ? Pipe{} : Pipe::open();
    Supervisor supervisor_;
    ResourceMeter meter_{supervisor_};
    Clock::time_point next_reading_ = Clock::now() + reading_interval;
    std::string unsent_;
    std::size_t bytes_sent_ = 0;
    std::string replies_;
    std::size_t replies_taken_ = 0;
    std::string_view reply_;
    std::string output_;
    std::string errors_;
    std::optional<Ending> ending_;
};

}  // namespace tilesmith::run
