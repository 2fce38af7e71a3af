#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <regex>

#include "solver/base/text.hpp"
#include "tools/import/file_roles.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {
namespace {

/// "1.5s" or "256m", where `units` gives the worth of each unit's first letter. A bare number is in the unit worth 1.
std::optional<double> hydro_amount(const YAML::Node& node, const std::map<char, double>& units) {
    const std::string text = lower_case(node.Scalar());
    const std::size_t unit = std::min(text.find_first_not_of("0123456789."), text.size());
    return number_of(YAML::Node(text.substr(0, unit)), units.contains(text[unit]) ? units.at(text[unit]) : 1);
}

/// The statement shows each in a block that opens with "```input1".
std::vector<std::string> hydro_samples(const std::string& statement) {
    std::vector<std::string> samples;
    for (std::size_t at = 0; (at = statement.find("```input", at)) != std::string::npos;) {
        const std::size_t start = std::min(statement.find('\n', at), statement.size());
        at = statement.find("```", start);
        samples.push_back(statement.substr(start, at - start));
    }
    return samples;
}

/// Where no cases are listed, Hydro takes "2-5.in" for a case of subtask 2. Nothing if no file is named so.
std::map<int, std::vector<PackageCase>> hydro_cases_by_name(const PackageFiles& files) {
    static const std::regex pattern(R"(([^/]*?(\d{1,4})[-_]\d+)\.in)");
    constexpr std::size_t longest_name = 255;  // The library matches by recursion.
    std::vector<std::string> names = files.under("");
    std::ranges::sort(names, naturally_before);
    std::map<int, std::vector<PackageCase>> subtasks;
    for (const std::string& name : names) {
        std::smatch parts;
        if (name.size() > longest_name || !std::regex_match(name, parts, pattern)) continue;
        const std::string answer = parts.str(1) + (files.contains(parts.str(1) + ".out") ? ".out" : ".ans");
        subtasks[std::stoi(parts.str(2))].push_back({files.path(name), files.path(answer)});
    }
    return subtasks;
}

std::vector<PackageCase> hydro_listed_cases(const YAML::Node& owner, const PackageFiles& files) {
    std::vector<PackageCase> cases;
    for (const YAML::Node& each : member(owner, "cases"))
        cases.push_back({files.path(member(each, "input").Scalar()), files.path(member(each, "output").Scalar())});
    return cases;
}

/// The subtasks that have no score share what is left of 100.
void share_hydro_points(std::vector<Group>& groups) {
    int left = 100;
    for (const Group& group : groups) left = std::max(left - group.points, 0);
    auto sharers = static_cast<int>(std::ranges::count(groups, 0, &Group::points));
    for (Group& group : groups) {
        if (group.points > 0) continue;
        group.points = left / sharers--;
        left -= group.points;
    }
}

void read_hydro_subtasks(const YAML::Node& config, const PackageFiles& files, JudgePackage& package) {
    std::map<int, YAML::Node> settings;
    std::map<int, std::vector<PackageCase>> cases;
    for (const YAML::Node& subtask : member(config, "subtasks")) {
        const int id = whole_amount(number_of(member(subtask, "id")).value_or(settings.size() + 1));
        settings.emplace(id, subtask);
        if (auto listed = hydro_listed_cases(subtask, files); !listed.empty()) cases[id] = std::move(listed);
    }
    if (cases.empty()) cases = hydro_cases_by_name(files);
    for (const auto& [id, listed] : cases) {
        Group& group = package.groups.emplace_back(
            Group{fmt::format("subtask{}", id), whole_amount(number_of(member(settings[id], "score")))});
        for (const YAML::Node& other : member(settings[id], "if")) group.depends.push_back("subtask" + other.Scalar());
        if (member(settings[id], "type").Scalar() == "sum") package.groups_scored_by_case.push_back(group.name);
        for (const PackageCase& each : listed) package.cases.emplace_back(each).group = group.name;
    }
    share_hydro_points(package.groups);
}

}  // namespace

std::optional<JudgePackage> read_hydro_package(const PackageFiles& files) {
    const YAML::Node config = files.yaml("config.yaml");
    constexpr double kibi = 1024;
    JudgePackage package{.title = member(files.yaml("../problem.yaml"), "title").Scalar(),
                         .time_ms = hydro_amount(member(config, "time"), {{'s', 1000}}),
                         .memory_mib = hydro_amount(member(config, "memory"), {{'k', 1 / kibi}, {'g', kibi}}),
                         .cases = hydro_listed_cases(config, files)};
    if (!package.time_ms && !package.memory_mib && package.cases.empty() && !member(config, "subtasks").IsSequence())
        return std::nullopt;
    for (const char* const name : {"problem", "problem_en", "problem_ko", "problem_zh"})
        std::ranges::move(hydro_samples(files.text(fmt::format("../{}.md", name))),
                          std::back_inserter(package.sample_texts));
    if (package.cases.empty()) read_hydro_subtasks(config, files, package);
    return package;
}

}  // namespace tilesmith
