#pragma once

#include <yaml-cpp/yaml.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "solver/custom/description.hpp"
#include "solver/model/test_set.hpp"
#include "solver/run/judged_set.hpp"
#include "tools/import/file_tree.hpp"
#include "tools/import/listed_case.hpp"

// What a judge's package says of itself, in that judge's own settings file.

namespace tilesmith {

/// Where a further case belongs, by paths from the package's folder.
struct NewCasePlace {
    std::string input;
    std::string answer;
    std::string purpose;  ///< Empty if the judge has no file for it.
};

/// Its paths are those of the FileTree.
struct JudgePackage {
    std::string title;
    std::optional<double> time_ms;
    std::optional<double> memory_mib;
    /// Where the judge derives the time limit: how many times the slowest accepted run it is.
    std::optional<double> time_multiplier;
    std::vector<Group> groups;
    /// A case that is in several groups is listed for each. Empty if the judge goes by the names of the files.
    ListedCases cases;
    /// The inputs that the statement shows.
    std::vector<std::string> sample_texts;
    std::map<std::string, run::Aggregation> aggregations;

    Comparison comparison;
    custom::Checker checker;
    run::IoFiles io;
    std::vector<std::string> validators;
    /// Those that take their input in a way or a language that tilesmith does not know.
    std::vector<std::string> unusable_validators;
    /// Whether its programs never see a CR or a last line without its end, on Windows or because the judge mends them.
    bool has_plain_lines = false;
    /// Without their sources. The jury's main solution is first, if it names one.
    std::vector<ListedSolution> submissions;

    /// What tilesmith cannot honour. Each completes "the package ".
    std::vector<std::string> obstacles;
    /// The same for limits that vary, which no longer matter once the user gives a time limit.
    std::vector<std::string> varying_limits;

    /// About what the package leaves unclear.
    std::vector<std::string> warnings;
    /// What to say if it lists inputs that it lacks.
    std::string missing_inputs;

    /// For the further case with this number, counted from 1, in a group.
    std::function<NewCasePlace(int number, const std::string& group)> place_new_case;
    /// What the setter has to do for the judge to use such cases, besides copying them in. It may be empty.
    std::string how_to_add_cases;

    void refuse_if(bool is_so, const std::string& obstacle);
    /// Where there are no points, a sample must pass like any other case.
    void require_samples();
};

/// A settings file, and the files around it.
class PackageFiles {
public:
    PackageFiles(const FileTree& tree, const std::string& settings_file);

    /// The path in the tree of a file that is named from the settings file's folder.
    std::string path(const std::string& file) const;
    bool contains(const std::string& file) const { return tree_.contains(path(file)) || tree_.has_hidden(path(file)); }
    /// The files under a folder, named as `path` takes them.
    std::vector<std::string> under(const std::string& folder) const;
    /// The links there that lead to no file. One that leads to a folder ends in '/'.
    std::vector<std::string> links_under(const std::string& folder) const;
    /// Empty if there is no such file.
    std::string text(const std::string& file) const { return text_at(path(file)); }
    /// The same by a path in the tree.
    std::string text_at(const std::string& path) const;
    /// A null node if there is no such file.
    YAML::Node yaml(const std::string& file) const;

private:
    const FileTree& tree_;
    std::string folder_;
};

/// The member of a map, or a null node if `map` is no map or lacks it.
YAML::Node member(const YAML::Node& map, const char* key);
/// The items of a list, or the words of a text.
run::Words words_in(const YAML::Node& node);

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
