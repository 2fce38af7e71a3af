#include "solver/custom/validators.hpp"

#include <csignal>

namespace tilesmith::custom {

run::RunOptions Validators::options_for(const CommandLine& validator, const std::string& group,
                                        run::Sharing sharing) const {
    run::RunOptions options = programs_.run_options(std::string::npos, sharing);
    options.arguments = validator.arguments;
    if (!group.empty()) options.arguments.insert(options.arguments.end(), {"--group", group});
    return options;
}

std::optional<std::string> Validators::refusal_in(const CommandLine& validator, const run::RunResult& result) const {
    constexpr int valid_on_kattis = 42;
    if (result.succeeded() || result.exited_with(valid_on_kattis)) return std::nullopt;
    const std::string said = result.ending == run::RunResult::Ending::exited || !result.errors.empty()
                                 ? last_words_of(result)
                                 : "it " + result.describe_ending();
    return fmt::format("{} refuses it{}{}", programs_.name_of(validator.file), said.empty() ? "" : ": ", said);
}

std::optional<std::string> Validators::refusal_by(const CommandLine& validator, const std::string& input,
                                                  const std::string& group) const {
    return refusal_in(
        validator, programs_.plain(validator.file)->run(input, options_for(validator, group, run::Sharing::nothing)));
}

std::optional<std::string> Validators::refusal(const std::string& input, const std::string& group) const {
    for (const CommandLine& validator : programs_.description().validators)
        if (auto cause = refusal_by(validator, input, group)) return cause;
    return std::nullopt;
}

// A failed assertion is a usual way to refuse, but any other crash is more likely a slip.
void Validators::warn_of_crash(const CommandLine& validator, const run::RunResult& result) const {
    const bool has_crashed = result.has_raised
                                 ? !result.has_failed_assertion()
                                 : result.ending == run::RunResult::Ending::signalled && result.code != SIGABRT;
    if (has_crashed)
        programs_.warn("crash " + validator.file,
                       fmt::format("inputs that fit \"input\" were left out, since a crash counts as a refusal: {}",
                                   refusal_in(validator, result).value_or("")));
}

void Validators::try_out(std::span<const std::string> inputs) {
    paths_.clear();
    for (const CommandLine& validator : programs_.description().validators) {
        const auto witness_of = [this, &validator](const std::string& input) {
            return Witness{
                input, programs_.plain(validator.file)->run(input, options_for(validator, "", run::Sharing::nothing))};
        };
        const Witness junk = witness_of("no input ?!\n");
        if (!refusal_in(validator, junk.plain))
            programs_.warn("junk " + validator.file,
                           fmt::format("{} accepts junk, so make sure that it checks what it should",
                                       programs_.name_of(validator.file)));
        paths_.emplace_back([=, this, &validator, texts = std::vector(inputs.begin(), inputs.end())] {
            std::vector<Witness> witnesses(texts.size());
            std::ranges::transform(texts, witnesses.begin(), witness_of);
            if (junk.plain.ending == run::RunResult::Ending::exited) witnesses.push_back(junk);
            return fastest_path(programs_, validator.file, run::Flavour::plain, witnesses, validator.arguments);
        });
    }
}

std::vector<Trace> Validators::trace(std::span<const std::string> inputs, const std::string& group) const {
    std::vector<Trace> traces(inputs.size());
    std::vector<run::Run> runs;
    runs.reserve(inputs.size());
    for (const std::string& input : inputs) runs.push_back({input});
    for (std::size_t place = 0; place < paths_.size(); ++place) {
        const CommandLine& validator = programs_.description().validators[place];
        const FastPath& path = paths_[place].get();
        const std::vector<run::RunResult> results =
            path.program->run(runs, options_for(validator, group, path.sharing));
        for (std::size_t index = 0; index < traces.size(); ++index) {
            traces[index].cost += path.cost_of(results[index], inputs[index].size());
            warn_of_crash(validator, results[index]);
            if (traces[index].refusal.empty())
                traces[index].refusal = refusal_in(validator, results[index]).value_or("");
        }
    }
    return traces;
}

}  // namespace tilesmith::custom
