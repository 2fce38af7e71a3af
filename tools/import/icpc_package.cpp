#include <algorithm>

#include "solver/base/text.hpp"
#include "tools/import/boards/words.hpp"
#include "tools/import/file_roles.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {
namespace {

void read_domjudge_settings(const std::string& ini, JudgePackage& package) {
    for (const std::string_view line : split_lines(ini)) {
        const std::size_t sign = line.find('=');
        if (sign == std::string_view::npos) continue;
        const std::string_view key = trimmed(line.substr(0, sign));
        const std::string value(input::stripped(line.substr(sign + 1), " \t\"'"));
        if (key == "name" && package.title.empty()) package.title = value;
        if (key == "timelimit" && !package.time_ms) package.time_ms = number_of(YAML::Node(value), 1000);
    }
}

/// Nothing if the folder only sorts the cases, and has no settings of its own.
std::optional<Group> read_icpc_group(const PackageFiles& files, const std::string& name, JudgePackage& package) {
    const std::string folder = "data/secret/" + name;
    const bool is_legacy = files.contains(folder + "/testdata.yaml");
    if (!is_legacy && !files.contains(folder + "/test_group.yaml")) return std::nullopt;
    const YAML::Node settings = files.yaml(folder + (is_legacy ? "/testdata.yaml" : "/test_group.yaml"));
    const std::string range = member(settings, "range").Scalar();
    const auto top_of_range = number_of(YAML::Node(range.substr(range.rfind(' ') + 1)));
    Group group{name, whole_amount(!is_legacy     ? number_of(member(settings, "max_score"))
                                   : top_of_range ? top_of_range
                                                  : number_of(member(settings, "accept_score")))};
    const YAML::Node required = member(settings, "require_pass");
    for (const std::string& path : required.IsScalar()
                                       ? std::vector{required.Scalar()}
                                       : required.as<std::vector<std::string>>(std::vector<std::string>{}))
        group.depends.push_back(path.substr(path.rfind('/') + 1));
    const std::string scoring = member(settings, is_legacy ? "grader_flags" : "score_aggregation").Scalar();
    if (scoring.find("sum") != std::string::npos) package.groups_scored_by_case.push_back(name);
    return group;
}

void read_icpc_cases(const PackageFiles& files, const std::string& folder, JudgePackage& package) {
    const bool is_sample = folder == "data/sample/";
    std::vector<std::string> names = files.under(folder);
    std::ranges::sort(names, naturally_before);
    for (const std::string& name : names) {
        if (!name.ends_with(".in")) continue;
        const std::string stem = name.substr(0, name.rfind('.'));
        const std::string purpose = files.contains(stem + ".desc")
                                        ? files.text(stem + ".desc")
                                        : member(files.yaml(stem + ".yaml"), "description").Scalar();
        PackageCase& added = package.cases.emplace_back(
            PackageCase{files.path(name), files.path(stem + (files.contains(stem + ".ans") ? ".ans" : ".out")),
                        is_sample, "", std::string(trimmed(purpose))});
        const std::size_t slash = name.find('/', folder.size());
        if (is_sample || slash == std::string::npos) continue;
        const std::string group = name.substr(folder.size(), slash - folder.size());
        if (std::ranges::count(package.groups, group, &Group::name) == 0)
            if (auto read = read_icpc_group(files, group, package)) package.groups.push_back(std::move(*read));
        if (std::ranges::count(package.groups, group, &Group::name) > 0) added.group = group;
    }
}

}  // namespace

std::optional<JudgePackage> read_icpc_package(const PackageFiles& files) {
    if (files.under("data/sample/").empty() && files.under("data/secret/").empty()) return std::nullopt;
    const YAML::Node settings = files.yaml("problem.yaml");
    const YAML::Node name = member(settings, "name");
    JudgePackage package{.title = name.Scalar(),
                         .time_ms = number_of(member(member(settings, "limits"), "time_limit"), 1000),
                         .memory_mib = number_of(member(member(settings, "limits"), "memory"))};
    if (name.IsMap() && name.size() > 0) package.title = (name["en"] ? name["en"] : name.begin()->second).Scalar();
    read_domjudge_settings(files.text("domjudge-problem.ini"), package);
    for (const char* const folder : {"data/sample/", "data/secret/"}) read_icpc_cases(files, folder, package);
    return package;
}

}  // namespace tilesmith
