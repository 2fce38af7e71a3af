#pragma once

#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "tools/cli/status_line.hpp"
#include "tools/views/output.hpp"

namespace tilesmith {

/// Whoever read standard output has stopped, as `head` does, and printing was the command's only work.
struct OutputClosed : std::exception {};

enum class Stream { out, err };

/// Results go to standard output, buffered; everything else goes to standard error. For one thread at a time.
class Console {
public:
    Console();

    /// Throws a SystemError if the text cannot be delivered. If nobody reads any more, the text is dropped and the work
    /// goes on, so that files are still written and the exit status stays true.
    void write(std::string_view text);
    void flush();
    /// For a command that does nothing but print: from now on, write() throws OutputClosed once nobody reads.
    void end_when_unread() { ends_when_unread_ = true; }
    /// Standard output, for a view to write to.
    Output results() {
        return {[this](std::string_view text) { write(text); }, has_colour(Stream::out), terminal_width()};
    }

    template <class... Args>
    void print(fmt::format_string<Args...> text, Args&&... args) {
        write(fmt::format(text, std::forward<Args>(args)...));
    }

    /// One line of summary. Users' text in it is made printable. Silent under --quiet.
    template <class... Args>
    void note(fmt::format_string<Args...> text, Args&&... args) {
        if (!quiet_) say({}, fmt::format(text, std::forward<Args>(args)...));
    }

    /// A note that --quiet does not hide, because the user cannot do without it.
    template <class... Args>
    void tell(fmt::format_string<Args...> text, Args&&... args) {
        say({}, fmt::format(text, std::forward<Args>(args)...));
    }

    template <class... Args>
    void warn(fmt::format_string<Args...> text, Args&&... args) {
        say("warning", fmt::format(text, std::forward<Args>(args)...));
    }

    template <class... Args>
    void error(fmt::format_string<Args...> text, Args&&... args) {
        say("error", fmt::format(text, std::forward<Args>(args)...));
    }

    /// An error of several lines.
    void error_block(std::string_view lines);
    /// Lines that are already safe and laid out, such as a table, as part of the summary.
    void note_block(std::string_view lines);

    /// Shows a line that the next output of any kind replaces. On a terminal only, and not under --quiet.
    void show_status(std::string_view line);
    /// It stays clear while the result is held.
    std::unique_lock<std::mutex> clear_status();

    void set_quiet(bool quiet);
    bool is_terminal(Stream stream) const { return stream == Stream::out ? out_is_terminal_ : err_is_terminal_; }
    bool has_colour(Stream stream) const { return colour_allowed_ && is_terminal(stream); }

private:
    /// 0 unless standard output is a terminal that tells.
    static int terminal_width();
    void say(std::string_view kind, std::string_view message);
    void write_error(std::string_view text);

    std::string buffer_;
    bool out_is_terminal_;
    bool err_is_terminal_;
    bool colour_allowed_;
    bool quiet_ = false;
    bool ends_when_unread_ = false;
    bool is_unread_ = false;
    std::optional<StatusLine> status_;
};

}  // namespace tilesmith
