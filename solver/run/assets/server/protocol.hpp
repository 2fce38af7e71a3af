#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <ctime>

#include "state.hpp"
#include "symbols.hpp"

// Reads requests and writes replies, as solver/run/protocol.hpp describes them. Many a C program has a `read` and a
// `write` of its own, so the library's are not called by name.

namespace {

constexpr int requests = 3;
constexpr int replies = 4;
constexpr int input_file = 5;
constexpr int output_file = 6;
constexpr int errors_file = 7;

std::int64_t nanoseconds_on(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

void send_replies() {
    State& now = state();
    for (std::size_t sent = 0; sent < now.reply_size;) {
        const long count = syscall(SYS_write, replies, &now.reply[sent], now.reply_size - sent);
        if (count < 0) __real__exit(1);
        sent += count;
    }
    now.reply_size = now.size_of_whole_replies = 0;
    now.sent_at_ns = nanoseconds_on(CLOCK_MONOTONIC_COARSE);
}

/// Where the next `size` bytes of the replies go. That is half of the buffer at most.
char* room_for(std::size_t size) {
    if (state().reply_size + size > state().reply.size()) send_replies();
    state().reply_size += size;
    return &state().reply[state().reply_size - size];
}

void put(std::string_view bytes) {
    std::memcpy(room_for(bytes.size()), bytes.data(), bytes.size());
}

void put(std::int64_t number, std::string_view then) {
    std::array<char, 20> digits{};
    put({digits.data(),
         static_cast<std::size_t>(std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data())});
    put(then);
}

void put_file(int file, off_t start, off_t end) {
    for (off_t size = 0; start < end; start += size) {
        size = std::min<off_t>(end - start, buffer_size / 2);
        if (pread(file, room_for(size), size, start) < 0) __real__exit(1);
    }
}

/// `kind` is one of the protocol's.
void reply_for_run(std::string_view kind, int code) {
    State& now = state();
    now.reply_size = now.size_of_whole_replies;
    const off_t output_size = std::min<off_t>(lseek(output_file, 0, SEEK_END), now.request.output_bytes + 1);
    const off_t errors_end = now.request.errors_kept > 0 ? lseek(errors_file, 0, SEEK_END) : 0;
    const off_t errors_size = std::min<off_t>(errors_end, now.request.errors_kept);
    const std::size_t branches = now.request.with_branches != 0 ? std::min(now.branches_taken, branch_slots) : 0;
    using Branch = std::array<std::uint32_t, 2>;
    const auto branches_size = static_cast<std::int64_t>(branches * sizeof(Branch));
    put(output_size + errors_size + branches_size, " ");
    put(kind);
    put(" ");
    put(code, " ");
    put(now.steps, " ");
    put(errors_size, " ");
    put(branches_size, "\n");
    put_file(output_file, 0, output_size);
    put_file(errors_file, errors_end - errors_size, errors_end);
    for (std::size_t index = 0; index < branches; ++index) {
        const Branch branch{now.taken[index], now.counts[now.taken[index]]};
        std::memcpy(room_for(sizeof branch), branch.data(), sizeof branch);
    }
    now.size_of_whole_replies = now.reply_size;
    now.has_failed = kind != "exited" || code != 0;
    now.owes_reply = false;
    // Each reply that is sent at once would wake tilesmith, which takes longer than a small run.
    constexpr std::int64_t longest_silence_ns = 100'000'000;
    if (nanoseconds_on(CLOCK_MONOTONIC_COARSE) - now.sent_at_ns > longest_silence_ns) send_replies();
}

/// Ends the process once tilesmith has closed its end.
void read_more() {
    State& now = state();
    const std::size_t kept = now.unread.size();
    std::memmove(now.received.data(), now.unread.data(), kept);
    const long count = syscall(SYS_read, requests, &now.received[kept], now.received.size() - kept);
    if (count <= 0) __real__exit(0);
    now.unread = {now.received.data(), kept + count};
}

bool has_request() {
    return state().unread.find('\n') != std::string_view::npos;
}

std::int64_t take_number() {
    std::string_view& text = state().unread;
    std::int64_t number = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data() + 1);
    return number;
}

/// Its input goes into the input file.
void take_request() {
    State& now = state();
    const std::int64_t size = take_number();
    now.request = {take_number(), take_number(), take_number(), take_number(),
                   take_number(), take_number(), take_number(), take_number()};
    for (off_t done = 0; done < size;) {
        if (now.unread.empty()) read_more();
        const ssize_t count =
            pwrite(input_file, now.unread.data(), std::min<off_t>(now.unread.size(), size - done), done);
        if (count < 0) __real__exit(1);
        now.unread.remove_prefix(count);
        done += count;
    }
    if (size >= 0 && ftruncate(input_file, size) != 0) __real__exit(1);
}

}  // namespace
