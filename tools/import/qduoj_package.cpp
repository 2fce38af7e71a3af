#include <nlohmann/json.hpp>

#include <fmt/format.h>
#include "solver/base/json.hpp"
#include "tools/import/judge_package.hpp"

namespace tilesmith {

std::optional<JudgePackage> read_qduoj_package(const PackageFiles& files) {
    if (files.under("testcase/").empty()) return std::nullopt;
    const Json problem = parse_json(files.text("problem.json"), "problem.json");
    JudgePackage package{.title = problem.at("title").get<std::string>(),
                         .time_ms = problem.at("time_limit").get<double>(),
                         .memory_mib = problem.at("memory_limit").get<double>()};
    for (const Json& sample : problem.value("samples", Json::array()))
        package.sample_texts.push_back(sample.at("input").get<std::string>());
    for (std::string stem; files.contains((stem = "testcase/" + std::to_string(package.cases.size() + 1)) + ".in");)
        package.cases.push_back({files.path(stem + ".in"), files.path(stem + ".out")});

    package.comparison.spacing = Comparison::Spacing::all;
    package.refuse_if(problem.contains("spj") && problem.at("spj").is_object(), "has a special judge");
    package.refuse_if(!problem.value("template", Json()).empty(), "wraps each solution in a template");
    if (problem.value("rule_type", "") == "OI") {
        package.aggregations[""] = run::Aggregation::sum;
        for (std::size_t index = 0; index < package.cases.size(); ++index)
            package.cases[index].marking.points = problem.at("test_case_score").at(index).at("score");
    }
    package.place_new_case = [count = std::ssize(package.cases)](int number,
                                                                 const std::string& /*group*/) -> NewCasePlace {
        return {fmt::format("testcase/{}.in", count + number), fmt::format("testcase/{}.out", count + number)};
    };
    return package;
}

}  // namespace tilesmith
