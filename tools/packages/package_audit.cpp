#include "tools/packages/package_audit.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "generator/builtin_designers.hpp"
#include "generator/custom/failure_report.hpp"
#include "generator/suite/counterexample.hpp"
#include "solver/base/text.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/input_text.hpp"
#include "tools/packages/gaps.hpp"
#include "tools/packages/problem_folder.hpp"
#include "tools/packages/submissions.hpp"

namespace tilesmith {

namespace {

class PackageAuditor {
public:
    PackageAuditor(Study& study, std::uint64_t seed, int effort, const ReadOptions& options, const Task& task)
        : study_(study), package_(study.package), seed_(seed), effort_(effort), options_(options), task_(task) {}

    Audit audit() && {
        using enum Defect;
        audit_.cases = std::ssize(package_.listed());
        for (const Defect each : {invalid_input, wrong_answer, accepted_fails, undefined_behaviour, rejected_passes,
                                  unreached_limit, surviving_fault})
            audit_.checks[each] = package_.is_trusted() ? "" : "not checked";
        audit_.checks[duplicate];
        if (!study_.has_validator())
            audit_.checks[invalid_input] = audit_.checks[unreached_limit] = "not checked, since there is no validator";
        review_files();
        audit_.set = tests_as_set(study_, *problem_, /*is_solved=*/false, task_);
        if (package_.is_trusted()) {
            review_accepted_on_tests();
            search();
            review_rejected();
            for (const Panel::Fault& fault : study_.faults) report_fault(fault);
            note_unfinished(accepted_fails, study_.unfinished);
            note_unfinished(undefined_behaviour, study_.unfinished_under_sanitizers);
            for (const std::string& warning : study_.panel->take_warnings()) options_.warn(warning);
        }
        std::ranges::stable_sort(audit_.findings, {}, &Finding::defect);
        return std::move(audit_);
    }

private:
    void report(Defect defect, const std::string& subject, std::string detail, std::string input = {}) {
        audit_.findings.push_back({defect, subject, std::move(detail), std::move(input)});
    }

    void note_unfinished(Defect defect, const std::set<std::string>& solutions) {
        if (!solutions.empty())
            audit_.checks[defect] = fmt::format("none is known, but these were too slow for some of the new inputs: {}",
                                                fmt::join(solutions, ", "));
    }

    void review_files() {
        std::map<std::pair<std::string_view, std::string>, std::string> first_in_group;
        for (std::size_t index = 0; index < package_.listed().size(); ++index) {
            const ListedCase& listed = package_.listed()[index];
            const std::string& name = listed.input;
            if (const auto refusal = study_.validators.refusals().find(index);
                refusal != study_.validators.refusals().end())
                report(Defect::invalid_input, name, fmt::format("{}: {}", name, refusal->second));
            if (listed.answer_file.empty() && !study_.judged.cases.empty())
                report(Defect::wrong_answer, name, name + " has no answer file");
            // Each group must hold the cases that it needs, so a package repeats them on purpose.
            const std::string place =
                listed.sample ? "/" : listed.group + '/' + std::filesystem::path(name).parent_path().string();
            const auto [first, is_new] = first_in_group.emplace(
                std::pair(std::string_view(*package_.cases().cases[index].own_input), place), name);
            if (!is_new && first->second != name)
                report(Defect::duplicate, name, fmt::format("{} has the same input as {}", name, first->second));
        }
    }

    void review_accepted_on_tests() {
        std::vector<const run::Judgement*> judgements;
        for (const run::Judgement& each : study_.judgements)
            if (each.compiler_errors.empty()) judgements.push_back(&each);
        std::set<std::string> failed;
        std::set<std::string> slow;
        for (std::size_t index = 0; index < study_.judged.cases.size(); ++index) {
            const run::JudgedCase& test = study_.judged.cases[index];
            const auto verdict_of = [&](const run::Judgement* each) { return each->cases[index].verdict; };
            const auto failure_of = [&](const run::Judgement* each) {
                return fmt::format("{} on case {}: {}", to_string(verdict_of(each)), test.name,
                                   describe_failure(each->cases[index], test.answer));
            };
            if (std::ranges::count(judgements, run::Verdict::wrong_answer, verdict_of) == std::ssize(judgements)) {
                report(Defect::wrong_answer, test.name,
                       "every accepted solution gets " + failure_of(judgements.front()));
                continue;
            }
            for (const run::Judgement* const each : judgements) {
                if (each->cases[index].passed() || !each->cases[index].was_run) continue;
                // Another machine or runtime explains a time-out as well as a fault does.
                if (verdict_of(each) == run::Verdict::time_limit) {
                    if (slow.insert(each->solution).second)
                        options_.warn(
                            fmt::format("{} is accepted, but here it gets {}; the rest of that group was not run",
                                        each->solution, failure_of(each)));
                } else if (failed.insert(each->solution).second) {
                    report(Defect::accepted_fails, each->solution,
                           fmt::format("{} gets {}", each->solution, failure_of(each)));
                }
            }
        }
    }

