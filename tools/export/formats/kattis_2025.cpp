#include <fmt/format.h>

#include <numeric>

#include "tools/export/checker_source.hpp"
#include "tools/export/formats/icpc.hpp"
#include "tools/export/yaml_map.hpp"

namespace tilesmith {
namespace {

std::string kattis_2025_settings(const Package& package) {
    YamlMap yaml;
    yaml.text("problem_format_version", "2025-09");
    yaml << "type" << (package.total_points() > 0 ? "scoring" : "pass-fail") << "name" << YAML::BeginMap;
    yaml.text(package.language, package.set.title) << YAML::EndMap;
    yaml.text("uuid", icpc_uuid(package));
    add_icpc_credit(yaml, package);
    yaml << "limits" << YAML::BeginMap << "time_limit" << package.seconds();
    // The limit must be a multiple of the resolution, which is one second unless given.
    if (const int step = std::gcd(package.set.limits.time_ms, 1000); step < 1000)
        yaml << "time_resolution" << fmt::format("{:g}", step / 1000.0);
    yaml << "memory" << package.set.limits.memory_mib << YAML::EndMap;
    return yaml.finish();
}

void add_test_group(Package& package, const std::string& folder, const Subtask& subtask = {}) {
    const std::string& label = subtask.label;
    const bool is_scored = package.total_points() > 0 && folder.starts_with("data/secret/");
    YamlMap yaml;
    if (is_scored)
        yaml << "max_score" << subtask.group.points << "score_aggregation" << (label.empty() ? "sum" : "pass-fail");
    if (is_scored && (subtask.requires_samples || !subtask.required.empty())) {
        yaml << "require_pass" << YAML::Flow << YAML::BeginSeq;
        if (subtask.requires_samples) yaml << "sample";
        for (const std::size_t earlier : subtask.required) yaml << "secret/" + icpc_subtask_name(package, earlier);
        yaml << YAML::EndSeq;
    }
    if (!label.empty())
        yaml << "input_validator_args" << YAML::Flow << YAML::BeginSeq << "--group" << YAML::DoubleQuoted << label
             << YAML::EndSeq;
    yaml.texts("output_validator_args", icpc_comparison(package.problem()));
    package.files[folder + "test_group.yaml"] = yaml.finish();
}

std::string write_kattis_2025(Package& package) {
    add_icpc_files(package, IcpcVersion::of_2025);
    package.files["problem.yaml"] = kattis_2025_settings(package);
    package.files[fmt::format("statement/problem.{}.tex", package.language)] = icpc_statement(package);
    if (has_checker(package.problem())) {
        package.files[checker_name(package.problem(), "output_validator/checker")] =
            checker_source(package, Protocol::kattis);
        // Without case_sensitive here, BAPCtools expects the checker to take an answer in lower case.
        add_test_group(package, "data/valid_output/");
    }
    if (!package.samples.empty()) add_test_group(package, "data/sample/");
    add_test_group(package, "data/secret/", {{.points = package.total_points()}});
    for (std::size_t index = 0; index < package.subtasks.size(); ++index)
        add_test_group(package, icpc_subtask_folder(package, index), package.subtasks[index]);
    if (package.total_points() > 0)
        package.warn("BAPCtools reads no problem that has points; for it, give every group 0 points");
    return "it is ready for tools and judges that read the 2025-09 format (Kattis itself takes --to kattis)";
}

}  // namespace

Format kattis_2025_format() {
    return {.name = "kattis-2025",
            .names = icpc_names,
            .zip_has_folder = true,
            .holds_solutions = true,
            .checker_languages = {".cpp", ".py"},
            .write = write_kattis_2025};
}

}  // namespace tilesmith
