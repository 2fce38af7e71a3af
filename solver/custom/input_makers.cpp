#include "solver/custom/input_makers.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "solver/base/text.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith::custom {

run::RunResult InputMakers::build_plainly(const std::string& drawn) const {
    const std::string& file = programs_.description().build;
    run::RunResult result = programs_.plain(file)->run(drawn, programs_.run_options(std::string::npos));
    constexpr std::size_t longest_shown = 300;
    if (!result.succeeded())
        throw InputError("given '{}', {}", as_one_line(drawn, longest_shown),
                         single_spaced(programs_.describe_ending(file, result)));
    return result;
}

const FastPath& InputMakers::path_of_build(std::span<const std::string> drawn) const {
    const std::scoped_lock lock(mutex_);
    if (path_) return *path_;
    const std::string& file = programs_.description().build;
    constexpr std::size_t most_witnesses = 4;
    std::vector<Witness> witnesses;
    for (const std::string& each : drawn.first(std::min(drawn.size(), most_witnesses))) {
        witnesses.push_back({each, build_plainly(each)});
        if (!is_same_result(witnesses.back().plain, build_plainly(each)))
            throw InputError(
                "{} prints two different files for one that it is given; seed its random numbers from that file",
                programs_.name_of(file));
    }
    return path_.emplace(fastest_path(programs_, file, run::Flavour::plain, witnesses));
}

std::vector<ProgramOutput> InputMakers::build(std::span<const std::string> drawn) const {
    if (drawn.empty()) return {};
    const FastPath& path = path_of_build(drawn);
    std::vector<run::Run> runs;
    runs.reserve(drawn.size());
    for (const std::string& each : drawn) runs.push_back({each});
    std::vector<ProgramOutput> built;
    run::RunOptions options = programs_.run_options(std::string::npos, path.sharing);
    options.stops_at_failure = true;
    while (built.size() < runs.size()) {
        for (run::RunResult& result : path.program->run(std::span(runs).subspan(built.size()), options)) {
            const std::string& given = drawn[built.size()];
            if (!result.succeeded()) result = build_plainly(given);
            const std::int64_t cost = path.cost_of(result, given.size() + result.output.size());
            built.push_back({std::move(result.output), cost});
        }
    }
    return built;
}

ProgramOutput InputMakers::generate(const std::string& command_line) const {
    const CommandLine command = parse_command_line(command_line, command_line);
    const run::Program& program = *programs_.plain(command.file);
    run::RunOptions options = programs_.run_options(std::string::npos);
    options.arguments = command.arguments;
    // A generator is under no contest's limit, and is often written in a slow language.
    constexpr int patience_ms = 60'000;
    options.allowance.ms = std::max(options.allowance.ms, patience_ms);
    run::RunResult result = program.run("", options);
    if (!result.succeeded())
        throw InputError("the generator '{}' failed: {}", command_line,
                         single_spaced(programs_.describe_ending(command.file, result)));
    const std::int64_t cost = program.cost_of(result, result.output.size(), options.sharing);
    return {std::move(result.output), cost};
}

}  // namespace tilesmith::custom
