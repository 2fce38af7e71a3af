#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "solver/custom/problem_files.hpp"
#include "tools/import/foreign_set.hpp"

namespace tilesmith {

/// Somebody's package, or a plain folder of cases, with its inputs and answers as they are.
class ContestPackage {
public:
    /// Throws an InputError if it has a setting that tilesmith cannot honour. Nothing is run.
    ContestPackage(FileTree tree, ReadOptions options);

    /// In a folder that no judge's file describes, takes each source file for what its name says.
    void take_loose_programs();
    /// One of the user's own, as the first accepted submission.
    void add_solution(const std::string& path);

    const FileTree& tree() const { return tree_; }
    const std::string& title() const { return head_.title; }
    /// Whether a judge's file describes it.
    bool has_settings() const { return !found_.settings_file.empty(); }
    /// The folder of that file in the tree, with its slash.
    std::string settings_folder() const { return found_.settings_file.substr(0, found_.settings_file.rfind('/') + 1); }
    const JudgePackage& settings() const { return found_.package; }
    bool is_trusted() const { return is_trusted_; }

    /// Its cases under its limits, without a rule. One that has no answer file has an empty answer.
    const run::JudgedSet& cases() const { return cases_; }
    /// What the package says of each of those.
    const ListedCases& listed() const { return found_.cases; }

    /// The cases with the package's own rule. Throws an InputError if an input or an answer is missing, or if the rule
    /// is a program that is not trusted.
    run::JudgedSet set_to_judge(StopToken stop) const;
    /// It builds the checker when it is first used.
    run::Rule rule(StopToken stop) const;

    /// With its siblings. Throws an InputError if it is no program that tilesmith can run.
    run::ProgramSource program(const std::string& file) const;
    /// Some programs with their siblings, by their paths in the tree.
    custom::ProblemFiles files_of(const std::vector<std::string>& programs) const;

private:
    void read_case(const ListedCase& listed, std::string name, const ReadOptions& options);

    FileTree tree_;
    bool is_trusted_;
    TestSet head_;
    ForeignSet found_;
    run::JudgedSet cases_;
    std::map<std::string, run::ProgramSource> added_solutions_;
    /// By a hash of the input and the answer.
    std::map<std::uint64_t, std::shared_ptr<const std::string>> inputs_;
};

/// "1" for 1.in, but "sample/1" where another folder has a 1.in too, and "t.in.1" beside t.in.2.
std::vector<std::string> distinct_names(const ListedCases& cases);

}  // namespace tilesmith
