#pragma once

#include <malloc.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>

#include "endings.hpp"
#include "snapshot.hpp"

// The forked process that does one run, or many one after another.

namespace {

/// For a large input, which is likely to fill the program's arrays and its heap.
void make_room() {
    constexpr off_t large_input = 200'000;
    constexpr int room = 256 << 20;
    if (state().input_size < large_input || _DYNAMIC != nullptr) return;
    ask_for_huge_pages(__data_start, _end - __data_start);
    mallopt(M_TOP_PAD, room);
    void* volatile block = std::malloc(huge_page);
    if (block != nullptr) ask_for_huge_pages(block, room);
    std::free(block);
}

/// Sets up the streams and the limits of the next run. Ends the process if no run is waiting.
void begin_run() {
    State& now = state();
    for (;;) {
        if (!has_request()) __real__exit(0);
        take_request();
        if (now.request.needs_success == 0 || !now.has_failed) break;
        put("0 skipped\n");
        now.size_of_whole_replies = now.reply_size;
    }
    for (std::size_t index = 0; index < std::min(now.branches_taken, branch_slots); ++index)
        now.counts[now.taken[index]] = 0;
    now.branches_taken = 0;
    now.steps = now.steps_at_tick = now.idle_ticks = now.stepless_ticks = 0;
    now.input_size = lseek(input_file, 0, SEEK_END);
    now.is_running = now.owes_reply = true;
    make_room();
    for (const int file : {input_file, output_file, errors_file}) {
        if (file != input_file && ftruncate(file, 0) != 0) __real__exit(1);
        lseek(file, 0, SEEK_SET);
        dup2(file, file - input_file);
    }
    tilesmith_mutant = static_cast<unsigned>(now.request.variant);
    const itimerval limit{{}, {now.request.time_ms / 1000, now.request.time_ms % 1000 * 1000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
}

/// So that a variable which is read before it is set does not depend on the run before.
__attribute__((noinline)) void clear_stack() {
    std::array<char, 4 * page> below;
    explicit_bzero(below.data(), below.size());
}

/// Frames are written piece by piece, and each piece would be a system call.
void quieten_standard_error() {
    if (state().request.errors_kept == 0) std::cerr.setstate(std::ios::badbit);
    std::cerr.unsetf(std::ios::unitbuf);
    std::cerr.tie(nullptr);
    setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
}

/// Does what the C library would do after the constructor `own`, for each run that is waiting. One has begun.
[[noreturn]] void run_in_place(Constructor own, int argc, char** argv) {
    catch_endings();
    if (_setjmp(state().next_run) != 0) {
        if (!has_request()) __real__exit(0);
        restore_program();
        begin_run();
    }
    quieten_standard_error();
    guard_state(true);
    clear_stack();
    for (Constructor* next = std::find(+__init_array_start, +__init_array_end, own); ++next < +__init_array_end;)
        (*next)(argc, argv, environ);
    exit(main_of_program(argc, argv, environ));
}

}  // namespace
