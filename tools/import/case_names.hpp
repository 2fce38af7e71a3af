#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/import/set_reader.hpp"

namespace tilesmith {

struct FoundCases {
    ListedCases cases;
    std::vector<std::string> stray_answers;
    /// Other files that look like part of a case.
    std::vector<std::string> left_out;
};

/// The paths of their inputs and answers.
std::vector<std::string_view> files_of_cases(const ListedCases& cases);

/// Pairs inputs with answers, in natural order, leaving out the files that are `taken`. Two files are a pair if their
/// paths differ only by a word for the input against a word for the answer. Where a word is unknown, the file that
/// reads as a board of the `problem` is the input; without a problem, one of the words must be known.
/// If nothing is taken and no file is named as an input, every file of boards is a case.
FoundCases find_cases(const FileTree& tree, std::vector<std::string_view> taken, const Problem* problem = nullptr);

}  // namespace tilesmith
