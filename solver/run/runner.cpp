#include "solver/run/runner.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/input_text.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::run {
namespace {

/// What a driver gets, on top of the time limit, to start its runtime and load the solution.
constexpr int start_up_ms = 3000;

/// A checker takes one board, but other people's files may hold several, with a line for each.
bool accepts_line_by_line(const Question& question, std::string_view given) {
    std::vector<std::string_view> lines = split_lines(given);
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    return std::ranges::equal(question.boards, lines, [&](const Record& board, std::string_view line) {
        return question.problem.accepts(board, board.outcome.answer, single_spaced(line));
    });
}

CaseResult check_answer(const Question& question, std::string_view kind, const std::string& given) {
    const Problem& problem = question.problem;
    CaseResult result{.verdict = Verdict::wrong_answer, .answer = single_spaced(given)};
    const std::string_view wanted = problem.answer_metric ? "number" : "string";
    if (kind != "printed" && kind != wanted)
        result.cause = fmt::format("did not return a {}", wanted);
    else if (result.answer.empty() && !question.answer.empty())
        result.cause = kind == "printed" ? "printed nothing" : "returned an empty string";
    else if (problem.needs_checker() && question.boards.size() > 1 && !problem.input.several
                 ? accepts_line_by_line(question, given)
                 : problem.accepts(question.boards, question.answer, result.answer))
        result.verdict = Verdict::accepted;
    return result;
}

std::string last_lines(std::string_view text) {
    constexpr int most_lines = 12;
    text = trimmed(text);
    std::size_t start = text.size();
    for (int lines = 0; start > 0 && (text[start - 1] != '\n' || ++lines < most_lines);) --start;
    return std::string(text.substr(start));
}

CaseResult out_of_memory() {
    return {.verdict = Verdict::memory_limit, .cause = "ran out of memory"};
}

CaseResult too_much_output() {
    return {.verdict = Verdict::output_limit, .cause = fmt::format("wrote over {} MiB", output_limit_mib)};
}

CaseResult explain_crash(const Process& process) {
    // A runtime that is refused memory says so and dies, before we can see it grow.
    if (says_out_of_memory(process.errors())) return out_of_memory();

    const int status = process.status();
    CaseResult result{.verdict = Verdict::runtime_error, .errors = last_lines(process.errors())};
    if (WIFSIGNALED(status)) {
        if (WTERMSIG(status) == SIGXFSZ) result.verdict = Verdict::output_limit;
        result.cause = fmt::format("was killed by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
    } else {
        result.cause =
            status == 0 ? "exited instead of returning" : fmt::format("exited with status {}", WEXITSTATUS(status));
    }
    return result;
}

std::string input_of(const Question& question) {
    return question.input ? std::string(*question.input) : input_text(question.boards);
}

/// A program that prints without end, a little at a time, meets the limit on time or memory before that on output.
bool is_flood(std::size_t printed, const Question& question) {
    constexpr std::size_t spare = 32 << 10;
    constexpr std::size_t most_times_the_answer = 4;
    return printed > spare + most_times_the_answer * question.answer.size();
}

std::string request_for(const Question& question, Style style) {
    if (style == Style::function) {
        const Board& board = question.boards.front().board;
        return fmt::format("{} {} {}", board.rows(), board.cols(), board.cells());
    }
    return as_one_line(input_of(question));
}

Sharing possible_sharing(const Build& build, Sharing wanted) {
    if (wanted == Sharing::state && build.style == Style::function) return Sharing::state;
    if (!build.io_name.empty()) return Sharing::nothing;
    return wanted != Sharing::nothing && !build.reloading.command.empty() ? Sharing::runtime : Sharing::nothing;
}

}  // namespace

Runner::Runner(const Build& build, Sharing sharing) : build_(build), sharing_(possible_sharing(build, sharing)) {}

CaseResult Runner::run(const Question& question, const Limits& limits, Clock::time_point deadline) {
    try {
        const Event event = ask(question, {limits.time_ms, limits.memory_mib + build_.runtime_mib, deadline});
        CaseResult result = verdict_for(event, question, limits);
        result.ms = process_->ms();
        if (event != Event::reply || sharing_ == Sharing::nothing) process_.reset();
        return result;
    } catch (...) {
        process_.reset();
        throw;
    }
}

void Runner::start(const Question& question) {
    Invocation invocation = sharing_ == Sharing::runtime ? build_.reloading : build_.plain;
    const bool uses_files = !build_.io_name.empty();
    if (uses_files) {
        // Runs go on side by side, so each has its own folder, with links to all that the build has in its.
        folder_ = std::make_unique<Scratch>();
        for (const auto& entry : std::filesystem::directory_iterator(invocation.folder))
            if (const auto name = entry.path().filename();
                name != build_.io_name + ".in" && name != build_.io_name + ".out")
                std::filesystem::create_symlink(entry.path(), folder_->path() / name);
        folder_->write(build_.io_name + ".in", input_of(question));
        invocation.folder = folder_->path();
    }
    process_ = std::make_unique<Process>(invocation, answers_by_reply() || uses_files ? "" : input_of(question));
}

Event Runner::ask(const Question& question, const Allowance& allowance) {
    if (!process_) {
        start(question);
        if (!build_.has_driver) return process_->wait(allowance);
        const Event ready = process_->wait({allowance.ms + start_up_ms, allowance.memory_mib, allowance.deadline});
        if (ready != Event::reply) return ready;
    }
    process_->request(answers_by_reply() ? request_for(question, build_.style) : "");
    return process_->wait(allowance);
}

CaseResult Runner::verdict_for(Event event, const Question& question, const Limits& limits) const {
    const bool was_stopped = event == Event::over_time || event == Event::over_memory;
    if (was_stopped && !answers_by_reply() && build_.io_name.empty() && is_flood(process_->output().size(), question))
        return {.verdict = Verdict::output_limit, .cause = "printed far more than the answer, and did not end"};
    switch (event) {
        case Event::over_time:
            if (build_.full_heap_mib && process_->peak_mib() >= *build_.full_heap_mib) return out_of_memory();
            return {.verdict = Verdict::time_limit, .cause = fmt::format("took over {} s", limits.time_ms / 1000.0)};
        case Event::over_memory:
            return {.verdict = Verdict::memory_limit, .cause = fmt::format("used over {} MiB", limits.memory_mib)};
        case Event::over_output: return too_much_output();
        case Event::reply: {
            std::string_view reply = process_->reply();
            const std::string_view kind = take_until(reply, ' ');
            return check_answer(question, kind, with_line_ends(reply));
        }
        case Event::ended: break;
    }
    if (answers_by_reply() || process_->status() != 0) return explain_crash(*process_);
    return check_output(question);
}

CaseResult Runner::check_output(const Question& question) const {
    std::string output = process_->output();
    if (folder_) {
        const std::string name = build_.io_name + ".out";
        const std::filesystem::path file = folder_->path() / name;
        if (!is_regular_file(file)) return {.verdict = Verdict::wrong_answer, .cause = "did not write " + name};
        if (file_size(file) > output_limit_mib << 20) return too_much_output();
        output = read_whole_file(file);
    }
    CaseResult result = check_answer(question, "printed", output);
    if (!result.cause.empty() && !build_.why_silent.empty()) result.cause += ": " + build_.why_silent;
    return result;
}

}  // namespace tilesmith::run
