#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/run/batch.hpp"

// What assets/server/ and assets/server.py read on descriptor 3 and write on descriptor 4. A server says "ready", and
// then answers each line with one line. Within a line, the byte 1E stands for a line end.
//
//   request  ISOLATED WITH_ERRORS WITH_BRANCHES STOPS_AT_FAILURE TIME_MS, and per run: VARIANT STEP_LIMIT INPUT <1F>
//   reply    for each run: ENDING CODE STEPS <1D> OUTPUT <1D> ERRORS <1D> BRANCH COUNT ... <1F>
//
// An empty INPUT is that of the run before. ENDING is one letter, with no space after it. A reply that would be very
// long covers only the first runs.
namespace tilesmith::run {

std::string encode_request(std::span<const BatchRun> runs, const BatchMode& mode);
/// Appends the results that a reply holds.
void decode_reply(std::string_view reply, std::vector<RunResult>& results);

}  // namespace tilesmith::run
