#pragma once

#include <string>
#include <string_view>

#include "solver/run/run.hpp"

// What every driver and server in assets/ reads on descriptor 3 and writes on descriptor 4. A message is a line of
// words, of which the first is a size, and then that many bytes. Its first reply is of the kind "ready".
//
//   request  SIZE VARIANT STEP_LIMIT TIME_MS OUTPUT_BYTES ERRORS_KEPT FORKS WITH_BRANCHES NEEDS_SUCCESS, then the input
//   reply    SIZE KIND [CODE STEPS ERRORS_SIZE BRANCHES_SIZE], then the output, the errors and the branches
//
// A driver reads only the size and the input, and answers one request at a time. A server is sent many requests at
// once, and obeys every word. To a server, the size -1 means the input of the request before. If NEEDS_SUCCESS is 1 and
// the run before did not succeed, it replies "skipped". A branch is two unsigned numbers of 32 bits: its id and count.
// The kind "raised" is an exit that an uncaught exception caused.
namespace tilesmith::run {

/// The whole message that `bytes` begin with; nothing if it has not all arrived.
std::string_view first_message_in(std::string_view bytes);

/// The first line of a request. `before` is the run that was sent with it and precedes it, if there is one.
std::string request_line(const Run& run, const Run* before, const RunOptions& options);
/// The bytes that follow that line.
std::string_view request_bytes(const Run& run, const Run* before);

/// Nothing for a run that was skipped.
std::optional<RunResult> read_reply(std::string_view message);

}  // namespace tilesmith::run
