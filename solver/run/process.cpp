#include "solver/run/process.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include <algorithm>

#include "solver/run/protocol.hpp"

namespace tilesmith::run {
namespace {

Descriptor file_in_memory(std::string_view content) {
    Descriptor file(memfd_create("input", MFD_CLOEXEC));
    for (std::size_t done = 0; done < content.size();)
        done += checked(static_cast<int>(
            pwrite(file.number(), content.data() + done, content.size() - done, static_cast<off_t>(done))));
    return file;
}

/// Appends what the pipe holds, without waiting.
void drain(const Pipe& pipe, std::string& text) {
    int waiting = 0;
    if (ioctl(pipe.reader.number(), FIONREAD, &waiting) != 0 || waiting == 0) return;
    const std::size_t size = text.size();
    text.resize(size + waiting);
    text.resize(size + std::max<ssize_t>(read(pipe.reader.number(), &text[size], waiting), 0));
}

}  // namespace

Process::Process(const Invocation& invocation, std::string_view input, Channel channel)
    : channel_(channel), stop_(invocation.stop), supervisor_(start(invocation, input)) {}

Supervisor Process::start(const Invocation& invocation, std::string_view input) const {
    if (channel_ != Channel::none) checked(fcntl(request_pipe_.writer.number(), F_SETFL, O_NONBLOCK));
    const auto stream = [&] { return channel_ == Channel::server ? file_in_memory("") : Descriptor(); };
    return {invocation,
            {file_in_memory(input).number(), output_pipe_.writer.number(), error_pipe_.writer.number(),
             request_pipe_.reader.number(), reply_pipe_.writer.number(), stream().number(), stream().number(),
             stream().number()}};
}

Event Process::wait(const Allowance& allowance) {
    meter_.restart();
    for (;;) {
        if (const auto event = next_event(allowance)) return *event;
        stop_.throw_if_requested();
        if (Clock::now() > allowance.deadline) throw OutOfTime{};
        exchange(allowance);
        if (ending_ || Clock::now() < next_reading_) continue;
        meter_.read_all_usage([this] { return is_held_up(); });
        next_reading_ = Clock::now() + reading_interval;
    }
}

void Process::exchange(const Allowance& allowance) {
    std::array<pollfd, 5> events{{{supervisor_.descriptor(), POLLIN, 0},
                                  {unsent_.empty() ? -1 : request_pipe_.writer.number(), POLLOUT, 0},
                                  {output_pipe_.reader.number(), POLLIN, 0},
                                  {error_pipe_.reader.number(), POLLIN, 0},
                                  {reply_pipe_.reader.number(), POLLIN, 0}}};
    const auto patience = std::chrono::ceil<std::chrono::milliseconds>(next_reading_ - Clock::now());
    if (poll(events.data(), events.size(), std::max(static_cast<int>(patience.count()), 0)) <= 0) return;

    if (events[0].revents != 0) {
        ending_ = supervisor_.ending();
        meter_.read_final_usage(*ending_);
    }
    if (events[1].revents != 0) {
        bytes_sent_ += std::max<ssize_t>(write(events[1].fd, &unsent_[bytes_sent_], unsent_.size() - bytes_sent_), 0);
        if (bytes_sent_ == unsent_.size()) unsent_.erase(0, std::exchange(bytes_sent_, 0));
    }
    // Replies first, so that all which was written before one has arrived with it.
    replies_.erase(0, std::exchange(replies_taken_, 0));
    drain(reply_pipe_, replies_);
    drain(output_pipe_, output_);
    drain(error_pipe_, errors_);
    if (errors_.size() > 2 * allowance.errors_kept) errors_.erase(0, errors_.size() - allowance.errors_kept);
}

bool Process::is_held_up() const {
    const auto is_full = [](const Pipe& pipe) {
        pollfd end{pipe.writer.number(), POLLOUT, 0};
        return pipe.writer.is_open() && poll(&end, 1, 0) <= 0;
    };
    return is_full(output_pipe_) || is_full(error_pipe_) || is_full(reply_pipe_) ||
           (!unsent_.empty() && !is_full(request_pipe_));
}

std::optional<Event> Process::next_event(const Allowance& allowance) {
    const std::string_view waiting = std::string_view(replies_).substr(replies_taken_);
    reply_ = first_message_in(waiting);
    // A server times its runs itself, and a reading would take longer than many of them.
    if (!reply_.empty() && !ending_ && channel_ == Channel::driver) meter_.read_own_usage();

    if (meter_.peak_kib() > std::int64_t{allowance.memory_mib} * 1024) return Event::over_memory;
    const std::size_t longest_reply = allowance.output_bytes + allowance.errors_kept + 2 * mebibyte;
    if (output_.size() > allowance.output_bytes || (reply_.empty() && waiting.size() > longest_reply))
        return Event::over_output;
    if (meter_.ms() > allowance.ms) return Event::over_time;
    if (reply_.empty()) return ending_ ? std::optional(Event::ended) : std::nullopt;
    replies_taken_ += reply_.size();
    return Event::reply;
}

}  // namespace tilesmith::run
