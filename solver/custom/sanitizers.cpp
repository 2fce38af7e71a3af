#include "solver/custom/sanitizers.hpp"

#include <array>
#include <csignal>
#include <filesystem>

#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

constexpr std::array strictest_first{run::Flavour::sanitized, run::Flavour::undefined_sanitized,
                                     run::Flavour::undefined_trapped};

/// ":12", from the first line of a report that names the file.
std::string first_line_number_in(const std::string& report, const std::string& file) {
    for (std::size_t at = report.find(file + ':'); at != std::string::npos; at = report.find(file + ':', at + 1)) {
        const std::size_t colon = at + file.size();
        const std::size_t end = report.find_first_not_of("0123456789", colon + 1);
        if (end > colon + 1) return report.substr(colon, end - colon);
    }
    return {};
}

/// The words of a sanitizer's report that say what went wrong.
std::optional<std::string> finding_in(const run::RunResult& result, run::Flavour flavour) {
    if (result.succeeded() || result.timed_out() || !result.has_started) return std::nullopt;
    const std::string& report = result.errors;
    for (const std::string_view lead : {"runtime error: ", "Assertion ", "terminate called ", "AddressSanitizer: "}) {
        const std::size_t at = report.find(lead);
        if (at == std::string::npos) continue;
        const std::size_t start = lead.ends_with(": ") ? at + lead.size() : at;
        const std::string line = report.substr(start, report.find('\n', start) - start);
        return line.substr(0, std::min(line.find(" on address"), line.find(" on unknown address")));
    }
    const bool has_trapped =
        result.ending == run::RunResult::Ending::signalled && (result.code == SIGILL || result.code == SIGTRAP);
    if (flavour == run::Flavour::undefined_trapped && has_trapped)
        return "UBSan stops it, but needs its library to say where";
    return std::nullopt;
}

bool is_lack_of_room(std::string_view finding) {
    return finding.starts_with("stack-overflow") || finding.find("out of memory") != std::string_view::npos ||
           finding.starts_with("requested allocation size");
}

}  // namespace

std::optional<std::string> Sanitizers::finding(const std::string& input, bool has_crashed) const {
    if (!run::has_flavour(file_, run::Flavour::sanitized)) return std::nullopt;
    const std::string name = programs_.name_of(file_);
    run::RunOptions options = programs_.run_options(input.size(), run::Sharing::runtime);
    constexpr int overhead = 3;
    options.allowance.ms *= overhead;
    options.allowance.memory_mib *= overhead;
    std::string cause;
    for (std::size_t index = unusable_; index < strictest_first.size(); ++index) {
        const Programs::Built& built = programs_.built(file_, strictest_first[index]);
        const run::RunResult result = built.program ? built.program->run(input, options) : run::RunResult{};
        const std::optional<std::string> found = finding_in(result, strictest_first[index]);
        if (found && (has_crashed || !is_lack_of_room(*found)))
            return fmt::format("{}{}: {}", name,
                               first_line_number_in(result.errors, std::filesystem::path(file_).filename()), *found);
        const bool has_started = built.program && result.has_started;
        if (has_started && (result.succeeded() || has_crashed)) return std::nullopt;
        if (!has_started && index == unusable_) unusable_ = index + 1;
        cause = !built.program ? "does not compile: " + built.objection
                : has_started  ? found.value_or(result.describe_ending())
                               : "does not start: " + last_words_of(result);
        if (index == 0)
            programs_.warn("addresses " + file_,
                           fmt::format("{} was not checked for a wrong use of memory{}, since under "
                                       "AddressSanitizer it {}{}",
                                       name, has_started ? " on some inputs" : "", found ? "meets a " : "", cause));
    }
    programs_.warn("undefined " + file_,
                   fmt::format("{} was not checked for any undefined behaviour on some or all inputs, since "
                               "under UBSan it {}",
                               name, cause));
    return std::nullopt;
}

}  // namespace tilesmith::custom
