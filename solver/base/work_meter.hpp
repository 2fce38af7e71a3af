#pragma once

#include <cstdint>

namespace tilesmith {

/// Reads how much work this thread's solvers have counted since it was made. A solver that searches counts its steps,
/// because a board's size says little about its cost. Unlike a clock, the count is the same on every machine.
class WorkMeter {
public:
    static void count_one() { ++counted_on_thread; }

    std::int64_t read() const { return counted_on_thread - start_; }

private:
    static inline thread_local std::int64_t counted_on_thread = 0;
    std::int64_t start_ = counted_on_thread;
};

}  // namespace tilesmith
