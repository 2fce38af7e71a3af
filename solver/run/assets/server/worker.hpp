#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>

#include "endings.hpp"
#include "snapshot.hpp"

// The forked process that does the runs of a request, one after another.

namespace {

/// So that a variable which is read before it is set does not depend on the run before.
__attribute__((noinline)) void clear_stack() {
    std::array<char, 4 * page> below;
    explicit_bzero(below.data(), below.size());
}

/// Sets up the streams and the limits of the next run, and returns its variant.
int begin_run() {
    State& now = state();
    std::string_view rest = now.pending;
    const auto variant = static_cast<int>(take_number(rest));
    now.step_limit = take_number(rest);
    const std::size_t size = rest.find(run_end);
    if (size > 0) now.input = rest.substr(0, size);
    now.pending = rest.substr(size + 1);
    for (; now.branches_taken > 0; --now.branches_taken) now.counts[now.taken[now.branches_taken - 1]] = 0;
    now.steps = 0;
    now.idle_ticks = 0;
    now.is_running = now.owes_result = true;
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (stream == STDIN_FILENO && size > 0 && pwrite(now.streams[stream], now.input.data(), size, 0) < 0) abort();
        if (ftruncate(now.streams[stream], stream == STDIN_FILENO ? static_cast<off_t>(now.input.size()) : 0) != 0)
            abort();
        lseek(now.streams[stream], 0, SEEK_SET);
        dup2(now.streams[stream], stream);
    }
    const itimerval limit{{}, {now.time_ms / 1000, now.time_ms % 1000 * 1000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
    return variant;
}

/// Frames are written piece by piece, and each piece would be a system call.
void quieten_standard_error() {
    if (state().isolated) return;
    if (!state().with_errors) std::cerr.setstate(std::ios::badbit);
    std::cerr.unsetf(std::ios::unitbuf);
    std::cerr.tie(nullptr);
    setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
}

[[noreturn]] void work(char** argv) {
    const stack_t stack{state().signal_stack.data(), 0, state().signal_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = end_run_by_signal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXFSZ, SIGPROF})
        sigaction(number, &action, nullptr);
    if (!state().isolated) watch_for_sleep();
    if (_setjmp(state().next_run) != 0) {
        if (!has_work()) __real__exit(0);
        restore_program();
    }
    const int variant = begin_run();
    quieten_standard_error();
    guard_state(true);
    clear_stack();
    const int status = tilesmith_run_variant ? tilesmith_run_variant(variant) : __real_main(1, argv, environ);
    std::cerr.flush();
    exit(status);
}

}  // namespace
