#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "solver/run/supervisor.hpp"

namespace tilesmith::run {

enum class Style {
    function,  ///< solution(m, n, board) returns the answer.
    program    ///< Reads judge text on standard input and prints the answer.
};

constexpr std::string_view to_string(Style style) {
    return style == Style::function ? "function" : "program";
}

/// No input file holds this control code, ASCII's record separator.
inline constexpr char line_end_in_request = '\x1e';

/// A text as one line of a request, and the reverse for a reply.
inline std::string as_one_line(std::string text) {
    std::ranges::replace(text, '\n', line_end_in_request);
    return text;
}

inline std::string with_line_ends(std::string_view line) {
    std::string text(line);
    std::ranges::replace(text, line_end_in_request, '\n');
    return text;
}

/// A solution that is ready to run.
///
/// A driver replies "ready" once it has started, and the clock runs from the first request on. A request is one line:
/// for a function its arguments, "ROWS COLS CELLS", and for a program its input file, so that drivers know no input
/// format. The reply is a kind (number, string, other or printed), a space and the answer.
/// A driver that runs a program once gets an empty request, and does not reply again: the program reads standard input,
/// prints its answer and ends.
struct Build {
    Style style = Style::program;
    Invocation plain;
    bool has_driver = false;
    /// A driver that answers many requests, and loads the solution anew for each. No command if there is none.
    Invocation reloading;
    /// What the language's runtime may use on top of the memory limit.
    int runtime_mib = 0;
    /// A time-out with this much memory in use is a garbage collector's struggle with a full heap.
    std::optional<int> full_heap_mib;
    /// If not empty, a program reads NAME.in and writes NAME.out in place of the standard streams.
    std::string io_name;
    /// Why it may print nothing, where its source gives a reason. Completes "printed nothing: ".
    std::string why_silent;
};

}  // namespace tilesmith::run