    /// A reference that goes wrong ends a search, and the next best takes its place.
    void search() {
        constexpr std::size_t most_tries = 3;
        std::string& lack = audit_.checks[Defect::surviving_fault];
        if (study_.draft && study_.needs_tests)
            options_.warn("the validator refuses most inputs that fit the inferred description, so the search is weak");
        std::vector<Entry> entries;
        const std::vector<std::string> references = study_.references;
        for (const std::string& reference : std::span(references).first(std::min(references.size(), most_tries))) {
            problem_ = &problem_of(study_, reference, task_.stop);
            try {
                audit_.set = tests_as_set(study_, *problem_, /*is_solved=*/true, task_);
                lack = study_.draft ? "" : "not checked, since no description fits the inputs";
                if (!study_.draft) break;
                entries = search_from(audit_.set, seed_, effort_, task_);
                review_mutants(reference, entries);
                is_reference_sound_ = true;
                break;
            } catch (const custom::ProgramFailure& failure) {
                lack = fmt::format("not checked: {}", split_lines(failure.what()).front());
                study_.try_solutions_on({input_text(problem_->input, failure.instances)}, task_);
            } catch (const Error& error) {
                lack = fmt::format("not checked: {}", split_lines(error.what()).front());
            }
        }
        if (study_.draft && study_.has_validator())
            std::ranges::move(find_unreached_limits(audit_.set, entries), std::back_inserter(audit_.findings));
        else if (study_.has_validator())
            audit_.checks[Defect::unreached_limit] = lack;

        std::vector<std::string> inputs;
        inputs.reserve(entries.size());
        for (const Entry& entry : entries) inputs.push_back(input_text(entry));
        for (const Finding& finding : audit_.findings)
            if (!finding.input.empty()) inputs.push_back(finding.input);
        study_.try_solutions_on(std::move(inputs), task_);
    }

    void review_mutants(const std::string& reference, std::span<const Entry> entries) {
        if (problem_->fault_models().empty()) {
            audit_.checks[Defect::surviving_fault] = fmt::format("not checked, since {} has no mutants", reference);
            return;
        }
        MissedMutants missed = find_missed_mutants(audit_.set, entries, task_);
        audit_.fault_models = missed.catchable;
        audit_.mutants_caught = fmt::format("{} of the {} of {} that the search could catch, among {}",
                                            missed.catchable - missed.undecided - missed.findings.size(),
                                            counted(static_cast<std::int64_t>(missed.catchable), "mutant"), reference,
                                            problem_->fault_models().size());
        if (missed.undecided > 0) {
            const std::string lack =
                counted(static_cast<std::int64_t>(missed.undecided), "mutant") + " could not be run on all the tests";
            audit_.checks[Defect::surviving_fault] = "none is known, but " + lack;
            options_.warn(lack);
        }
        std::ranges::move(missed.findings, std::back_inserter(audit_.findings));
    }

    /// The input itself if nothing describes it.
    std::string shrunk(const std::string& input, const custom::ProgramFailure::Test& recurs) const {
        if (!study_.draft) return input;
        const StrictReading reading = read_by_format(input, problem_->input);
        const std::string smallest =
            smallest_failing_input({"", *problem_, std::get<std::vector<Instance>>(reading), recurs});
        return recurs(smallest) ? smallest : input;
    }

    void report_fault(const Panel::Fault& fault) {
        const Panel& panel = *study_.panel;
        if (fault.is_undefined_behaviour) {
            const std::string input = shrunk(fault.input, [&](const std::string& text) {
                return panel.undefined_behaviour(fault.member, text).has_value();
            });
            if (const auto finding = panel.undefined_behaviour(fault.member, input))
                report(Defect::undefined_behaviour, fault.member, *finding, input);
            return;
        }
        // One input may show the faults of several.
        if (explained_.contains(fault.member)) return;
        const std::string input = shrunk(
            fault.input, [&](const std::string& text) { return panel.vote(text).losers.contains(fault.member); });
        const Panel::Vote vote = panel.vote(input);
        explained_.insert(vote.losers.begin(), vote.losers.end());
        if (!vote.losers.empty()) report(Defect::accepted_fails, fault.member, vote.account, input);
    }

    void review_rejected() {
        const std::vector<std::string> rejected = files_of(study_.submissions, /*are_accepted=*/false);
        if (study_.judged.cases.empty())
            audit_.checks[Defect::wrong_answer] = "not checked, since the tests have no answers";
        if (!rejected.empty()) audit_.checks[Defect::rejected_passes] = audit_.checks[Defect::wrong_answer];
        for (const std::string& file : rejected) {
            try {
                const run::Judgement judgement =
                    judge_submissions(package_, {file}, study_.judged, {.stops_at_failure = true}, task_).front();
                if (judgement.cases.empty() || judgement.first_failure()) continue;
                report(Defect::rejected_passes, file,
                       fmt::format("{} passes every test, in at most {} ms", file,
                                   judgement.cases[judgement.slowest()].ms),
                       input_that_catches(file));
            } catch (const SystemError& error) {
                options_.warn(fmt::format("{} was not judged: {}", file, error.what()));
            }
        }
    }

    /// Empty if none is found.
    std::string input_that_catches(const std::string& file) const {
        if (!is_reference_sound_) return "";
        constexpr int seconds = 15;
        const run::Solution solution(package_.program(file), *problem_, Limits::standard(*problem_),
                                     run::Style::program, task_.stop);
        try {
            const auto found =
                find_counterexample(solution, designer_of(*problem_), {.seed = seed_, .seconds = seconds}, task_)
                    .failing_case();
            return found ? input_text(found->records()) : "";
        } catch (const InputError& error) {
            options_.warn(
                fmt::format("the search against {} was cut short: {}", file, split_lines(error.what()).front()));
            return "";
        }
    }

    Study& study_;
    const ContestPackage& package_;
    std::uint64_t seed_;
    int effort_;
    const ReadOptions& options_;
    const Task& task_;
    const Problem* problem_ = &problem_of(study_, study_.references.front(), task_.stop);
    bool is_reference_sound_ = false;
    std::set<std::string> explained_;
    Audit audit_;
};

}  // namespace

Audit audit_package(Study& study, std::uint64_t seed, int effort, const ReadOptions& options, const Task& task) {
    return PackageAuditor(study, seed, effort, options, task).audit();
}

}  // namespace tilesmith
