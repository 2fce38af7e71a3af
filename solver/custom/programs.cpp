#include "solver/custom/programs.hpp"

#include <cstring>

#include "solver/base/text.hpp"
#include "solver/run/toolchain.hpp"

namespace tilesmith::custom {
namespace {

/// "solution.cpp:12", from the first line of a report that names the file.
std::optional<std::string> first_place_in(const std::string& report, const std::string& file) {
    for (std::size_t at = report.find(file + ':'); at != std::string::npos; at = report.find(file + ':', at + 1)) {
        const std::size_t digits = at + file.size() + 1;
        const std::size_t end = report.find_first_not_of("0123456789", digits);
        if (end > digits) return report.substr(at, end - at);
    }
    return std::nullopt;
}

/// The words of a sanitizer's report that say what went wrong.
std::optional<std::string> finding_in(const std::string& report) {
    for (const std::string_view lead : {"runtime error: ", "Assertion ", "terminate called ", "AddressSanitizer: "}) {
        const std::size_t at = report.find(lead);
        if (at == std::string::npos) continue;
        const std::size_t start = lead.ends_with(": ") ? at + lead.size() : at;
        const std::string line = report.substr(start, report.find('\n', start) - start);
        return line.substr(0, std::min(line.find(" on address"), line.find(" on unknown address")));
    }
    return std::nullopt;
}

}  // namespace

Programs::Programs(ProblemFiles files, StopToken stop)
    : files_(std::move(files)), description_(files_.description()), builder_(description_.limits.memory_mib, stop) {
    for (const std::string& file : description_.programs()) {
        built_.try_emplace(file, [this, file]() -> std::shared_ptr<const run::BatchProgram> {
            try {
                return builder_.build(files_.program(file));
            } catch (const run::CompileError& error) {
                throw InputError("{}{} does not compile: {}", files_.place, file, run::first_error_in(error.what()));
            }
        });
    }
    sanitized_ = Built([this]() -> std::shared_ptr<const run::BatchProgram> {
        const run::Dialect dialect = run::dialect_of(description_.solution);
        if (dialect != run::Dialect::c && dialect != run::Dialect::cpp) return nullptr;
        return builder_.build_sanitized(files_.program(description_.solution));
    });
}

int Programs::patience_ms(std::size_t input_size) const {
    constexpr std::size_t small_input = 500;
    return input_size <= small_input ? short_patience_ms() : long_patience_ms();
}

int Programs::short_patience_ms() const {
    return std::max(description_.limits.time_ms, Limits{}.time_ms);
}

int Programs::long_patience_ms() const {
    // Counting steps slows a program several times, which only matters where it has much to do.
    constexpr int slowdown = 5;
    return slowdown * short_patience_ms();
}

std::string Programs::describe_ending(const std::string& file, const run::RunResult& result) const {
    const std::string name = files_.place + file;
    if (result.timed_out()) return name + " does not finish in time";
    std::vector<std::string_view> said = split_lines(result.errors);
    std::erase_if(said, [](std::string_view line) { return trimmed(line).empty() || line.starts_with('@'); });
    const bool is_signal = result.ending == run::RunResult::Ending::signalled;
    std::string text = is_signal
                           ? fmt::format("{} was killed by signal {} ({})", name, result.code, strsignal(result.code))
                           : fmt::format("{} exited with status {}", name, result.code);
    // The last lines may be frames, so they are quoted only if they read like words.
    constexpr std::size_t most_quoted = 4;
    for (const std::string_view line : std::span(said).last(std::min(said.size(), most_quoted)))
        if (line.find(':') != std::string::npos) text += "\n    " + abbreviated(trimmed(line), longest_quoted_line);
    return text;
}

std::optional<std::string> Programs::sanitizer_report(const std::string& input) const {
    const run::BatchProgram* const program = sanitized_.get().get();
    if (!program) return std::nullopt;
    const run::RunResult result = program->run(input, {.time_ms = patience_ms(input.size())});
    const auto finding = result.succeeded() || result.timed_out() ? std::nullopt : finding_in(result.errors);
    if (!finding) return std::nullopt;
    const std::string& file = description_.solution;
    return fmt::format("{}{}: {}", files_.place, first_place_in(result.errors, file).value_or(file), *finding);
}

}  // namespace tilesmith::custom
