#include "tools/cli/console.hpp"

#include <cerrno>
#include <cstring>

#include <sys/ioctl.h>
#include <unistd.h>

#include "solver/base/environment.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"

namespace tilesmith {
namespace {

/// Returns 0, or the errno that stopped it.
int deliver(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written < 0 && errno != EINTR) return errno;
        if (written > 0) text.remove_prefix(written);
    }
    return 0;
}

}  // namespace

Console::Console()
    : out_is_terminal_(isatty(STDOUT_FILENO) != 0),
      err_is_terminal_(isatty(STDERR_FILENO) != 0),
      colour_allowed_(!environment("NO_COLOR") && environment("TERM") != "dumb") {
    if (err_is_terminal_) status_.emplace([](std::string_view text) { deliver(STDERR_FILENO, text); });
}

void Console::set_quiet(bool quiet) {
    quiet_ = quiet;
    if (quiet) status_.reset();
}

void Console::write(std::string_view text) {
    constexpr std::size_t buffer_size = 1 << 16;
    buffer_ += text;
    if (buffer_.size() >= buffer_size || out_is_terminal_) flush();
    if (is_unread_ && ends_when_unread_) throw OutputClosed{};
}

void Console::flush() {
    if (buffer_.empty()) return;
    const auto held = out_is_terminal_ ? clear_status() : std::unique_lock<std::mutex>();
    const int failure = deliver(STDOUT_FILENO, buffer_);
    buffer_.clear();
    is_unread_ = failure == EPIPE;
    if (failure != 0 && !is_unread_) throw SystemError("cannot write to standard output: {}", std::strerror(failure));
}

void Console::error_block(std::string_view lines) {
    for (std::string_view kind = "error"; !lines.empty(); kind = {}) say(kind, take_until(lines, '\n'));
}

void Console::note_block(std::string_view lines) {
    if (!quiet_) write_error(lines);
}

void Console::show_status(std::string_view line) {
    if (status_) status_->show(line);
}

std::unique_lock<std::mutex> Console::clear_status() {
    return status_ ? status_->clear() : std::unique_lock<std::mutex>();
}

int Console::terminal_width() {
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void Console::say(std::string_view kind, std::string_view message) {
    std::string prefix = kind.empty() ? "" : fmt::format("{}: ", kind);
    if (!kind.empty() && has_colour(Stream::err))
        prefix = fmt::format("\x1b[1;{}m{}\x1b[0m", kind == "error" ? 31 : 33, prefix);
    write_error(fmt::format("{}{}\n", prefix, printable(message)));
}

void Console::write_error(std::string_view text) {
    flush();
    if (text.empty()) return;
    const auto held = clear_status();
    deliver(STDERR_FILENO, text);
}

}  // namespace tilesmith
