#include "solver/run/runner.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "solver/base/files.hpp"
#include "solver/run/languages.hpp"
#include "solver/run/protocol.hpp"
#include "solver/run/workshop.hpp"

namespace tilesmith::run {
namespace {

/// What a driver gets, on top of the time limit, to start its runtime and load the program.
constexpr int start_up_ms = 3000;
/// A server holds its replies back for a tenth of a second, and stops a slow run by itself.
constexpr int server_grace_ms = 250;

/// As many of the runs as are worth sending at once. The requests are held whole.
std::span<const Run> first_batch_of(std::span<const Run> runs) {
    constexpr std::size_t most_bytes = 4 * mebibyte;
    std::size_t count = 0;
    for (std::size_t bytes = 0; count < runs.size() && bytes < most_bytes; ++count)
        bytes += request_bytes(runs[count], count == 0 ? nullptr : &runs[count - 1]).size();
    return runs.first(count);
}

}  // namespace

std::vector<RunResult> Runner::run(std::span<const Run> runs, RunOptions options) {
    options.sharing = program_.sharing_within(options.sharing);
    options.allowance.memory_mib += program_.parts().launch.runtime_mib;
    const bool takes_batches = start_for(options).channel == Channel::server && options.sharing != Sharing::nothing &&
                               options.result_file.empty();
    std::vector<RunResult> results;
    results.reserve(runs.size());
    // When a batch brings its server down, single runs show which of them did it.
    bool seeks_culprit = false;
    try {
        while (results.size() < runs.size()) {
            const std::span<const Run> rest = runs.subspan(results.size());
            const std::span<const Run> some = takes_batches && !seeks_culprit ? first_batch_of(rest) : rest.first(1);
            run_some(some, options, results);
            seeks_culprit = some.size() > 1 ? !process_ : seeks_culprit && process_;
            if (options.sharing == Sharing::nothing || !process_) stop();
            if (options.stops_at_failure && !results.empty() && !results.back().succeeded()) break;
        }
    } catch (...) {
        stop();
        throw;
    }
    return results;
}

void Runner::run_some(std::span<const Run> runs, const RunOptions& options, std::vector<RunResult>& results) {
    const Start& way = start_for(options);
    const bool uses_real_streams = way.channel == Channel::none || way.hands_over;
    if (!folder_) folder_ = std::make_unique<Scratch>();
    if (!options.files.empty()) folder_->clear();
    for (const auto& [name, content] : options.files) folder_->write(name, content);
    if (auto failure = process_ ? std::nullopt : start(uses_real_streams ? runs.front().input : "", options))
        return complete(results.emplace_back(std::move(*failure)), options);

    const Run* before = nullptr;
    for (const Run& run : way.channel == Channel::none ? runs.first(0) : runs) {
        const Run& sent = uses_real_streams ? Run{} : run;
        process_->send(request_line(sent, before, options));
        process_->send(request_bytes(sent, std::exchange(before, &run)));
    }
    Allowance allowance = options.allowance;
    if (way.channel == Channel::server) allowance.ms += server_grace_ms;
    for (std::size_t answered = 0; answered < runs.size(); ++answered) {
        const Event event = process_->wait(allowance);
        if (event != Event::reply) {
            RunResult result = result_of_process(event);
            if (runs.size() == 1) complete(results.emplace_back(std::move(result)), options);
            return;
        }
        std::optional<RunResult> result = read_reply(process_->reply());
        if (!result) continue;
        result->ms = process_->ms();
        if (way.channel == Channel::driver) result->errors = process_->take_errors();
        complete(results.emplace_back(std::move(*result)), options);
    }
}

std::optional<RunResult> Runner::start(std::string_view input, const RunOptions& options) {
    const Start& way = start_for(options);
    Invocation invocation = program_.parts().invocation;
    invocation.command = way.command;
    std::ranges::copy(options.arguments, std::back_inserter(invocation.command));
    if (invocation.folder.empty() || !options.files.empty()) invocation.folder = folder_->path();
    invocation.settings.insert(invocation.settings.end(), {"TMPDIR=" + folder_->path().string(),
                                                           fmt::format("PYTHONHASHSEED={}", options.hash_seed)});
    process_ = std::make_unique<Process>(invocation, input, way.channel);
    if (way.channel == Channel::none) return std::nullopt;

    Allowance allowance = options.allowance;
    allowance.ms += start_up_ms;
    allowance.errors_kept = std::max(allowance.errors_kept, Allowance{}.errors_kept);
    const Event event = process_->wait(allowance);
    if (event == Event::reply) return std::nullopt;
    RunResult result = result_of_process(event);
    result.has_started = false;
    return result;
}

RunResult Runner::result_of_process(Event event) {
    using enum RunResult::Ending;
    const std::unique_ptr<Process> process = std::move(process_);
    RunResult result{.ms = process->ms(), .output = process->take_output(), .errors = process->take_errors()};
    const int status = process->status();
    const std::optional<int> full_heap_mib = program_.parts().launch.full_heap_mib;
    if (event == Event::over_time)
        result.ending = full_heap_mib && process->peak_mib() >= *full_heap_mib ? over_memory : over_time;
    else if (event != Event::ended)
        result.ending = event == Event::over_memory ? over_memory : over_output;
    else
        std::tie(result.ending, result.code) =
            WIFSIGNALED(status) ? std::pair(signalled, WTERMSIG(status)) : std::pair(exited, WEXITSTATUS(status));
    return result;
}

void Runner::complete(RunResult& result, const RunOptions& options) const {
    using enum RunResult::Ending;
    const Program::Parts& parts = program_.parts();
    if (const std::filesystem::path file = folder_->path() / options.result_file;
        !options.result_file.empty() && is_regular_file(file)) {
        result.result_file = open_source(file).read_up_to(options.allowance.output_bytes + 1);
        std::filesystem::remove(file);
    }
    const std::size_t written = std::max(result.output.size(), result.result_file ? result.result_file->size() : 0);
    if (written > options.allowance.output_bytes || (result.ending == signalled && result.code == SIGXFSZ))
        result.ending = over_output;
    // A server knows, and otherwise only the runtime's words tell.
    if (start_for(options).channel != Channel::server && result.ending == exited)
        result.has_raised = says_uncaught(parts.language, result.errors, result.code);
    if (result.succeeded() && !result.has_raised) return;
    result.errors = with_own_names(std::move(result.errors), *parts.files, parts.name);
    // A runtime that is refused memory says so and dies, before we can see it grow.
    const bool has_crashed = result.ending == signalled || (result.ending == exited && result.code != 0);
    if (has_crashed && says_out_of_memory(result.errors)) result.ending = over_memory;
}

void Runner::stop() {
    process_.reset();
    folder_.reset();
}

}  // namespace tilesmith::run
