#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tools/export/format.hpp"
#include "tools/export/programs.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/yaml_map.hpp"

namespace tilesmith {
namespace {

YamlMap& begin_dmoj_case(YamlMap& yaml, const CaseFiles& files) {
    return yaml << YAML::Flow << YAML::BeginMap << "in" << files.input << "out" << files.answer;
}

/// Batches that are worth nothing come last, because a failure in one ends the judging. A batch can depend only on
/// earlier ones, so it repeats the cases of any others that it requires.
void add_dmoj_batches(YamlMap& yaml, const Package& package) {
    std::map<std::size_t, std::size_t> batch_numbers;
    for (const bool has_points : {true, false}) {
        for (std::size_t place = 0; place < package.subtasks.size(); ++place) {
            const Subtask& subtask = package.subtasks[place];
            if ((subtask.group.points > 0) != has_points) continue;
            std::vector<std::size_t> dependencies;
            CaseList cases = subtask.cases;
            for (const std::size_t earlier : subtask.required) {
                if (batch_numbers.contains(earlier))
                    dependencies.push_back(batch_numbers.at(earlier));
                else
                    std::ranges::copy(package.subtasks[earlier].cases, std::back_inserter(cases));
            }
            batch_numbers.emplace(place, batch_numbers.size() + 1);
            yaml << YAML::BeginMap << "points" << subtask.group.points;
            if (!dependencies.empty()) yaml << "dependencies" << YAML::Flow << dependencies;
            yaml << "batched" << YAML::BeginSeq;
            package.for_each_case(
                cases, [&](std::size_t index) { begin_dmoj_case(yaml, package.case_files[index]) << YAML::EndMap; });
            yaml << YAML::EndSeq << YAML::EndMap;
        }
    }
}

std::string dmoj_init(const Package& package) {
    YamlMap yaml;
    const auto add_cases = [&](const CaseList& cases, int points) {
        package.for_each_case(cases, [&](std::size_t index) {
            begin_dmoj_case(yaml, package.case_files[index]) << "points" << points << YAML::EndMap;
        });
    };
    if (has_checker(package.problem()))
        yaml << "checker" << YAML::BeginMap << "name"
             << "bridged"
             << "args" << YAML::BeginMap << "files"
             << "checker.cpp"
             << "lang"
             << "CPP17"
             << "type"
             << "testlib" << YAML::EndMap << YAML::EndMap;
    // A case worth nothing stops the judging when it fails. That suits samples, unless they are all there is, or a
    // solution meant for the first groups may fail them.
    const int sample_points = package.secret.empty() ? 1 : 0;
    yaml << "test_cases" << YAML::BeginSeq;
    if (package.total_points() == 0) {
        add_cases(package.samples, sample_points);
        add_cases(package.secret, 1);
    } else {
        add_dmoj_batches(yaml, package);
        add_cases(package.samples, sample_points);
    }
    return (yaml << YAML::EndSeq).finish();
}

std::string write_dmoj(Package& package) {
    package.add_cases(package.all_cases(), "", ".out");
    package.files["init.yml"] = dmoj_init(package);
    const Statement statement(package, Markup::markdown);
    package.files["statement.md"] =
        fmt::format("# {}\n\n{}", statement.title(), with_formula_marks(statement.in_full(), "~"));
    if (has_checker(package.problem()))
        package.files["checker.cpp"] = checker_source(package.problem(), Protocol::testlib);
    return fmt::format(
        "it goes among DMOJ's problem folders, under the problem's code; the site takes the title, statement.md and "
        "the limits ({} s, {} KiB) by hand",
        package.seconds(), package.set.limits.memory_mib * 1024);
}

}  // namespace

Format dmoj_format() {
    return {.name = "dmoj", .write = write_dmoj};
}

}  // namespace tilesmith
