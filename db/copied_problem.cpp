#include "db/copied_problem.hpp"

#include "solver/base/error.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/fingerprint.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith::db {
namespace {

Problem problem_without_programs(custom::ProblemFiles files, StopToken stop) {
    const Files own = files.files;
    const custom::Description description = files.description();
    // Only the checker is ever built, so an empty file can stand in for the reference.
    files.files[description.solution];
    const Problem& stand_in = custom::runnable_problem(files, stop);
    Problem problem = custom::described_problem(files);
    problem.assets = own;
    problem.lacks_programs = true;
    const NeedsTrust refusal(problem, "this");
    problem.solver = {.solve = [refusal](std::span<Record> /*records*/) { throw NeedsTrust(refusal); },
                      .answer_file = [refusal](FileView /*file*/) -> std::string { throw NeedsTrust(refusal); },
                      .check = stand_in.solver.check,
                      .play = [refusal](const Instance& /*instance*/) -> Play { throw NeedsTrust(refusal); },
                      .prepare = [refusal](const Task& /*task*/) { throw NeedsTrust(refusal); }};
    return problem;
}

}  // namespace

Problem copied_problem(custom::ProblemFiles files, const std::string& fingerprint, StopToken stop) {
    // It becomes part of the names of tables.
    if (fingerprint.size() != Hash().text().size() ||
        fingerprint.find_first_not_of("0123456789abcdef") != std::string::npos)
        throw InputError("'{}' is no fingerprint of the problem {}", excerpt(fingerprint), files.name);
    files.version = fingerprint;
    Problem problem = files.files.contains(files.description().solution) ? custom::runnable_problem(files, stop)
                                                                         : problem_without_programs(files, stop);
    problem.assets_place = files.place;
    problem.is_copy = true;
    return problem;
}

Files completed_files(const Problem& lacking, const Problem& whole) {
    custom::ProblemFiles files = custom::files_of(lacking);
    // These two were rewritten to do without the other programs.
    files.files.erase(files.description().checker.file);
    files.files.erase(std::string(custom::description_file));
    files.files.insert(whole.assets.begin(), whole.assets.end());
    return custom::fingerprint_of(files) == custom::fingerprint_of(custom::files_of(whole)) ? files.files
                                                                                            : whole.assets;
}

}  // namespace tilesmith::db
