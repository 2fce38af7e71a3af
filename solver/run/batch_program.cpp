#include "solver/run/batch_program.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>

#include <sys/wait.h>

#include "solver/base/range.hpp"
#include "solver/base/tokens.hpp"
#include "solver/run/batch_protocol.hpp"

namespace tilesmith::run {
namespace {

/// For a runtime to start, on top of any limit.
constexpr int start_allowance_ms = 10'000;
/// A server and its worker hold the request, the reply and the program's own memory.
constexpr int server_allowance_mib = 1024;

RunResult ending_of(Process& process, Event event) {
    RunResult result{.output = process.output(), .errors = process.take_errors()};
    const int status = process.status();
    if (event == Event::over_time) {
        result.ending = RunResult::Ending::over_time;
    } else if (event != Event::ended || WIFSIGNALED(status)) {
        result.ending = RunResult::Ending::signalled;
        result.code = event == Event::ended ? WTERMSIG(status) : event == Event::over_output ? SIGXFSZ : SIGKILL;
    } else {
        result.code = WEXITSTATUS(status);
    }
    return result;
}

}  // namespace

std::unique_ptr<Process> BatchProgram::borrow(const Invocation& invocation) const {
    if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
        std::unique_ptr<Process> process = std::move(idle_.back());
        idle_.pop_back();
        return process;
    }
    // With something on standard input, a server can tell whether the program has read it too early.
    auto process = std::make_unique<Process>(invocation, "\n");
    if (process->wait({start_allowance_ms, launch_.memory_mib + server_allowance_mib}) != Event::reply) return nullptr;
    return process;
}

void BatchProgram::give_back(std::unique_ptr<Process> process) const {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(process));
}

bool BatchProgram::is_served() const {
    std::call_once(server_tried_, [this] {
        std::unique_ptr<Process> server = launch_.server.command.empty() ? nullptr : borrow(launch_.server);
        is_served_ = server != nullptr;
        if (is_served_) give_back(std::move(server));
    });
    return is_served_;
}

void BatchProgram::run_served(std::span<const BatchRun> runs, const BatchMode& mode,
                              std::vector<RunResult>& results) const {
    std::unique_ptr<Process> server = borrow(launch_.server);
    if (!server) throw SystemError("cannot start {} again", launch_.server.command.front());
    server->request(encode_request(runs, mode));
    const std::int64_t all_ms =
        std::min<std::int64_t>(std::ssize(runs) * mode.time_ms, Range::unbounded) + start_allowance_ms;
    const Event event = server->wait({static_cast<int>(all_ms), launch_.memory_mib + server_allowance_mib});
    if (event == Event::reply) {
        decode_reply(server->reply(), results);
        return give_back(std::move(server));
    }
    // One of the runs has brought the server down, by sleeping or by its memory; halving finds which.
    if (runs.size() == 1)
        return results.push_back(ending_of(*server, event == Event::ended ? Event::over_memory : event));
    server.reset();
    run_served(runs.first(runs.size() / 2), mode, results);
}

RunResult BatchProgram::run_reloading(std::string_view input, int time_ms) const {
    std::unique_ptr<Process> driver = borrow(launch_.reloading);
    if (!driver) return {.code = 1, .errors = "it cannot be loaded"};
    driver->request(as_one_line(std::string(input)));
    const Event event = driver->wait({time_ms, launch_.memory_mib + server_allowance_mib});
    if (event != Event::reply) return ending_of(*driver, event);
    std::string_view reply = driver->reply();
    take_until(reply, ' ');  // Its kind is always "printed".
    RunResult result{.output = with_line_ends(reply), .errors = driver->take_errors()};
    give_back(std::move(driver));
    return result;
}

RunResult BatchProgram::run_plain(const Invocation& invocation, std::string_view input, int time_ms) const {
    Process process(invocation, input);
    const Event event = process.wait({time_ms, launch_.memory_mib + server_allowance_mib});
    return ending_of(process, event);
}

std::vector<RunResult> BatchProgram::run(std::span<const BatchRun> runs, const BatchMode& mode) const {
    // A request is held whole on both sides, and a longer one would save nothing.
    constexpr std::size_t long_request = 4 << 20;
    std::vector<RunResult> results;
    results.reserve(runs.size());
    const auto has_failed = [&] { return mode.stops_at_failure && !results.empty() && !results.back().succeeded(); };
    while (results.size() < runs.size() && !has_failed()) {
        const std::span<const BatchRun> rest = runs.subspan(results.size());
        if (is_served()) {
            std::size_t count = 0;
            for (std::size_t bytes = 0; count < rest.size() && bytes < long_request; ++count)
                bytes += rest[count].input.size();
            run_served(rest.first(count), mode, results);
        } else if (!launch_.reloading.command.empty()) {
            results.push_back(run_reloading(rest.front().input, mode.time_ms));
        } else {
            results.push_back(run_plain(launch_.plain, rest.front().input, mode.time_ms));
        }
    }
    return results;
}

RunResult BatchProgram::run(std::string_view input, const BatchMode& mode) const {
    const BatchRun one{input};
    return std::move(run({&one, 1}, mode).front());
}

RunResult BatchProgram::run_afresh(std::string_view input, int time_ms) const {
    return takes_arguments() ? run_plain(launch_.plain, input, time_ms) : run(input, {.time_ms = time_ms});
}

RunResult BatchProgram::run_on_files(const std::vector<std::string_view>& texts, int time_ms) const {
    static std::atomic<std::int64_t> files_written = 0;
    Invocation invocation = launch_.plain;
    std::vector<std::filesystem::path> files;
    for (const std::string_view text : texts) {
        const std::string name = fmt::format("argument-{}", files_written++);
        scratch_->write(name, text);
        invocation.command.push_back(files.emplace_back(scratch_->path() / name));
    }
    RunResult result = run_plain(invocation, "", time_ms);
    for (const std::filesystem::path& file : files) std::filesystem::remove(file);
    return result;
}

std::int64_t BatchProgram::cost_of(const RunResult& result, std::size_t input_size) const {
    constexpr int cost_of_new_process = 3000;
    constexpr int bytes_per_microsecond = 25;
    const auto bytes = static_cast<std::int64_t>(input_size + result.output.size() + result.errors.size());
    const int start = is_served() ? launch_.start_cost : std::max(launch_.start_cost, cost_of_new_process);
    // Where steps are not counted, the size of the input has to stand in for them.
    const std::int64_t work = is_served() ? result.steps * launch_.cost_per_thousand_steps / 1000 : bytes;
    return start + work + bytes / bytes_per_microsecond;
}

}  // namespace tilesmith::run
