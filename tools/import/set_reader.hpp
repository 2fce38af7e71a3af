#pragma once

#include <string>
#include <vector>

#include "solver/model/test_set.hpp"
#include "tools/import/boards/input_files.hpp"
#include "tools/import/boards/reader.hpp"
#include "tools/import/file_tree.hpp"
#include "tools/import/judge_package.hpp"

// Test sets in a folder or a zip: ours in any format, by their manifest, and other people's, by their judge's
// settings or their files' names.

namespace tilesmith {

/// What to say of an answer file that no case owns.
inline std::string describe_stray_answer(const FileTree& tree, const std::string& file) {
    return tree.full_name(file) + " is an answer with no input";
}

struct SetListing {
    /// The game in `options` may be null, in which case the set must have a manifest. Throws an InputError for a set
    /// with no cases, and for a manifest that contradicts the `options`.
    SetListing(FileTree tree, const ReadOptions& options);

    FileTree files;
    /// Whether a manifest or a judge's own file gave the title, the limits and the groups.
    bool has_settings = false;
    bool holds_judge_text = true;  ///< As opposed to a function's arguments.
    TestSet head;                  ///< Without its cases.
    ListedCases cases;
    /// The rest of what a judge's file says.
    JudgePackage package;
    /// Answer files that no case owns.
    std::vector<std::string> stray_answers;
    /// Told of text in a case that is passed over.
    std::function<void(const std::string&)> warn;

    /// Hands over the board of a case, with its stated answer. Other people's files may hold several.
    void read_case(const ListedCase& listed, const BoardSink& sink) const;
    /// Gives a case's boards the answers in its answer file.
    void add_answers(const ListedCase& listed, std::vector<InputBoard>& boards) const;

    // The cases of a problem folder are whole files, and each has one answer of any number of lines.

    /// One input file, or as many as a file of JSON records stands for, with any stated answer.
    std::vector<InputFile> read_files(const ListedCase& listed) const;
    /// Where the problem's code may not be run, it takes what the package states. It does not check the answer.
    TestCase solve_file(const ListedCase& listed, const InputFile& file) const;
};

}  // namespace tilesmith
