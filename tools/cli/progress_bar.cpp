#include "tools/cli/progress_bar.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "tools/cli/interrupt.hpp"

namespace tilesmith {
namespace {

std::string status_line(const ProgressReport& report, double seconds) {
    const double rate = static_cast<double>(report.done) / seconds;
    const std::string speed = fmt::format("{:.{}f}/s", rate, rate < 10 ? 1 : 0);
    if (report.total == 0 || report.done == 0) return fmt::format("{} {}  {}", report.done, report.unit, speed);
    constexpr std::int64_t width = 24;
    const std::int64_t done = std::min(report.done, report.total);
    const std::int64_t filled = width * done / report.total;
    const auto seconds_left = static_cast<std::int64_t>(static_cast<double>(report.total - done) / rate);
    return fmt::format("{:█<{}}{:░<{}} {}/{} {}  {}  {}:{:02} left", "", filled, "", width - filled, done, report.total,
                       report.unit, speed, seconds_left / 60, seconds_left % 60);
}

class ProgressBar {
public:
    explicit ProgressBar(Console& console) : console_(&console) {}

    void operator()(const ProgressReport& report) {
        using namespace std::chrono_literals;
        const Clock::time_point now = Clock::now();
        if (report.moment == ProgressReport::Moment::ended) {
            if (std::exchange(is_drawn_, false)) console_->clear_status();
        } else if (report.moment == ProgressReport::Moment::begun) {
            start_ = now;
            next_draw_ = now + 500ms;
        } else if (now >= next_draw_) {
            next_draw_ = now + 100ms;
            is_drawn_ = true;
            console_->show_status(status_line(report, std::chrono::duration<double>(now - start_).count()));
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    Console* console_;
    Clock::time_point start_;
    Clock::time_point next_draw_;
    bool is_drawn_ = false;
};

}  // namespace

std::function<void(const ProgressReport&)> progress_log(std::function<void(const std::string&)> write,
                                                        std::chrono::seconds pause) {
    using Clock = std::chrono::steady_clock;
    // Each stage takes a copy of this function, so the copies share the time of the last line.
    return [write = std::move(write), pause,
            last = std::make_shared<Clock::time_point>(Clock::now())](const ProgressReport& report) {
        if (report.moment != ProgressReport::Moment::advanced || Clock::now() - *last < pause) return;
        *last = Clock::now();
        const std::string total = report.done <= report.total ? fmt::format(" of {}", report.total) : "";
        write(fmt::format("progress: {}{} {}", report.done, total, report.unit));
    };
}

Task watched_task(Console& console, int jobs) {
    constexpr std::chrono::seconds pause_in_log(30);
    Task task{jobs, interruption()};
    if (console.is_terminal(Stream::err))
        task.on_progress = ProgressBar(console);
    else
        task.on_progress =
            progress_log([&console](const std::string& line) { console.note("{}", line); }, pause_in_log);
    return task;
}

}  // namespace tilesmith
