#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "solver/infer/draft.hpp"
#include "solver/run/judge.hpp"
#include "tools/packages/jury_validators.hpp"
#include "tools/packages/panel.hpp"

namespace tilesmith {

/// What can be learnt of a package without a search: its input's description, its limits, and how far its programs can
/// be relied on. Nothing is run unless the package is trusted.
class Study {
public:
    /// The package must outlive it. A time limit that is given takes the place of the package's. Throws an InputError
    /// if there is no case or no accepted solution.
    Study(const ContestPackage& of, std::optional<int> time_ms, const ReadOptions& options, const Task& task);

    const ContestPackage& package;
    const JuryValidators validators;
    /// The valid cases with different inputs, the smallest first.
    std::vector<const run::JudgedCase*> tests;
    /// Nothing if no description fits.
    std::optional<infer::Draft> draft;
    /// Whether drawn inputs are seldom valid, so that a search needs tests to start from.
    bool needs_tests = false;
    /// The cases that have answers, under the time limit that holds. It has a rule only if the package is trusted.
    run::JudgedSet judged;

    std::vector<ListedSolution> submissions;
    /// How the accepted submissions did on the tests.
    std::vector<run::Judgement> judgements;
    /// The accepted ones that compile, the best as a reference first.
    std::vector<std::string> references;
    /// Compares those references with each other. It is there only if the package is trusted.
    std::optional<Panel> panel;
    /// What inputs have shown so far.
    std::vector<Panel::Fault> faults;
    /// The references that were too slow to be tried on all those inputs.
    std::set<std::string> unfinished;
    std::set<std::string> unfinished_under_sanitizers;

    bool has_validator() const { return !validators.commands().empty(); }
    /// Adds to the faults, which may change the order of the references.
    void try_solutions_on(std::vector<std::string> inputs, const Task& task);
    /// Why a submission had better not be listed; empty if it may be.
    std::string objection_to(const std::string& file) const;

private:
    void describe_input(const ReadOptions& options, const Task& task);
    void judge_accepted(bool measures_time, const ReadOptions& options, const Task& task);
    void rank_references();
    /// Small tests, and valid inputs that are drawn.
    std::vector<std::string> trial_inputs();
    /// Adds promises about the answer to the draft, and drops the inputs that break them.
    void guess_about_answers(std::vector<std::string>& inputs);

    std::vector<std::string> uncompiled_;
};

}  // namespace tilesmith
