#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "solver/base/assets.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/export/checker_source.hpp"
#include "tools/export/cpp_standard.hpp"
#include "tools/export/format.hpp"
#include "tools/export/setter_programs.hpp"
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
            if (subtask.requires_samples) cases.insert(cases.begin(), package.samples.begin(), package.samples.end());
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

/// Adds its files too.
void add_dmoj_checker(YamlMap& yaml, Package& package) {
    static constexpr std::array<CppStandard, 4> standards{{{17, "CPP17"}, {20, "CPP20"}, {23, "CPP23"}, {14, "CPP14"}}};
    const custom::Checker checker = setter_checker(package.problem());
    std::string& source = package.files["checker.cpp"].text;
    yaml << "checker" << YAML::BeginMap;
    if (checker.file.empty()) {
        source = checker_source(package, Protocol::testlib);
        yaml.text("name", "bridged") << "args" << YAML::BeginMap;
        yaml.text("files", "checker.cpp").text("lang", "CPP17").text("type", "testlib");
    } else {
        source = custom::files_of(package.problem()).standalone(checker.file);
        package.files["adapter.py"].text = embedded_file("tools/export/assets/adapters/dmoj.py");
        yaml.text("name", "adapter.py") << "args" << YAML::BeginMap;
        yaml.text("file", "checker.cpp").text("lang", require_cpp_standard(package, checker.file, source, standards));
        yaml.text("style", std::string(checker.style_name()));
        if (!checker.arguments.empty()) yaml.texts("arguments", checker.arguments);
    }
    yaml << YAML::EndMap << YAML::EndMap;
}

std::string dmoj_init(Package& package) {
    YamlMap yaml;
    const auto add_cases = [&](const CaseList& cases, int points) {
        package.for_each_case(cases, [&](std::size_t index) {
            begin_dmoj_case(yaml, package.case_files[index]) << "points" << points << YAML::EndMap;
        });
    };
    if (needs_checker_for_lines(package)) add_dmoj_checker(yaml, package);
    yaml << "test_cases" << YAML::BeginSeq;
    if (package.total_points() == 0) {
        // A case worth nothing stops the judging when it fails. That suits samples, unless they are all there is.
        add_cases(package.samples, package.secret.empty() ? 1 : 0);
        add_cases(package.secret, 1);
    } else {
        add_dmoj_batches(yaml, package);
        add_cases(package.samples, 0);
    }
    return (yaml << YAML::EndSeq).finish();
}

std::string write_dmoj(Package& package) {
    package.add_cases(package.all_cases(), "", ".out");
    package.files["init.yml"] = dmoj_init(package);
    const Statement statement(package, Markup::markdown);
    package.files["statement.md"] =
        fmt::format("# {}\n\n{}", statement.title(), with_formula_marks(statement.in_full(), "~"));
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
