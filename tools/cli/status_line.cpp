#include "tools/cli/status_line.hpp"

#include <ctime>
#include <utility>

#include <fmt/format.h>

namespace tilesmith {
namespace {

std::chrono::nanoseconds read_clock(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::chrono::nanoseconds work_of_other_threads() {
    const std::chrono::nanoseconds all = read_clock(CLOCK_PROCESS_CPUTIME_ID);
    return all - read_clock(CLOCK_THREAD_CPUTIME_ID);
}

}  // namespace

StatusLine::StatusLine(std::function<void(std::string_view)> write)
    : write_(std::move(write)), watcher_([this](const std::stop_token& stop) { fill_silences(stop); }) {}

void StatusLine::show(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    draw(text);
    silent_since_ = Clock::now();
}

std::unique_lock<std::mutex> StatusLine::clear() {
    std::unique_lock lock(mutex_);
    if (std::exchange(is_shown_, false)) write_("\r\x1b[K");
    silent_since_ = Clock::now();
    return lock;
}

void StatusLine::draw(std::string_view text) {
    write_(fmt::format("\r{}\x1b[K", text));
    is_shown_ = true;
}

void StatusLine::fill_silences(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    constexpr auto tick = 200ms;
    constexpr auto longest_silence = 700ms;
    // Even watching a child process takes more. With less, we wait for someone who types or pages, and must not draw.
    constexpr auto least_work_per_tick = 50us;
    const Clock::time_point start = Clock::now();
    std::unique_lock lock(mutex_);
    for (auto work = work_of_other_threads();
         !pause_.wait_for(lock, stop, tick, [&] { return stop.stop_requested(); });) {
        const Clock::time_point now = Clock::now();
        const auto work_before = std::exchange(work, work_of_other_threads());
        if (work - work_before < least_work_per_tick)
            silent_since_ = now;
        else if (now - silent_since_ > longest_silence)
            draw(fmt::format("working… {} s", std::chrono::round<std::chrono::seconds>(now - start).count()));
    }
    if (is_shown_) write_("\r\x1b[K");
}

}  // namespace tilesmith
