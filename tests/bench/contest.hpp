#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tilesmith::bench {

/// A problem folder, and solutions that its problem.json does not list.
struct Contest {
    std::filesystem::path folder;
    std::vector<std::filesystem::path> wrong;
    std::vector<std::filesystem::path> slow;
    /// The jury's inputs, each beside its ".ans". If there are any, only the solutions that they catch count.
    std::vector<std::filesystem::path> official;
};

/// Sorted; none if there is no such folder.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder, const std::string& extension = "");

/// Reports what default suites and 30 random cases catch, and what a suite costs with nothing compiled yet.
void compare_on(const std::vector<Contest>& contests, int seeds);

}  // namespace tilesmith::bench
