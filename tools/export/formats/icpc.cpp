#include "tools/export/formats/icpc.hpp"

#include <fmt/ranges.h>
#include <xxhash.h>

#include <algorithm>

#include "solver/base/error.hpp"
#include "tools/export/checker_source.hpp"
#include "tools/export/setter_programs.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/yaml_map.hpp"

namespace tilesmith {
namespace {

using run::Verdict;

std::string_view icpc_verdict_folder(Verdict verdict) {
    if (verdict == Verdict::accepted) return "accepted";
    if (verdict == Verdict::wrong_answer || verdict == Verdict::output_limit) return "wrong_answer";
    return verdict == Verdict::time_limit ? "time_limit_exceeded" : "run_time_error";
}

/// Kattis gives no points after a failed sample. That is wrong for a group whose constraints a sample breaks, so then
/// the samples are ignored, and count through their copies in the subtasks that require them.
bool kattis_ignores_samples(const Package& package, IcpcVersion version) {
    const auto is_easier = [&](const Subtask& each) { return each.group.points > 0 && !package.samples_keep_to(each); };
    return version == IcpcVersion::legacy && std::ranges::any_of(package.subtasks, is_easier);
}

/// A scored problem accepts in part whatever passes a group, and the samples if they count.
std::string_view legacy_submission_folder(const Package& package, const Submission& submission, IcpcVersion version) {
    if (package.total_points() == 0) return icpc_verdict_folder(submission.verdict_on(package.judging_order()));
    const Verdict on_samples = submission.verdict_on(package.samples);
    if (on_samples != Verdict::accepted && !kattis_ignores_samples(package, version))
        return icpc_verdict_folder(on_samples);
    std::vector<Verdict> failures;
    for (const Subtask& subtask : package.subtasks)
        failures.push_back(submission.verdict_on(package.cases_to_pass(subtask)));
    const bool passes_some = std::erase(failures, Verdict::accepted) > 0;
    return failures.empty() ? "accepted" : passes_some ? "partially_accepted" : icpc_verdict_folder(failures.front());
}

/// A verdict's folder permits no other kind of failure.
std::string_view current_submission_folder(const Package& package, const Submission& submission) {
    const std::string_view folder = icpc_verdict_folder(submission.verdict_on(package.all_cases()));
    const auto fits = [&](Verdict each) { return each == Verdict::accepted || icpc_verdict_folder(each) == folder; };
    return std::ranges::all_of(submission.results, fits) ? folder : "rejected";
}

/// The legacy version has no dependencies between groups.
void repeat_required_cases(Package& package, std::size_t place, bool with_samples) {
    Subtask others = package.subtasks[place];
    others.cases.clear();
    others.requires_samples &= with_samples;
    package.for_each_case(package.cases_to_pass(others), [&](std::size_t index) {
        const std::string stem = icpc_subtask_folder(package, place) + package.case_number(index);
        package.add_input(stem + ".in", index);
        package.files[stem + ".ans"] = package.answer_text(index);
    });
}

void add_legacy_groups(Package& package, IcpcVersion version) {
    const auto add = [&](const std::string& folder, int points, const std::string& grader, YamlMap& yaml) {
        yaml << "range" << fmt::format("0 {}", points) << "grader_flags" << grader;
        package.files[folder + "testdata.yaml"] = yaml.finish();
    };
    const auto add_sum = [&](const std::string& folder, const std::string& grader) {
        YamlMap yaml;
        add(folder, package.total_points(), grader,
            yaml << "on_reject"
                 << "continue");
    };
    const auto add_all_or_nothing = [&](const std::string& folder, int points, const std::string& label) {
        YamlMap yaml;
        yaml << "on_reject"
             << "break"
             << "accept_score" << points;
        add(folder, points, "min", yaml.text("input_validator_flags", "--group " + label));
    };
    const bool ignores_samples = kattis_ignores_samples(package, version);
    add_sum("data/", ignores_samples ? "ignore_sample" : "sum");
    add_sum("data/secret/", version == IcpcVersion::legacy ? "first_error accept_if_any_accepted" : "sum");
    if (!package.samples.empty()) add_all_or_nothing("data/sample/", 0, "samples");
    for (std::size_t index = 0; index < package.subtasks.size(); ++index) {
        const Subtask& subtask = package.subtasks[index];
        add_all_or_nothing(icpc_subtask_folder(package, index), subtask.group.points, subtask.label);
        repeat_required_cases(package, index, ignores_samples || version == IcpcVersion::legacy_for_domjudge);
    }
}

void add_legacy_settings(Package& package, IcpcVersion version) {
    YamlMap yaml;
    yaml.text("name", package.set.title).text("uuid", icpc_uuid(package));
    add_icpc_credit(yaml, package);
    if (package.total_points() > 0) {
        yaml << "type"
             << "scoring"
             << "grading" << YAML::BeginMap << "show_test_data_groups" << true << YAML::EndMap;
        add_legacy_groups(package, version);
    } else {
        for (std::size_t index = 0; index < package.subtasks.size(); ++index)
            package.files[icpc_subtask_folder(package, index) + "testdata.yaml"] =
                YamlMap().text("input_validator_flags", "--group " + package.subtasks[index].label).finish();
    }
    if (has_checker(package.problem())) {
        yaml << "validation"
             << "custom";
        package.files[checker_name(package.problem(), "output_validators/checker/checker")] =
            checker_source(package, Protocol::kattis);
    } else {
        yaml << "validator_flags" << fmt::to_string(fmt::join(icpc_comparison(package.problem()), " "));
    }
    yaml << "limits" << YAML::BeginMap << "memory" << package.set.limits.memory_mib << YAML::EndMap;
    package.files["problem.yaml"] = yaml.finish();
}

}  // namespace

std::string icpc_subtask_name(const Package& package, std::size_t subtask) {
    const std::size_t digits = std::to_string(package.subtasks.size()).size();
    return fmt::format("{:0{}}-{}", subtask + 1, digits, package.subtasks[subtask].label);
}

std::string icpc_subtask_folder(const Package& package, std::size_t subtask) {
    return fmt::format("data/secret/{}/", icpc_subtask_name(package, subtask));
}

void add_icpc_files(Package& package, IcpcVersion version) {
    const bool is_legacy = version != IcpcVersion::of_2025;
    if (package.secret.empty())
        throw InputError("every case is a sample, and this judge needs at least one secret case");
    package.add_cases(package.samples, "data/sample/", ".ans");
    if (package.subtasks.empty()) package.add_cases(package.secret, "data/secret/", ".ans");
    for (std::size_t index = 0; index < package.subtasks.size(); ++index)
        package.add_cases(package.subtasks[index].cases, icpc_subtask_folder(package, index), ".ans");
    package.for_each_case(package.secret, [&](std::size_t index) {
        const std::string purpose = package_text(package.set.cases[index].purpose);
        if (purpose.empty()) return;
        std::filesystem::path note = package.case_files[index].input;
        package.files[note.replace_extension(is_legacy ? "desc" : "yaml")] =
            is_legacy ? on_one_line(purpose) + '\n' : YamlMap().text("description", purpose).finish();
    });
    add_validator(package, "input_validators/validator.cpp", Protocol::kattis);
    add_setter_validators(package, "input_validators/", Protocol::kattis);
    for (const Submission& each : package.submissions) {
        const auto folder =
            is_legacy ? legacy_submission_folder(package, each, version) : current_submission_folder(package, each);
        package.files[fmt::format("submissions/{}/{}", folder, each.file_name)] = each.source;
    }
    if (is_legacy) add_legacy_settings(package, version);
}

std::vector<std::string> icpc_comparison(const Problem& problem) {
    std::vector<std::string> flags;
    if (!problem.comparison.ignores_case) flags.emplace_back("case_sensitive");
    const auto add_tolerance = [&](const char* flag, double tolerance) {
        if (tolerance > 0) flags.insert(flags.end(), {flag, fmt::to_string(tolerance)});
    };
    if (problem.comparison.absolute_tolerance == problem.comparison.relative_tolerance) {
        add_tolerance("float_tolerance", problem.comparison.absolute_tolerance);
    } else {
        add_tolerance("float_absolute_tolerance", problem.comparison.absolute_tolerance);
        add_tolerance("float_relative_tolerance", problem.comparison.relative_tolerance);
    }
    return flags;
}

std::string icpc_statement(const Package& package) {
    const Statement statement(package, Markup::tex);
    return fmt::format("\\problemname{{{}}}\n\n{}{}", statement.title(), statement.body(), statement.closing());
}

void add_icpc_credit(YamlMap& yaml, const Package& package) {
    if (const std::string credit = Statement(package, Markup::markdown).hidden_credit(); !credit.empty())
        yaml.text("source", credit);
}

std::string icpc_uuid(const Package& package) {
    const std::string identity = fmt::format("{}\n{}\n{}", package.name, package.problem().label(), package.set.title);
    const XXH128_hash_t hash = XXH3_128bits(identity.data(), identity.size());
    std::string uuid = fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
    constexpr std::size_t version_digit = 12;
    constexpr std::size_t variant_digit = 16;
    uuid[version_digit] = uuid[variant_digit] = '8';  // The version for custom UUIDs, and the standard variant.
    for (const int dash : {8, 13, 18, 23}) uuid.insert(dash, "-");
    return uuid;
}

}  // namespace tilesmith
