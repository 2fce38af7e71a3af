#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <string_view>
#include <thread>

namespace tilesmith {

/// The last line of a terminal, which the next output replaces. When the program has worked for nearly a second with
/// nothing to show, a thread of its own says there for how long.
class StatusLine {
public:
    explicit StatusLine(std::function<void(std::string_view)> write);

    void show(std::string_view text);
    /// Nothing is drawn while the lock is held.
    std::unique_lock<std::mutex> clear();

private:
    using Clock = std::chrono::steady_clock;

    void fill_silences(const std::stop_token& stop);
    void draw(std::string_view text);

    std::function<void(std::string_view)> write_;
    std::mutex mutex_;
    std::condition_variable_any pause_;
    bool is_shown_ = false;
    Clock::time_point silent_since_ = Clock::now();
    std::jthread watcher_;
};

}  // namespace tilesmith
