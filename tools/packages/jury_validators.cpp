#include "tools/packages/jury_validators.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "solver/base/in_order.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith {

namespace {

std::vector<std::string> validators_in_known_languages(const ContestPackage& package) {
    std::vector<std::string> files = package.settings().validators;
    std::erase_if(files,
                  [&](const std::string& file) { return !run::language_of(file) || !package.tree().contains(file); });
    return files;
}

}  // namespace

JuryValidators::JuryValidators(const ContestPackage& package, const ReadOptions& options, const Task& task)
    : package_(package),
      programs_(package.files_of(validators_in_known_languages(package)), {.limits = package.cases().limits},
                task.stop) {
    const std::vector<std::string>& files = package.settings().validators;
    std::vector<std::string> unusable = package.settings().unusable_validators;
    for (std::size_t validator = 0; validator < files.size(); ++validator) {
        if (!programs_.files().files.contains(files[validator])) {
            unusable.push_back(files[validator]);
        } else if (!package.is_trusted()) {
            usable_.push_back(validator);
        } else if (auto refusals = try_on_cases(validator, options, task)) {
            usable_.push_back(validator);
            refusals_.merge(*refusals);
        }
    }
    for (const std::string& file : unusable)
        options.warn(
            fmt::format("left out the validator {}, which tilesmith cannot run", package.tree().full_name(file)));

    const std::size_t widest = find_widest_case();
    widest_group_ = package.listed()[widest].group;
    for (const std::size_t validator : usable_) commands_.push_back(command_for(validator, widest));
}

custom::CommandLine JuryValidators::command_for(std::size_t validator, std::size_t test) const {
    const std::vector<run::Words>& arguments = package_.listed()[test].validator_arguments;
    return {package_.settings().validators[validator],
            validator < arguments.size() ? arguments[validator] : run::Words{}};
}

std::optional<std::map<std::size_t, std::string>> JuryValidators::try_on_cases(std::size_t validator,
                                                                               const ReadOptions& options,
                                                                               const Task& task) const {
    const std::string& file = package_.settings().validators[validator];
    const auto leave_out = [&](const std::string& cause) {
        options.warn(fmt::format("left out the validator {}, which {}", programs_.name_of(file), cause));
        return std::nullopt;
    };
    if (const custom::Programs::Built& built = programs_.built(file, run::Flavour::plain); !built.program)
        return leave_out("does not compile: " + built.objection);

    using Refusal = std::optional<std::string>;
    const std::vector<run::JudgedCase>& cases = package_.cases().cases;
    std::map<std::size_t, std::string> refusals;
    Progress progress(task, "inputs validated", std::ssize(cases));
    InOrder<Refusal> work(task.jobs, [&, test = std::size_t{0}](Refusal refusal) mutable {
        if (refusal) refusals[test] = std::move(*refusal);
        ++test;
        progress.advance();
    });
    for (std::size_t test = 0; test < cases.size(); ++test)
        work.submit([&, test] { return validators_.refusal_by(command_for(validator, test), *cases[test].own_input); });
    work.finish();
    if (refusals.size() == cases.size()) return leave_out("refuses every test; " + refusals.begin()->second);
    if (!validators_.refusal_by(command_for(validator, cases.size() - 1), "no input ?!\n"))
        return leave_out("accepts junk");
    return refusals;
}

std::size_t JuryValidators::find_widest_case() const {
    const ListedCases& listed = package_.listed();
    std::map<std::vector<run::Words>, std::vector<std::size_t>> by_arguments;
    for (std::size_t test = 0; test < listed.size(); ++test)
        if (!listed[test].sample) by_arguments[listed[test].validator_arguments].push_back(test);
    // A few cases of each group, and its largest, tell the groups apart.
    constexpr std::size_t cases_per_group = 3;
    std::set<const std::string*> inputs;
    const auto input_of = [&](std::size_t test) { return package_.cases().cases[test].own_input.get(); };
    for (const auto& [arguments, tests] : by_arguments) {
        for (std::size_t turn = 0; turn < cases_per_group; ++turn)
            inputs.insert(input_of(tests[turn * tests.size() / cases_per_group]));
        inputs.insert(input_of(std::ranges::max(tests, {}, [&](std::size_t test) { return input_of(test)->size(); })));
    }
    std::pair<std::ptrdiff_t, std::size_t> best{-1, listed.size() - 1};
    for (const auto& [arguments, tests] : by_arguments) {
        const auto passes = [&, last = tests.back()](const std::string* input) {
            return std::ranges::none_of(usable_, [&](std::size_t each) {
                return validators_.refusal_by(command_for(each, last), *input).has_value();
            });
        };
        const bool must_try = package_.is_trusted() && by_arguments.size() > 1;
        best = std::max(best, {must_try ? std::ranges::count_if(inputs, passes) : 0, tests.back()});
    }
    return best.second;
}

bool JuryValidators::accepts(const std::string& input) const {
    return std::ranges::none_of(
        commands_, [&](const custom::CommandLine& each) { return validators_.refusal_by(each, input).has_value(); });
}

}  // namespace tilesmith
