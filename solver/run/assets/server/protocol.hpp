#pragma once

#include <unistd.h>

#include <algorithm>
#include <charconv>

#include "state.hpp"
#include "symbols.hpp"

// Reads requests and writes replies, as solver/run/batch_protocol.hpp describes them.

namespace {

constexpr char line_end = '\x1e';
constexpr char field_end = '\x1d';
constexpr char run_end = '\x1f';
constexpr int requests = 3;
constexpr int replies = 4;
/// A reply ends early once it is this long, and the client asks again for the rest.
constexpr std::size_t long_reply = std::size_t{4} << 20;

void put(char character) {
    state().reply[state().reply_size++] = character;
}

void put(std::int64_t number, char then) {
    char* const start = &state().reply[state().reply_size];
    constexpr int most_digits = 20;
    state().reply_size += std::to_chars(start, start + most_digits, number).ptr - start;
    put(then);
}

void put_stream(int stream) {
    char* const start = &state().reply[state().reply_size];
    const ssize_t size = std::max<ssize_t>(pread(state().streams[stream], start, most_output, 0), 0);
    std::transform(start, start + size, start, [](char byte) {
        return byte == '\n' ? line_end : byte == line_end || byte == field_end || byte == run_end ? '?' : byte;
    });
    state().reply_size += size;
}

/// `how` is one of the letters of the protocol.
void record(char how, int code) {
    State& now = state();
    guard_state(false);
    now.is_running = false;
    now.reply_size = now.size_of_whole_results;
    if (now.stops_at_failure && (how != 'e' || code != 0)) now.pending = {};
    put(how);
    put(code, ' ');
    put(now.steps, field_end);
    put_stream(STDOUT_FILENO);
    put(field_end);
    if (now.with_errors) put_stream(STDERR_FILENO);
    put(field_end);
    for (std::size_t index = 0; now.with_branches && index < now.branches_taken; ++index) {
        put(now.taken[index], ' ');
        put(now.counts[now.taken[index]], ' ');
    }
    put(run_end);
    now.size_of_whole_results = now.reply_size;
    now.owes_result = false;
}

std::int64_t take_number(std::string_view& text) {
    std::int64_t number = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data() + 1);
    return number;
}

bool has_work() {
    return !state().pending.empty() && state().reply_size < long_reply;
}

bool read_request() {
    State& now = state();
    std::size_t size = 0;
    while (size == 0 || now.request[size - 1] != '\n') {
        const ssize_t count = read(requests, &now.request[size], most_text - size);
        if (count <= 0) return false;
        size += count;
    }
    std::replace(now.request.begin(), now.request.begin() + size, line_end, '\n');
    now.pending = {now.request.data(), size - 1};
    now.isolated = take_number(now.pending) != 0;
    now.with_errors = take_number(now.pending) != 0;
    now.with_branches = take_number(now.pending) != 0;
    now.stops_at_failure = take_number(now.pending) != 0;
    now.time_ms = static_cast<int>(take_number(now.pending));
    return true;
}

void send(std::string_view text) {
    for (ssize_t count = 0; !text.empty(); text.remove_prefix(count))
        if ((count = write(replies, text.data(), text.size())) < 0) __real__exit(1);
}

}  // namespace
