#pragma once

#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/time.h>

#include <csignal>
#include <utility>

#include "protocol.hpp"

// Ends a run: at its last step, on a signal, or when it sleeps for good.

namespace {

std::string_view kind_of_signal(int number) {
    return number == SIGPROF ? "over_time" : "signalled";
}

[[noreturn]] void end_run(std::string_view kind, int code) {
    const itimerval never{};
    setitimer(ITIMER_PROF, &never, nullptr);
    guard_state(false);
    // Another thread of the program may be ending the run too.
    while (!__atomic_exchange_n(&state().is_running, false, __ATOMIC_SEQ_CST)) pause();
    reply_for_run(kind, code);
    if (!runs_in_place() || __libc_single_threaded == 0) __real__exit(0);
    _longjmp(state().next_run, 1);
}

void take_steps(std::size_t count) {
    State& now = state();
    now.steps += static_cast<std::int64_t>(count);
    if (now.request.step_limit > 0 && now.steps >= now.request.step_limit && now.is_running) end_run("over_steps", 0);
}

void end_run_by_signal(int number) {
    if (state().is_running) end_run(kind_of_signal(number), number);
    // The last run has spoilt something that our own code uses, so a new worker must take over.
    if (number != SIGPROF) __real__exit(1);
}

/// A program that has overrun an array may wait for ever on a lock that it has spoilt, and use no time. One that is
/// only short of a processor does not go to sleep, which tells the two apart.
void end_run_if_asleep(int /*signal*/) {
    constexpr std::int64_t busy_ns = 200'000;
    State& now = state();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const std::int64_t used_ns = nanoseconds_on(CLOCK_PROCESS_CPUTIME_ID);
    const bool has_slept = std::exchange(now.sleeps, usage.ru_nvcsw) < usage.ru_nvcsw;
    const bool has_worked = used_ns - std::exchange(now.used_ns, used_ns) > busy_ns;
    constexpr std::int64_t steps_of_waking = 4;  // This signal may end a sleep, which a loop then starts again.
    const bool has_stepped = now.steps - std::exchange(now.steps_at_tick, now.steps) > steps_of_waking;
    now.idle_ticks = has_slept && !has_worked && !has_stepped ? now.idle_ticks + 1 : 0;
    // On a busy machine, the kernel itself may put a run to sleep once or twice.
    constexpr int ticks_to_be_sure = 5;
    if (now.is_running && now.idle_ticks >= ticks_to_be_sure) end_run("over_time", SIGALRM);
}

/// Lets a worker outlive the crash or the hang of a run.
void catch_endings() {
    const stack_t stack{state().signal_stack.data(), 0, state().signal_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART;
    action.sa_handler = end_run_by_signal;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXFSZ, SIGPROF})
        sigaction(number, &action, nullptr);
    action.sa_handler = end_run_if_asleep;
    sigaction(SIGALRM, &action, nullptr);
    constexpr timeval tick{0, 3000};
    const itimerval ticks{tick, tick};
    setitimer(ITIMER_REAL, &ticks, nullptr);
}

}  // namespace
