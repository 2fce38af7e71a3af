#pragma once

#include <sys/resource.h>
#include <sys/single_threaded.h>
#include <sys/time.h>

#include <csignal>
#include <utility>

#include "protocol.hpp"

// Ends a run: at its last step, on a signal, or when it hangs without taking steps.

namespace {

/// On a busy machine, the kernel itself may hold a run up once or twice.
constexpr int ticks_to_be_sure = 5;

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
bool is_asleep(const rusage& usage, bool has_stepped) {
    constexpr std::int64_t busy_ns = 200'000;
    State& now = state();
    const std::int64_t used_ns = nanoseconds_on(CLOCK_PROCESS_CPUTIME_ID);
    const bool has_slept = std::exchange(now.sleeps, usage.ru_nvcsw) < usage.ru_nvcsw;
    const bool has_worked = used_ns - std::exchange(now.used_ns, used_ns) > busy_ns;
    now.idle_ticks = has_slept && !has_worked && !has_stepped ? now.idle_ticks + 1 : 0;
    return now.idle_ticks >= ticks_to_be_sure;
}

/// A library can loop for ever on a set that a mutant has spoilt, and its loops take no steps. An honest call lasts
/// only as long as it takes to read the input, or to fill the memory that was just counted as steps.
bool is_stuck_in_library(const rusage& usage, std::int64_t new_steps) {
    constexpr std::int64_t spare_ns = 20'000'000;
    constexpr std::int64_t ns_per_byte_or_step = 60;
    State& now = state();
    const std::int64_t user_ns = usage.ru_utime.tv_sec * 1'000'000'000 + usage.ru_utime.tv_usec * 1000;
    if (new_steps > 0 || now.stepless_ticks++ == 0) {
        now.stepless_ticks = 1;
        now.stuck_at_ns = user_ns + spare_ns + ns_per_byte_or_step * (now.input_size + new_steps);
    }
    return now.request.step_limit > 0 && now.stepless_ticks > ticks_to_be_sure && user_ns > now.stuck_at_ns;
}

void end_run_if_hung(int /*signal*/) {
    constexpr std::int64_t steps_of_waking = 4;  // This signal may end a sleep, which a loop then starts again.
    State& now = state();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const std::int64_t new_steps = now.steps - std::exchange(now.steps_at_tick, now.steps);
    if (now.is_running && (is_asleep(usage, new_steps > steps_of_waking) || is_stuck_in_library(usage, new_steps)))
        end_run("over_time", SIGALRM);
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
    action.sa_handler = end_run_if_hung;
    sigaction(SIGALRM, &action, nullptr);
    constexpr timeval tick{0, 3000};
    const itimerval ticks{tick, tick};
    setitimer(ITIMER_REAL, &ticks, nullptr);
}

}  // namespace
