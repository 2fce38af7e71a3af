#pragma once

#include <string>

#include "tools/import/case_names.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {

/// A set that has no manifest.
struct ForeignSet : FoundCases {
    /// The judge's file that gave the title, the limits and the groups; empty if there is none.
    std::string settings_file;
    /// The rest of what that file says.
    JudgePackage package;
};

/// DMOJ keeps its cases in an archive beside init.yml.
void unfold_data_archives(FileTree& files);

/// Reads a judge's package by its own settings file, and any other set by the names of its files. The title, limits and
/// groups that it finds go into `head`, whose problem may be null. It warns of each setting that it cannot use, or
/// throws an InputError if the set is for judging.
ForeignSet read_foreign_set(const FileTree& tree, TestSet& head, const ReadOptions& options);

/// Says how many files the cases take, and warns of those that are left out.
void tell_of_files(const FileTree& tree, const ForeignSet& set, const ReadOptions& options);

}  // namespace tilesmith
