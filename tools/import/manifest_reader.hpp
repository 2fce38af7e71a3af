#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "solver/model/test_set.hpp"
#include "tools/import/file_tree.hpp"
#include "tools/import/listed_case.hpp"

namespace tilesmith {

/// What an exported set says of itself. Its paths are those of the FileTree.
struct Manifest {
    std::string name;
    std::string format;
    TestSet head;
    ListedCases cases;
    std::vector<std::string> other_files;  ///< The rest of what the export wrote.
};

/// The manifest at the top of the tree or in its folders; nothing if there is none of ours.
/// A problem folder that the `options` name takes the place of the one that it carries.
/// Throws an InputError if it is damaged, or if the tree holds several sets.
std::optional<Manifest> read_manifest(const FileTree& tree, const ReadOptions& options = {});

bool has_manifest(const FileTree& tree);

/// The problem of an exported folder or zip, under its rules; null for any other path. It can run only if it is
/// trusted.
const Problem* problem_of_package(const std::filesystem::path& path, bool is_trusted);

}  // namespace tilesmith
