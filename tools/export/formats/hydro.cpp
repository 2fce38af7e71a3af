#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <optional>

#include "tools/export/format.hpp"
#include "tools/export/programs.hpp"
#include "tools/export/setter_programs.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/yaml_map.hpp"
#include "tools/import/boards/words.hpp"

namespace tilesmith {
namespace {

/// Hydro's default cap on the sum of all cases' time limits.
constexpr int hydro_most_seconds = 60;

/// Hydro doubles the time of Java and Kotlin before it applies its cap. This is the factor that still fits, if the
/// plain limit does and the double does not.
std::optional<double> reduced_jvm_rate(const Package& package) {
    const std::int64_t total_ms = std::ssize(package.set.cases) * package.set.limits.time_ms;
    // Eighths are exact in floating point, so rounding cannot take the sum over the cap.
    const double rate = std::floor(8.0 * hydro_most_seconds * 1000 / static_cast<double>(total_ms)) / 8;
    return rate >= 1 && rate < 2 ? std::optional(rate) : std::nullopt;
}

/// Hydro reads a testlib checker's verdict from its message, but a setter's checker need only give an exit status.
Protocol hydro_checker_protocol(const Package& package) {
    return setter_checker_file(package.problem()).empty() ? Protocol::testlib : Protocol::hustoj;
}

std::string hydro_config(const Package& package) {
    YamlMap yaml;
    yaml << "type"
         << "default"
         << "time" << fmt::format("{}ms", package.set.limits.time_ms) << "memory"
         << fmt::format("{}m", package.set.limits.memory_mib) << "validator"
         << "validator.cc";
    if (has_checker(package.problem()))
        yaml << "checker_type" << (hydro_checker_protocol(package) == Protocol::testlib ? "testlib" : "hustoj")
             << "checker"
             << "checker.cc";
    if (const auto rate = reduced_jvm_rate(package)) {
        yaml << "time_limit_rate" << YAML::Flow << YAML::BeginMap;
        for (const char* const language : {"java", "kt", "kt.jvm"}) yaml << language << *rate;
        yaml << YAML::EndMap;
    }
    int id = 0;
    const int first_group_id = package.samples.empty() ? 1 : 2;
    const auto add_subtask = [&](const Subtask& subtask, const char* type) {
        if (subtask.cases.empty()) return;
        yaml << YAML::BeginMap << "id" << ++id << "score" << subtask.group.points << "type" << type;
        if (!subtask.required.empty()) {
            yaml << "if" << YAML::Flow << YAML::BeginSeq;
            for (const std::size_t earlier : subtask.required) yaml << first_group_id + earlier;
            yaml << YAML::EndSeq;
        }
        yaml << "cases" << YAML::BeginSeq;
        package.for_each_case(subtask.cases, [&](std::size_t index) {
            yaml << YAML::Flow << YAML::BeginMap << "input" << package.case_number(index) + ".in"
                 << "output" << package.case_number(index) + ".out" << YAML::EndMap;
        });
        yaml << YAML::EndSeq << YAML::EndMap;
    };
    yaml << "subtasks" << YAML::BeginSeq;
    // Hydro skips the cases of a "min" subtask that is worth nothing.
    add_subtask({.cases = package.samples}, "sum");
    if (package.total_points() == 0)
        add_subtask({.group = {.points = 100}, .cases = package.secret}, "sum");
    else
        for (const Subtask& subtask : package.subtasks) add_subtask(subtask, subtask.group.points > 0 ? "min" : "sum");
    return (yaml << YAML::EndSeq).finish();
}

/// Hydro shares whatever is left of 100 among the subtasks that are worth nothing, such as the samples.
void raise_points_to_100(Package& package) {
    const int total = package.total_points();
    const auto is_free = [](const Subtask& each) { return each.group.points == 0; };
    if (total == 0 || total >= 100 || (package.samples.empty() && std::ranges::none_of(package.subtasks, is_free)))
        return;
    int before = 0;
    for (Subtask& subtask : package.subtasks) {
        const int after = before + subtask.group.points;
        subtask.group.points = after * 100 / total - before * 100 / total;
        before = after;
    }
    package.warn("the groups' {} points are scaled to 100, or Hydro would give the rest away for the samples", total);
}

std::string hydro_statement(const Package& package) {
    const Statement statement(package, Markup::markdown);
    std::string text = statement.body();
    if (!package.samples.empty()) text += statement.heading("examples");
    for (const std::size_t index : package.samples)
        text += fmt::format("{0}```input{1}\n{2}```\n\n```output{1}\n{3}```\n", index > 0 ? "\n" : "", index + 1,
                            package.input_text(index), package.answer_text(index));
    return text + statement.closing();
}

/// Hydro submits what is in std/, in the language that follows the name's first dot.
void add_hydro_solutions(Package& package) {
    static const std::map<std::string, std::string> languages{{".c", "c"},       {".java", "java"}, {".js", "js"},
                                                              {".py", "py.py3"}, {".kt", "kt.jvm"}, {".go", "go"},
                                                              {".rs", "rs"},     {".cs", "cs"}};
    constexpr int most_kept = 5;
    int kept = 0;
    for (const Submission& each : package.submissions) {
        const std::string& name = each.file_name;
        const auto language = languages.find(std::filesystem::path(name).extension());
        if (each.passes_all() && kept++ < most_kept)
            package.files[fmt::format("std/{}.{}", name.substr(0, name.find_first_of("./")),
                                      language == languages.end() ? "cc" : language->second)] = each.source;
        else
            package.warn("Hydro keeps up to {} accepted solutions and no others, so {} is left out", most_kept, name);
    }
}

void warn_of_hydro_caps(Package& package) {
    const auto count = std::ssize(package.set.cases);
    const Limits& limits = package.set.limits;
    constexpr int most_cases = 100;
    constexpr int most_mib = 512;
    if (count > most_cases)
        package.warn("by default Hydro judges at most {} cases, and this set has {}", most_cases, count);
    if (count * limits.time_ms > hydro_most_seconds * 1000)
        package.warn("by default Hydro allows {} s over all cases, and {} cases of {} s make {:g} s",
                     hydro_most_seconds, count, package.seconds(), count * limits.time_ms / 1000.0);
    if (const auto rate = reduced_jvm_rate(package))
        package.warn("Java and Kotlin get {:g} s, not Hydro's usual double, because it allows {} s over all cases",
                     *rate * limits.time_ms / 1000, hydro_most_seconds);
    if (limits.memory_mib > most_mib)
        package.warn("by default Hydro allows {} MiB, not {}", most_mib, limits.memory_mib);
}

std::string write_hydro(Package& package) {
    raise_points_to_100(package);
    package.add_cases(package.all_cases(), "testdata/", ".out");
    package.files["testdata/config.yaml"] = hydro_config(package);
    package.files["testdata/validator.cc"] = validator_source(package, Protocol::testlib);
    if (has_checker(package.problem()))
        package.files["testdata/checker.cc"] = checker_source(package.problem(), hydro_checker_protocol(package));
    YamlMap yaml;
    yaml.text("title", package.set.title);
    const std::string& name = package.name;
    // Hydro takes an id only if it is a letter followed by letters and digits.
    const auto is_letter_or_digit = [](char each) { return input::is_letter(each) || input::is_digit(each); };
    if (input::is_letter(name[0]) && std::ranges::all_of(name, is_letter_or_digit)) yaml.text("pid", name);
    package.files["problem.yaml"] = yaml.finish();
    package.files["problem.md"] = hydro_statement(package);
    add_hydro_solutions(package);
    warn_of_hydro_caps(package);
    return "import it on Hydro's problem list, with Import From Hydro";
}

}  // namespace

Format hydro_format() {
    return {.name = "hydro",
            .wants_zip = true,
            .zip_has_folder = true,
            .holds_solutions = true,
            .picture_folder = "additional_file/",
            .picture_link = "file://",
            .write = write_hydro};
}

}  // namespace tilesmith
