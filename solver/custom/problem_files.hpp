#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "solver/base/assets.hpp"
#include "solver/custom/description.hpp"
#include "solver/run/program_source.hpp"

namespace tilesmith::custom {

/// All that makes up a setter's problem, wherever it came from: a folder, a catalog or a package.
struct ProblemFiles {
    std::string name;
    /// problem.json and every file that it leads to, by their paths from its folder.
    Files files;
    /// What messages put before those paths, such as "chains/".
    std::string place;
    /// Whether the user has named the folder, or has allowed the code of a catalog or a package to run.
    bool is_trusted = true;
    /// The fingerprint under which a catalog knows them. If it is empty, they go by their own.
    std::string version;

    Description description() const;
    /// Throws an InputError if the file is not there.
    const std::string& at(const std::string& file) const;
    /// One of the programs, with its siblings.
    run::ProgramSource program(const std::string& file) const;
    /// The same as a single file: those stand in it.
    std::string standalone(const std::string& file) const;
    WrittenStatement statement(const std::string& file) const;
    /// The file beside a sample that states its answer, if there is one.
    std::optional<std::string> answer_file_of(const std::string& sample) const;
};

/// Reads a problem.json, given as its path or its folder's, and the files that it names. Nothing is run.
ProblemFiles read_problem_folder(const std::filesystem::path& path);

// These read one file as a problem folder's is read. `file` is a path from `folder`, and `named_by` is what an error
// blames if there is no such file.

/// With its pictures.
WrittenStatement read_statement(const std::filesystem::path& folder, const std::string& file,
                                const std::string& named_by);
/// As a single file, with its siblings in it.
std::string read_standalone(const std::filesystem::path& folder, const std::string& file, const std::string& named_by);

}  // namespace tilesmith::custom
