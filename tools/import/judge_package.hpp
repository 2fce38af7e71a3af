#pragma once

#include <yaml-cpp/yaml.h>

#include <optional>
#include <string>
#include <vector>

#include "solver/model/test_set.hpp"
#include "tools/import/file_tree.hpp"

// What a judge's package says of itself, in that judge's own settings file.

namespace tilesmith {

struct PackageCase {
    std::string input;
    std::string answer_file;
    bool sample = false;
    std::string group;
    std::string purpose;
};

/// Its paths are those of the FileTree.
struct JudgePackage {
    std::string title;
    std::optional<double> time_ms;
    std::optional<double> memory_mib;
    std::vector<Group> groups;
    /// A case that is in several groups is listed for each. Empty if the judge goes by the names of the files.
    std::vector<PackageCase> cases;
    /// The inputs that the statement shows.
    std::vector<std::string> sample_texts;
    /// The groups in which each case earns its own points.
    std::vector<std::string> groups_scored_by_case;
};

/// A settings file, and the files around it.
class PackageFiles {
public:
    PackageFiles(const FileTree& tree, const std::string& settings_file);

    /// The path in the tree of a file that is named from the settings file's folder.
    std::string path(const std::string& file) const;
    bool contains(const std::string& file) const { return tree_.contains(path(file)); }
    /// The files under a folder, named as `path` takes them.
    std::vector<std::string> under(const std::string& folder) const;
    /// Empty if there is no such file.
    std::string text(const std::string& file) const;
    /// A null node if there is no such file.
    YAML::Node yaml(const std::string& file) const;

private:
    const FileTree& tree_;
    std::string folder_;
};

/// The member of a map, or a null node if `map` is no map or lacks it.
YAML::Node member(const YAML::Node& map, const char* key);
/// Nothing unless the node is a number.
std::optional<double> number_of(const YAML::Node& node, double unit = 1);
/// Points or an id as a whole number from 0 to a million. Judges allow fractions of a point.
int whole_amount(std::optional<double> amount);

// Each returns nothing if the settings file turns out not to be that judge's, and throws if it is damaged.
std::optional<JudgePackage> read_cms_package(const PackageFiles& files);
std::optional<JudgePackage> read_dmoj_package(const PackageFiles& files);
std::optional<JudgePackage> read_hydro_package(const PackageFiles& files);
std::optional<JudgePackage> read_icpc_package(const PackageFiles& files);
std::optional<JudgePackage> read_polygon_package(const PackageFiles& files);
std::optional<JudgePackage> read_qduoj_package(const PackageFiles& files);

}  // namespace tilesmith
