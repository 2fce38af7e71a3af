#pragma once

#include <vector>

#include "solver/custom/problem_files.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith::custom {

/// All of a setter's problem that can be had without running any of its code: no solver, no faults and no examples.
/// Its `assets` are the files.
Problem described_problem(const ProblemFiles& files);

/// The problem with its solver and faults, which build and run the setter's programs when they are first used. Unless
/// the files are trusted, it has no validator and no faults, and its solver throws NeedsTrust. The same files give the
/// same object, which lives as long as the program.
const Problem& runnable_problem(const ProblemFiles& files, StopToken stop = {});

/// What all such problems have had to warn of since the last call, such as a check that could not be made.
std::vector<std::string> take_warnings();

/// Whether a problem is made of a problem.json and its files.
bool has_problem_files(const Problem& problem);
/// Those files.
ProblemFiles files_of(const Problem& problem);

/// The set's own, and else those of its problem's folder, whose reference is then the first solution. The statements
/// lack their comments, which are notes for the jury.
Materials materials_of(const TestSet& set);

/// One of the samples of such a problem. Throws an InputError if it is not valid.
std::vector<Instance> read_sample(const Problem& problem, const std::string& file);
/// All of them, solved.
std::vector<TestCase> read_samples(const Problem& problem);

}  // namespace tilesmith::custom
