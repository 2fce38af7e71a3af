// What a Reference does before its first answer.

#include "solver/base/in_order.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/reference.hpp"
#include "solver/custom/reports.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/custom/smallest_inputs.hpp"
#include "solver/format/call_text.hpp"
#include "solver/model/input_text.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

void build_side_by_side(const Programs& programs, const Task& task) {
    const Description& description = programs.description();
    std::vector<std::function<void()>> builds{[&] { programs.plain(description.solution); }};
    for (const run::Flavour flavour : {run::Flavour::sanitized, run::Flavour::traced})
        if (run::has_flavour(description.solution, flavour))
            builds.emplace_back([&, flavour] { programs.built(description.solution, flavour); });
    for (const CommandLine& validator : description.validators)
        builds.emplace_back([&] { programs.plain(validator.file); });
    if (!description.checker.file.empty()) builds.emplace_back([&] { programs.plain(description.checker.file); });

    if (!description.build.empty()) builds.emplace_back([&] { programs.plain(description.build); });
    Progress progress(task, "programs compiled", std::ssize(builds));
    InOrder<bool> workers(task.jobs, [&](bool /*done*/) { progress.advance(); });
    for (const auto& build : builds) workers.submit([&] { return build(), true; });
    workers.finish();
}

/// A few of the smallest files that the validators accept, spread over the sizes.
std::vector<std::vector<Instance>> few_small_files(const Problem& problem) {
    constexpr std::size_t wanted = 6;
    std::vector<std::vector<Instance>> all = smallest_inputs(problem);
    std::vector<std::vector<Instance>> few;
    for (std::size_t index = 0; index < all.size(); ++index)
        if (index * wanted >= few.size() * all.size() && !problem.find_refusal(input_text(problem.input, all[index])))
            few.push_back(std::move(all[index]));
    return few;
}

}  // namespace

void Reference::prepare(const Task& task) const {
    tried_out(task);
}

const Reference::TriedOut& Reference::tried_out(const Task& task) const {
    const std::scoped_lock lock(mutex_);
    if (!tried_out_) tried_out_ = try_out(task);
    return *tried_out_;
}

Reference::TriedOut Reference::try_out(const Task& task) const {
    const Description& description = programs_.description();
    build_side_by_side(programs_, task);
    TriedOut tried;
    for (const std::string& sample : description.samples) tried.files.push_back(read_sample(problem_, sample));
    std::ranges::move(few_small_files(problem_), std::back_inserter(tried.files));
    std::vector<std::string> inputs;
    for (const std::vector<Instance>& file : tried.files) {
        inputs.push_back(input_text(problem_.input, file));
        tried.witnesses.push_back({inputs.back(), sound_run(file, inputs.back())});
    }
    validators_.try_out(inputs);
    if (!description.checker.file.empty()) try_checker(tried);

    const ProblemFiles& files = programs_.files();
    for (std::size_t index = 0; index < description.samples.size(); ++index) {
        const auto stated = files.answer_file_of(description.samples[index]);
        const std::string answer = as_answer(tried.witnesses[index].plain.output, problem_.input.alphabet);
        if (!stated) continue;
        const bool is_literal = holds_arguments(files.at(description.samples[index]), problem_);
        if (!rule_on(inputs[index], answer,
                     is_literal ? answer_of_literals(files.at(*stated), *problem_.call) : files.at(*stated))
                 .is_right)
            throw InputError("{0}{1} says '{2}', but on {0}{3}, {0}{4} prints '{5}'", files.place, *stated,
                             excerpt(single_spaced(files.at(*stated))), description.samples[index],
                             description.solution, excerpt(single_spaced(answer)));
    }

    tried.path = fastest_path(programs_, description.solution, run::Flavour::reporting, tried.witnesses);
    if (const auto index = tried.path.other_answer_on)
        refuse_other_answer(tried.files[*index], inputs[*index], tried.path.obstacle);
    if (!tried.path.obstacle.empty()) {
        programs_.warn("steps",
                       fmt::format("the search cannot follow the branches of {}, and its `work` is 0: when they "
                                   "are counted, it {}",
                                   programs_.name_of(description.solution), tried.path.obstacle));
    }
    return tried;
}

void Reference::try_checker(const TriedOut& tried) const {
    const auto answer_to = [&](std::size_t index) {
        return as_answer(tried.witnesses[index % tried.witnesses.size()].plain.output, problem_.input.alphabet);
    };
    for (std::size_t index = 0; index < tried.witnesses.size(); ++index)
        if (const auto flaw = checker_.find_flaw(tried.witnesses[index].input, answer_to(index), answer_to(index + 1)))
            throw ProgramFailure(*flaw, problem_, tried.files[index]);
}

}  // namespace tilesmith::custom
