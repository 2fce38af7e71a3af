#include <fmt/format.h>

#include "tools/import/judge_package.hpp"

namespace tilesmith {

std::optional<JudgePackage> read_dmoj_package(const PackageFiles& files) {
    const YAML::Node settings = files.yaml("init.yml");
    const std::string archive = member(settings, "archive").Scalar();
    JudgePackage package;
    const auto add = [&](const YAML::Node& test, bool sample, const std::string& group) {
        const auto path_of = [&](const char* key) {
            return files.path((archive.empty() ? "" : archive + '/') + member(test, key).Scalar());
        };
        package.cases.push_back({path_of("in"), path_of("out"), sample, group});
    };
    const YAML::Node tests = member(settings, "test_cases");
    // Without a list, DMOJ goes by the names of the files.
    if (!tests.IsSequence()) return package;
    for (const YAML::Node& test : tests) {
        const auto own_points = number_of(member(test, "points"));
        const double points = own_points.value_or(number_of(member(settings, "points")).value_or(1));
        if (!member(test, "batched").IsSequence()) {
            add(test, points == 0, "");
            continue;
        }
        Group& group =
            package.groups.emplace_back(Group{fmt::format("batch{}", package.groups.size() + 1), whole_amount(points)});
        for (const YAML::Node& number : member(test, "dependencies"))
            group.depends.push_back("batch" + number.Scalar());
        for (const YAML::Node& inner : test["batched"]) add(inner, false, group.name);
    }
    return package;
}

}  // namespace tilesmith
