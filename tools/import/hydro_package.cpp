#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <regex>
#include <set>
#include <tuple>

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

/// Where no cases are listed, Hydro takes "2-5.in" for a case of subtask 2, and "5.in" for one of subtask 1 whose cases
/// each have their own points.
std::map<int, YAML::Node> hydro_subtasks_by_name(const PackageFiles& files) {
    static const std::regex pattern(R"(([^/]*?(?:(\d{1,4})[-_])?\d+)\.(in|txt))");
    constexpr std::size_t longest_name = 255;  // The library matches by recursion.
    std::vector<std::string> names = files.under("");
    std::ranges::sort(names, naturally_before);
    std::map<int, YAML::Node> subtasks;
    for (const std::string& name : names) {
        std::smatch parts;
        if (name.size() > longest_name || !std::regex_match(name, parts, pattern)) continue;
        std::string answer;
        const std::string renamed = boost::replace_all_copy(parts.str(1), "input", "output");
        for (const std::string& each :
             {parts.str(1) + ".out", renamed + ".out", parts.str(1) + ".ans", renamed + ".ans", renamed + ".txt"})
            if (answer.empty() && each != name && files.contains(each)) answer = each;
        if (answer.empty() && parts[3] == "txt") continue;
        YAML::Node test;
        test["input"] = name;
        test["output"] = answer;
        YAML::Node& subtask = subtasks[parts[2].matched ? std::stoi(parts.str(2)) : 1];
        subtask["type"] = parts[2].matched ? "min" : "sum";
        subtask["cases"].push_back(test);
    }
    return subtasks;
}

std::map<int, YAML::Node> hydro_subtasks(const YAML::Node& config, const PackageFiles& files) {
    std::map<int, YAML::Node> subtasks;
    if (const YAML::Node cases = member(config, "cases"); cases.size() > 0) {
        subtasks[1]["type"] = "sum";
        subtasks[1]["cases"] = cases;
        if (const auto each = number_of(member(config, "score"), static_cast<double>(cases.size())))
            subtasks[1]["score"] = *each;
        return subtasks;
    }
    for (const YAML::Node& subtask : member(config, "subtasks"))
        subtasks.emplace(whole_amount(number_of(member(subtask, "id")).value_or(subtasks.size() + 1)), subtask);
    if (std::ranges::any_of(subtasks, [](const auto& each) { return member(each.second, "cases").size() > 0; }))
        return subtasks;
    for (const auto& [id, found] : hydro_subtasks_by_name(files))
        subtasks.emplace(id, found).first->second["cases"] = found["cases"];
    return subtasks;
}

/// The score of each. Those that have none share what is left of the total, and the last ones get the remainder.
std::vector<double> hydro_scores(const std::vector<YAML::Node>& parts, double total) {
    std::vector<double> scores;
    for (const YAML::Node& part : parts) total -= scores.emplace_back(number_of(member(part, "score")).value_or(0));
    auto sharers = static_cast<double>(std::ranges::count(scores, 0));
    for (double& score : scores) {
        if (score != 0) continue;
        score = std::floor(std::max(total, 0.0) / sharers--);
        total -= score;
    }
    return scores;
}

std::optional<double> hydro_time(const YAML::Node& owner) {
    return hydro_amount(member(owner, "time"), {{'s', 1000}});
}

std::optional<double> hydro_memory(const YAML::Node& owner) {
    constexpr double kibi = 1024;
    return hydro_amount(member(owner, "memory"), {{'k', 1 / kibi}, {'g', kibi}});
}

