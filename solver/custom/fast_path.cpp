#include "solver/custom/fast_path.hpp"

#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

/// The path itself, or one that has only an obstacle.
FastPath tried_on(std::span<const Witness> witnesses, const Programs& programs, const FastPath& path,
                  const run::Words& arguments) {
    // Each input comes twice, which shows what one run leaves behind for the next.
    std::vector<run::Run> runs;
    std::size_t longest = 0;
    for (const Witness& witness : witnesses) {
        runs.insert(runs.end(), 2, {witness.input});
        longest = std::max(longest, witness.input.size());
    }
    run::RunOptions options = programs.run_options(longest, path.sharing);
    options.arguments = arguments;
    options.stops_at_failure =
        std::ranges::all_of(witnesses, [](const Witness& each) { return each.plain.succeeded(); });
    const std::vector<run::RunResult> results = path.program->run(runs, options);
    for (std::size_t index = 0; index < results.size(); ++index) {
        const run::RunResult& result = results[index];
        const run::RunResult& plain = witnesses[index / 2].plain;
        if (is_same_result(result, plain)) continue;
        return {.obstacle = describe_difference(result, plain),
                .other_answer_on = result.succeeded() ? std::optional(index / 2) : std::nullopt};
    }
    return path;
}

}  // namespace

std::string describe_difference(const run::RunResult& result, const run::RunResult& plain) {
    if (!result.succeeded())
        return result.describe_ending() + (result.errors.empty() ? "" : ": " + last_words_of(result));
    const auto [given, right] = quoted_apart(single_spaced(result.output), single_spaced(plain.output));
    return fmt::format("prints '{}' in place of '{}'", given, right);
}

FastPath FastPath::slower() const {
    if (sharing == run::Sharing::nothing) return {};
    return {program, program->parts().launch.starts.upper_bound(sharing)->first};
}

bool is_same_result(const run::RunResult& a, const run::RunResult& b) {
    return a.has_started && a.ending == b.ending && a.code == b.code && have_same_tokens(a.output, b.output);
}

FastPath fastest_path(const Programs& programs, const ProgramPointer& program, std::span<const Witness> witnesses,
                      const run::Words& arguments) {
    FastPath tried;
    for (FastPath path{program, program->sharing_within(run::Sharing::process)}; path.program && !tried.program;
         path = path.slower())
        tried = tried_on(witnesses, programs, path, arguments);
    return tried;
}

FastPath fastest_path(const Programs& programs, const std::string& file, run::Flavour fallback,
                      std::span<const Witness> witnesses, const run::Words& arguments) {
    FastPath traced;
    if (run::has_flavour(file, run::Flavour::traced)) {
        const Programs::Built& built = programs.built(file, run::Flavour::traced);
        traced = built.program ? fastest_path(programs, built.program, witnesses, arguments)
                               : FastPath{.obstacle = "does not compile: " + built.objection};
        if (traced.program) return traced;
    }
    const Programs::Built& built = programs.built(file, fallback);
    if (!built.program) throw InputError("{} does not compile: {}", programs.name_of(file), built.objection);
    const FastPath path = fastest_path(programs, built.program, witnesses, arguments);
    return {built.program, path.sharing, traced.obstacle, traced.other_answer_on};
}

}  // namespace tilesmith::custom
