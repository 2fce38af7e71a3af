#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <utility>

#include "state.hpp"
#include "symbols.hpp"

// Saves a static program's data and heap, and puts them back after a run.

namespace {

bool is_mapped(char* page_start) {
    unsigned char is_resident = 1;
    mincore(page_start, page, &is_resident);
    return (is_resident & 1) != 0;
}

/// Notes a range page by page. Pages that are all zero need no copy.
bool save(char* start, char* end, std::size_t& saved_size) {
    State& now = state();
    for (char* next = nullptr; start < end; start = next) {
        next = std::min(end, start + page - reinterpret_cast<std::uintptr_t>(start) % page);
        const std::size_t size = next - start;
        // Reading a page that was never touched would map it, and large arrays have many.
        const bool is_untouched = size == page && start > __data_start + most_saved && !is_mapped(start);
        const bool is_zero = is_untouched || (*start == 0 && std::memcmp(start, start + 1, size - 1) == 0);
        if (!is_zero && saved_size + page > most_saved) return false;
        if (!is_zero) std::memcpy(&now.saved[saved_size], start, size);
        saved_size += is_zero ? 0 : size;
        Stretch* const last = now.stretch_count == 0 ? nullptr : &now.stretches[now.stretch_count - 1];
        if (last != nullptr && last->was_zero == is_zero && last->start + last->size == start && size == page &&
            last->size % page == 0)
            last->size += size;
        else
            now.stretches[now.stretch_count++] = {start, size, is_zero};
    }
    return true;
}

/// Where the heap begins. In a static program the thread's own storage is there too. Null if it is not known.
char* find_heap_start() {
    constexpr int field_of_heap_start = 47;
    std::FILE* const stat = std::fopen("/proc/self/stat", "r");
    std::uintptr_t address = 0;
    if (stat == nullptr || std::fscanf(stat, "%*d (%*[^)]) %*c") != 0) return nullptr;
    for (int field = 4; field <= field_of_heap_start; ++field)
        if (std::fscanf(stat, "%lu", &address) != 1) return nullptr;
    std::fclose(stat);
    return reinterpret_cast<char*>(address);  // NOLINT(performance-no-int-to-ptr)
}

void save_program() {
    std::size_t saved_size = 0;
    char* const heap_start = find_heap_start();
    state().heap_end = static_cast<char*>(sbrk(0));
    if (heap_start == nullptr || !save(__data_start, _end, saved_size) ||
        !save(heap_start, state().heap_end, saved_size))
        state().stretch_count = 0;
}

/// Clears the blocks that are in use, and hands back all other pages.
void clear_blocks_in_use(const Stretch& stretch) {
    constexpr std::size_t pages_per_block = 16;
    std::array<unsigned char, 256 * pages_per_block> are_resident{};
    const std::size_t pages = stretch.size / page;
    std::size_t done = 0;
    const auto hand_back_until = [&](std::size_t end) {
        if (end > done) madvise(stretch.start + done * page, (end - done) * page, MADV_DONTNEED);
    };
    for (std::size_t first = 0; first < pages; first += pages_per_block) {
        const std::size_t place = first % are_resident.size();
        if (place == 0)
            mincore(stretch.start + first * page, std::min(are_resident.size(), pages - first) * page,
                    are_resident.data());
        const std::size_t count = std::min(pages_per_block, pages - first);
        if (std::memchr(&are_resident[place], 1, count) == nullptr) continue;
        hand_back_until(first);
        std::memset(stretch.start + first * page, 0, count * page);
        done = first + count;
    }
    hand_back_until(pages);
}

void clear(const Stretch& stretch) {
    constexpr std::size_t most_always_cleared = 64 * page;
    // Mapping a page again takes about this many times as long as clearing it. Cleared pages stay mapped, so only
    // handing them back now and then shows whether the runs still use them.
    constexpr std::size_t runs_between_trials = 24;
    if (stretch.size <= most_always_cleared)
        std::memset(stretch.start, 0, stretch.size);
    else if (state().restorations % runs_between_trials == 0)
        madvise(stretch.start, stretch.size, MADV_DONTNEED);
    else
        clear_blocks_in_use(stretch);
}

void restore_program() {
    State& now = state();
    ++now.restorations;
    sbrk(now.heap_end - static_cast<char*>(sbrk(0)));
    const char* copy = now.saved.data();
    for (std::size_t index = 0; index < now.stretch_count; ++index) {
        const Stretch& stretch = now.stretches[index];
        if (stretch.was_zero)
            clear(stretch);
        else
            std::memcpy(stretch.start, std::exchange(copy, copy + stretch.size), stretch.size);
    }
}

}  // namespace
