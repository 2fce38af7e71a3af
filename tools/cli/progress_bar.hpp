#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "solver/base/task.hpp"
#include "tools/cli/console.hpp"

namespace tilesmith {

/// Writes progress as whole lines, with at least `pause` before each.
std::function<void(const ProgressReport&)> progress_log(std::function<void(const std::string&)> write,
                                                        std::chrono::seconds pause);

/// A task that Ctrl-C stops while an InterruptGuard is held, and whose progress shows on a terminal: as a bar with rate
/// and time left, once a stage has taken half a second. A log gets a line now and then.
Task watched_task(Console& console, int jobs = 1);

}  // namespace tilesmith
