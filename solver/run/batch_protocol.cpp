#include "solver/run/batch_protocol.hpp"

#include <charconv>

#include <fmt/format.h>

#include "solver/base/tokens.hpp"
#include "solver/run/build.hpp"

namespace tilesmith::run {
namespace {

constexpr char field_end = '\x1d';
constexpr char run_end = '\x1f';

template <class Number>
Number take_number(std::string_view& text) {
    const std::string_view digits = take_until(text, ' ');
    Number number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

}  // namespace

std::string encode_request(std::span<const BatchRun> runs, const BatchMode& mode) {
    std::string line = fmt::format("{:d} {:d} {:d} {:d} {} ", mode.isolated, mode.with_errors, mode.with_branches,
                                   mode.stops_at_failure, mode.time_ms);
    std::string_view previous;
    for (const BatchRun& run : runs) {
        line += fmt::format("{} {} ", run.variant, run.step_limit);
        if (run.input != previous) line += previous = run.input;
        line += run_end;
    }
    return as_one_line(std::move(line));
}

void decode_reply(std::string_view reply, std::vector<RunResult>& results) {
    while (!reply.empty()) {
        std::string_view run = take_until(reply, run_end);
        RunResult& result = results.emplace_back(RunResult{static_cast<RunResult::Ending>(run.front())});
        std::string_view head = take_until(run, field_end).substr(1);
        result.code = take_number<int>(head);
        result.steps = take_number<std::int64_t>(head);
        result.output = with_line_ends(take_until(run, field_end));
        result.errors = with_line_ends(take_until(run, field_end));
        while (!run.empty()) {
            const auto branch = take_number<int>(run);
            result.branches.push_back({branch, take_number<std::uint32_t>(run)});
        }
    }
}

}  // namespace tilesmith::run
