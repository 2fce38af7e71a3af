#pragma once

#include <sys/mman.h>

#include <array>
#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "symbols.hpp"

// The memory that the server shares with its workers.

namespace {

constexpr std::size_t page = 4096;
constexpr std::size_t largest_page = 1 << 16;
constexpr std::size_t huge_page = 1 << 21;
constexpr std::size_t buffer_size = 1 << 18;
/// Copying more than this back takes longer than a fork.
constexpr std::size_t most_saved = std::size_t{4} << 20;
constexpr std::size_t branch_slots = 1 << 16;

/// Memory to put back after a run.
struct Stretch {
    char* start;
    std::size_t size;
    bool was_zero;
};

/// The words of a request that follow its size.
struct Request {
    std::int64_t variant, step_limit, time_ms, output_bytes, errors_kept, forks, with_branches, needs_success;
};

/// All that must outlive a run, or the death of a worker.
struct State {
    // These are read-only while the program runs.
    Request request;
    std::int64_t input_size;
    /// A run is owed its reply until that is whole. Only a run that is under way may be ended by a signal.
    bool is_running, owes_reply, has_failed;
    std::string_view unread;
    std::size_t reply_size, size_of_whole_replies;
    std::int64_t sent_at_ns;
    std::jmp_buf next_run;
    char* heap_end;
    std::size_t stretch_count;  ///< 0 if the program cannot be put back.

    alignas(largest_page) std::int64_t steps;
    std::size_t restorations;
    std::size_t branches_taken;
    std::int64_t used_ns, sleeps, steps_at_tick, idle_ticks, stepless_ticks, stuck_at_ns;
    std::array<Stretch, most_saved / page * 2 + 4> stretches;
    std::array<std::uint32_t, branch_slots> counts;
    std::array<std::uint16_t, branch_slots> taken;
    std::array<char, 1 << 16> signal_stack;
    std::array<char, most_saved> saved;
    std::array<char, buffer_size> received;
    std::array<char, buffer_size> reply;
};

/// At a fixed address, so that a program which overruns an array cannot spoil the way there.
State& state() {
    // Under AddressSanitizer it lies above the shadow memory.
    const std::uintptr_t address = &__asan_init != nullptr ? 0x2000'0000'0000 : 0x20'0000'0000;
    return *reinterpret_cast<State*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Most of the time of a run that fills much memory would go into page faults.
void ask_for_huge_pages(const void* start, std::size_t size) {
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(start) % page;
    if (size >= huge_page) madvise(const_cast<char*>(static_cast<const char*>(start)) - offset, size, MADV_HUGEPAGE);
}

bool runs_in_place() {
    return state().request.forks == 0 && state().stretch_count > 0;
}

/// A program that overruns an array on its stack finds our pointers there, and may write through them.
void guard_state(bool is_guarded) {
    mprotect(&state(), largest_page, is_guarded ? PROT_READ : PROT_READ | PROT_WRITE);
}

}  // namespace
