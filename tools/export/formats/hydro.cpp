#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "tools/export/checker_source.hpp"
#include "tools/export/cpp_standard.hpp"
#include "tools/export/format.hpp"
#include "tools/export/setter_programs.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/submissions.hpp"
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

/// Returns its name in testdata/, which ends in Hydro's name for its language. A plain .cc would be C++14.
std::string add_hydro_checker(Package& package) {
    static constexpr std::array<CppStandard, 3> standards{{{17, "cc17o2"}, {20, "cc20o2"}, {14, "cc14o2"}}};
    const std::string file = setter_checker(package.problem()).file;
    const std::string source = checker_source(package, Protocol::kattis);
    std::string name = standard_extension(file) == ".py" ? "checker.py.py3"
                       : file.empty()                    ? "checker.cc.cc14o2"
                                      : "checker.cc." + require_cpp_standard(package, file, source, standards);
    package.files["testdata/" + name] = source;
    return name;
}

std::string hydro_config(Package& package) {
    YamlMap yaml;
    yaml << "type"
         << "default"
         << "time" << fmt::format("{}ms", package.set.limits.time_ms) << "memory"
         << fmt::format("{}m", package.set.limits.memory_mib);
    if (package.problem().input.is_described())
        yaml << "validator"
             << "validator.cc";
    // Hydro's types "testlib" and "hustoj" take a checker's failure for a wrong answer.
    if (needs_checker_for_lines(package))
        yaml.text("checker_type", "kattis").text("checker", add_hydro_checker(package));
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
        if (subtask.requires_samples || !subtask.required.empty()) {
            yaml << "if" << YAML::Flow << YAML::BeginSeq;
            if (subtask.requires_samples) yaml << 1;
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
        add_subtask({.group = {.points = 100}, .cases = package.secret, .requires_samples = !package.samples.empty()},
                    "sum");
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

/// Hydro takes the language of a file in std/ from between its first two dots, so it cannot be told of "kt.jvm" or of
/// a newer C++. Empty for such a solution.
std::string hydro_language(const Package& package, const Submission& submission) {
    static constexpr std::array<CppStandard, 1> standards{{{14, "cc"}}};
    const std::string extension = standard_extension(submission.file_name);
    if (extension == ".cpp")
        return submission.is_ours() ? "cc" : find_cpp_standard(package, submission.source, standards);
    return extension == ".kt" ? "" : extension == ".py" ? "py.py3" : extension.substr(1);
}

/// Hydro submits the first few files of std/, and ignores other_solutions/.
void add_hydro_solutions(Package& package) {
    constexpr int most_submitted = 5;
    int submitted = 0;
    for (const Submission& each : package.submissions) {
        const std::string& name = each.file_name;
        const bool has_room = each.passes_all() && submitted < most_submitted;
        const std::string language = has_room ? hydro_language(package, each) : "";
        const std::string path = fmt::format("std/{}.{}", name.substr(0, name.find_first_of("./")), language);
        const bool is_submitted = !language.empty() && !package.files.contains(path);
        package.files[is_submitted ? path : "other_solutions/" + name] = with_main_class(each);
        if (is_submitted) ++submitted;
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
    add_validator(package, "testdata/validator.cc", Protocol::testlib);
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
    const auto is_other = [](const auto& file) { return file.first.starts_with("other_solutions/"); };
    return fmt::format("import it on Hydro's problem list, with Import From Hydro{}",
                       std::ranges::any_of(package.files, is_other) ? "; it does not submit other_solutions/" : "");
}

}  // namespace

Format hydro_format() {
    return {.name = "hydro",
            .wants_zip = true,
            .zip_has_folder = true,
            .holds_solutions = true,
            .checker_languages = {".cpp", ".py"},
            .picture_folder = "additional_file/",
            .picture_link = "file://",
            .write = write_hydro};
}

}  // namespace tilesmith