void read_hydro_cases(const YAML::Node& config, const PackageFiles& files, JudgePackage& package) {
    const std::map<int, YAML::Node> subtasks = hydro_subtasks(config, files);
    std::vector<YAML::Node> parts;
    parts.reserve(subtasks.size());
    for (const auto& [id, subtask] : subtasks) parts.push_back(subtask);
    const std::vector<double> scores = hydro_scores(parts, 100);
    std::set<std::pair<double, double>> limits;
    for (const auto& [id, subtask] : subtasks) {
        const double score = scores[package.groups.size()];
        Group& group = package.groups.emplace_back(Group{fmt::format("subtask{}", id), whole_amount(score)});
        for (const YAML::Node& other : member(subtask, "if")) group.depends.push_back("subtask" + other.Scalar());
        const std::string type = member(subtask, "type").Scalar();
        using enum run::Aggregation;
        package.aggregations[group.name] = type == "sum" ? sum : type == "max" ? greatest : least;

        const auto cases = member(subtask, "cases").as<std::vector<YAML::Node>>(std::vector<YAML::Node>{});
        const std::vector<double> shares = hydro_scores(cases, score);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            const YAML::Node& each = cases[index];
            const double points = type == "sum" ? shares[index] : number_of(member(each, "score")).value_or(score);
            package.cases.push_back({files.path(member(each, "input").Scalar()),
                                     files.path(member(each, "output").Scalar()),
                                     false,
                                     group.name,
                                     "",
                                     {points}});
            limits.emplace(hydro_time(each).value_or(hydro_time(subtask).value_or(*package.time_ms)),
                           hydro_memory(each).value_or(hydro_memory(subtask).value_or(*package.memory_mib)));
        }
    }
    if (!limits.empty()) std::tie(package.time_ms, package.memory_mib) = *limits.rbegin();
    if (limits.size() > 1) package.varying_limits.emplace_back("has other limits from case to case");
    if (!member(config, "time_limit_rate").IsNull())
        package.varying_limits.emplace_back("has other limits for some languages");
}

void read_hydro_programs(const YAML::Node& config, const PackageFiles& files, JudgePackage& package) {
    const auto file_of = [&](const char* key) {
        const YAML::Node node = member(config, key);
        return (node.IsMap() ? member(node, "file") : node).Scalar();
    };
    const std::string type = member(config, "type").Scalar();
    package.refuse_if(!type.empty() && type != "default",
                      type == "interactive" ? "is interactive" : "is of the type " + type);
    package.refuse_if(number_of(member(config, "multi_pass")) > 1, "is multi-pass");
    package.refuse_if(member(config, "user_extra_files").size() > 0, "adds files to each submission");
    if (const std::string name = file_of("filename"); !name.empty()) package.io = {name + ".in", name + ".out"};

    const std::string checker = member(config, "checker_type").Scalar();
    if (checker == "testlib" || checker == "kattis") {
        using enum custom::Checker::Style;
        package.checker = {files.path(file_of("checker")), checker == "kattis" ? kattis : testlib};
        package.refuse_if(!files.contains(file_of("checker")), "lacks its checker, " + file_of("checker"));
    } else if (checker == "strict") {
        package.comparison = {Comparison::Spacing::all, Comparison::Ending::but_last_line_break};
    } else {
        package.comparison.spacing = Comparison::Spacing::all_but_line_ends;
        package.refuse_if(!checker.empty() && checker != "default", "has a checker of the type " + checker);
    }
    if (!file_of("validator").empty()) package.validators.push_back(files.path(file_of("validator")));
    for (const std::string& file : files.under("../std/")) package.submissions.push_back({files.path(file), "AC"});
}

}  // namespace

std::optional<JudgePackage> read_hydro_package(const PackageFiles& files) {
    const YAML::Node config = files.yaml("config.yaml");
    const auto is_set = [&](const char* key) { return !member(config, key).IsNull(); };
    if (std::ranges::none_of(std::array{"time", "memory", "cases", "subtasks", "checker_type", "interactor"}, is_set) &&
        !files.contains("../problem.yaml"))
        return std::nullopt;
    JudgePackage package{.title = member(files.yaml("../problem.yaml"), "title").Scalar(),
                         .time_ms = hydro_time(config).value_or(1000),
                         .memory_mib = hydro_memory(config).value_or(256)};
    for (const char* const name : {"problem", "problem_en", "problem_ko", "problem_zh"})
        std::ranges::move(hydro_samples(files.text(fmt::format("../{}.md", name))),
                          std::back_inserter(package.sample_texts));
    read_hydro_cases(config, files, package);
    if (package.cases.empty() && !files.contains("config.yaml")) return std::nullopt;
    read_hydro_programs(config, files, package);
    package.how_to_add_cases = "list them in config.yaml";
    return package;
}

}  // namespace tilesmith
