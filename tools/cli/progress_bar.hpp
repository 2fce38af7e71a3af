#pragma once

#include "solver/base/task.hpp"
#include "tools/cli/console.hpp"

namespace tilesmith {

/// A task that Ctrl-C stops while an InterruptGuard is held, and whose progress shows on a terminal: as a bar with rate
/// and time left, once a stage has taken half a second.
Task watched_task(Console& console, int jobs = 1);

}  // namespace tilesmith
