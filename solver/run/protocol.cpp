#include "solver/run/protocol.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "solver/base/tokens.hpp"

namespace tilesmith::run {
namespace {

/// 0 if the line has no more words.
template <class Number>
Number take_number(std::string_view& line) {
    const std::string_view digits = take_token(line);
    Number number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

std::string_view take_last(std::string_view& bytes, std::size_t count) {
    const std::string_view taken = bytes.substr(bytes.size() - std::min(count, bytes.size()));
    bytes.remove_suffix(taken.size());
    return taken;
}

bool repeats_input(const Run& run, const Run* before) {
    return before != nullptr && before->input.data() == run.input.data() && before->input.size() == run.input.size();
}

}  // namespace

std::string_view first_message_in(std::string_view bytes) {
    const std::size_t line_end = bytes.find('\n');
    if (line_end == std::string_view::npos) return {};
    std::string_view line = bytes.substr(0, line_end);
    const auto size = take_number<std::size_t>(line);
    return size < bytes.size() - line_end ? bytes.substr(0, line_end + 1 + size) : std::string_view();
}

std::string request_line(const Run& run, const Run* before, const RunOptions& options) {
    const Allowance& allowance = options.allowance;
    return fmt::format("{} {} {} {} {} {} {:d} {:d} {:d}\n", repeats_input(run, before) ? -1 : std::ssize(run.input),
                       run.variant, run.step_limit, allowance.ms, allowance.output_bytes, allowance.errors_kept,
                       options.sharing != Sharing::process, options.with_branches,
                       options.stops_at_failure && before != nullptr);
}

std::string_view request_bytes(const Run& run, const Run* before) {
    return repeats_input(run, before) ? std::string_view() : run.input;
}

std::optional<RunResult> read_reply(std::string_view message) {
    using enum RunResult::Ending;
    static const std::map<std::string_view, RunResult::Ending> kinds{{"exited", exited},
                                                                     {"raised", exited},
                                                                     {"signalled", signalled},
                                                                     {"over_steps", over_steps},
                                                                     {"over_time", over_time}};
    std::string_view line = take_until(message, '\n');
    take_token(line);
    const auto kind = kinds.find(take_token(line));
    if (kind == kinds.end()) return std::nullopt;
    RunResult result{.ending = kind->second, .code = take_number<int>(line)};
    result.has_raised = kind->first == "raised";
    result.steps = take_number<std::int64_t>(line);
    const auto errors_size = take_number<std::size_t>(line);
    const std::string_view branches = take_last(message, take_number<std::size_t>(line));
    result.branches.resize(branches.size() / sizeof(BranchCount));
    std::copy_n(branches.data(), result.branches.size() * sizeof(BranchCount),
                reinterpret_cast<char*>(result.branches.data()));
    result.errors = take_last(message, errors_size);
    result.output = message;
    return result;
}

}  // namespace tilesmith::run
