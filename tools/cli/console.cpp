#include "tools/cli/console.hpp"

#include <unistd.h>

#include <sys/ioctl.h>
#include <cerrno>
#include <cstring>

#include "solver/base/environment.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"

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
      colour_allowed_(!environment("NO_COLOR") && environment("TERM") != "dumb") {}

void Console::write(std::string_view text) {
    constexpr std::size_t buffer_size = 1 << 16;
    buffer_ += text;
    if (buffer_.size() >= buffer_size || out_is_terminal_) flush();
    if (is_unread_ && ends_when_unread_) throw OutputClosed{};
}

void Console::flush() {
    if (buffer_.empty()) return;
    if (out_is_terminal_) clear_status();
    const int failure = deliver(STDOUT_FILENO, buffer_);
    buffer_.clear();
    is_unread_ = failure == EPIPE;
    if (failure != 0 && !is_unread_) throw SystemError("cannot write to standard output: {}", std::strerror(failure));
}

void Console::error_block(std::string_view lines) {
    for (std::string_view kind = "error"; !lines.empty(); kind = {}) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        say(kind, line);
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    }
}

void Console::note_block(std::string_view lines) {
    if (!quiet_) write_error(lines);
}

void Console::show_status(std::string_view line) {
    if (quiet_ || !err_is_terminal_) return;
    deliver(STDERR_FILENO, fmt::format("\r{}\x1b[K", line));
    status_shown_ = true;
}

void Console::clear_status() {
    if (std::exchange(status_shown_, false)) deliver(STDERR_FILENO, "\r\x1b[K");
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
    clear_status();
    deliver(STDERR_FILENO, text);
}

}  // namespace tilesmith
