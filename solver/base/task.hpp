#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

namespace tilesmith {

/// Unwinds long work that was asked to stop, so that its destructors clean up.
struct Interrupted : std::exception {};

/// Unwinds long work whose deadline has passed. Whoever set the deadline catches it.
struct OutOfTime : std::exception {};

/// Tells long work whether to stop. It watches a plain flag, which a signal handler may set; std::stop_token does
/// not allow that.
class StopToken {
public:
    using Clock = std::chrono::steady_clock;

    /// One that never stops.
    StopToken() = default;
    explicit StopToken(const std::atomic<bool>& flag) : flag_(&flag) {}

    StopToken with_deadline(Clock::time_point deadline) const {
        StopToken sooner = *this;
        sooner.deadline_ = std::min(deadline, deadline_);
        return sooner;
    }

    /// By the flag.
    bool requested() const { return flag_ != nullptr && flag_->load(std::memory_order_relaxed); }
    /// Throws Interrupted, or OutOfTime once the deadline has passed.
    void throw_if_requested() const {
        if (requested()) throw Interrupted{};
        if (deadline_ != Clock::time_point::max() && Clock::now() > deadline_) throw OutOfTime{};
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
    Clock::time_point deadline_ = Clock::time_point::max();
};

/// How far one stage of long work has come.
struct ProgressReport {
    enum class Moment { begun, advanced, ended };

    Moment moment = Moment::begun;
    std::string_view unit;  ///< A plural, such as "boards".
    std::int64_t done = 0;
    std::int64_t total = 0;  ///< 0 if it is not known.
};

/// What long work is given: how many threads it may use, when to stop, and whom to tell of its progress.
struct Task {
    int jobs = 1;
    StopToken stop;
    /// May be empty. It is called on the thread that began the work.
    std::function<void(const ProgressReport&)> on_progress;
};

/// For work that nobody has prepared with a task of their own.
inline Task on_all_cores() {
    return {.jobs = static_cast<int>(std::thread::hardware_concurrency())};
}

/// Reports one stage of a task, from its beginning to its end.
class Progress {
public:
    Progress(const Task& task, std::string_view unit, std::int64_t total = 0)
        : on_progress_(task.on_progress), report_{.unit = unit, .total = total} {
        tell(ProgressReport::Moment::begun);
    }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { tell(ProgressReport::Moment::ended); }

    void advance(std::int64_t count = 1) {
        report_.done += count;
        tell(ProgressReport::Moment::advanced);
    }

private:
    void tell(ProgressReport::Moment moment) {
        report_.moment = moment;
        if (on_progress_) on_progress_(report_);
    }

    std::function<void(const ProgressReport&)> on_progress_;
    ProgressReport report_;
};

}  // namespace tilesmith
