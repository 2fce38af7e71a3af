#include "solver/custom/programs.hpp"

#include <algorithm>

#include "solver/base/text.hpp"
#include "solver/run/solution.hpp"

namespace tilesmith::custom {

run::ProgramSource Programs::source(const std::string& file) const {
    run::ProgramSource source = files_.program(file);
    const bool is_solution =
        file == description_.solution || std::ranges::count(description_.solutions, file, &ListedSolution::file) > 0;
    if (is_solution && run::style_by_text(source, description_.call.get()) == run::Style::function)
        source.call = description_.call;
    return source;
}

const Programs::Built& Programs::built(const std::string& file, run::Flavour flavour) const {
    const auto build = [this, file, flavour]() -> Built {
        try {
            return {run::build(source(file), build_options(flavour))};
        } catch (const run::CompileError& error) {
            return {nullptr, run::first_error_in(error.what())};
        }
    };
    std::unique_lock lock(mutex_);
    const Lazy<Built>& entry = built_.try_emplace({file, flavour}, build).first->second;
    lock.unlock();
    return entry.get();
}

const ProgramPointer& Programs::plain(const std::string& file) const {
    const Built& found = built(file, run::Flavour::plain);
    if (!found.program) throw InputError("{} does not compile: {}", name_of(file), found.objection);
    return found.program;
}

run::RunOptions Programs::run_options(std::size_t input_size, run::Sharing sharing) const {
    // Counting steps slows a program several times, which only matters where it has much to do.
    constexpr std::size_t small_input = 500;
    constexpr int slowdown = 5;
    // Whether a program keeps to the problem's limits is for the verdicts to say.
    constexpr int spare_mib = 1024;
    constexpr std::size_t longest_answer = 64 * run::mebibyte;
    constexpr std::size_t longest_reports = 256 * run::mebibyte;
    const int ms = std::max(description_.limits.time_ms, Limits{}.time_ms);
    return {sharing,
            {input_size <= small_input ? ms : slowdown * ms, description_.limits.memory_mib + spare_mib, longest_answer,
             longest_reports}};
}

std::string Programs::describe_ending(const std::string& file, const run::RunResult& result) const {
    std::string text = fmt::format("{} {}", name_of(file),
                                   result.succeeded() ? "did not catch an exception" : result.describe_ending());
    if (result.timed_out()) return text;
    std::vector<std::string_view> said = split_lines(result.errors);
    // The last lines may be frames of the board, so they are quoted only if they read like a message or its place.
    std::erase_if(said, [](std::string_view line) {
        return line.starts_with('@') || (line.find(':') == std::string::npos && !line.starts_with("  File "));
    });
    constexpr std::size_t most_quoted = 4;
    for (const std::string_view line : std::span(said).last(std::min(said.size(), most_quoted)))
        text += "\n    " + abbreviated(trimmed(line), longest_quoted_line);
    return text;
}

void Programs::warn(const std::string& topic, const std::string& warning) const {
    const std::scoped_lock lock(mutex_);
    if (topics_.insert(topic).second) warnings_.push_back(warning);
}

std::vector<std::string> Programs::take_warnings() const {
    const std::scoped_lock lock(mutex_);
    return std::exchange(warnings_, {});
}

std::string last_words_of(const run::RunResult& result) {
    const std::string_view said = trimmed(trimmed(result.errors).empty() ? result.output : result.errors);
    return abbreviated(said.substr(said.rfind('\n') + 1), longest_quoted_line);
}

}  // namespace tilesmith::custom
