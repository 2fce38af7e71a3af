#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "solver/base/json.hpp"
#include "tools/export/checker_source.hpp"
#include "tools/export/cpp_standard.hpp"
#include "tools/export/format.hpp"
#include "tools/export/setter_programs.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/xml.hpp"
#include "tools/export/zip_writer.hpp"

namespace tilesmith {
namespace {

std::string polygon_language(const Package& package) {
    return package.language == "ko" ? "korean" : "english";
}

/// A verdict's tag permits no other kind of failure.
std::string polygon_tag(const Submission& submission) {
    std::set<run::Verdict> failures(submission.results.begin(), submission.results.end());
    failures.erase(run::Verdict::accepted);
    if (failures.empty()) return "accepted";
    if (failures == std::set{run::Verdict::wrong_answer}) return "wrong-answer";
    if (failures == std::set{run::Verdict::time_limit}) return "time-limit-exceeded";
    return failures == std::set{run::Verdict::memory_limit} ? "memory-limit-exceeded" : "rejected";
}

/// `is_ours` spares a program that tilesmith wrote the search for its standard of C++.
void add_polygon_source(pugi::xml_node parent, const Package& package, const std::string& path, bool is_ours) {
    static const std::map<std::string, std::string> types{
        {".c", "c.gcc"},   {".cpp", "cpp.g++17"}, {".java", "java11"}, {".js", "js.v8"},      {".py", "python.3"},
        {".kt", "kotlin"}, {".go", "go"},         {".rs", "rust"},     {".cs", "csharp.mono"}};
    static constexpr std::array<CppStandard, 4> standards{
        {{17, "cpp.g++17"}, {20, "cpp.gcc13-64-winlibs-g++20"}, {23, "cpp.gcc14-64-msys2-g++23"}, {14, "cpp.g++14"}}};
    const std::string extension = standard_extension(path);
    add_element(parent, "source",
                {{"path", path},
                 {"type", is_ours || extension != ".cpp"
                              ? types.at(extension)
                              : require_cpp_standard(package, path, package.files.at(path).text, standards)}});
}

/// A complete group is worth the sum of its tests' points, so its first test carries them all.
void add_polygon_tests(pugi::xml_node tests, const Package& package) {
    std::vector<std::pair<std::string, int>> grouping(package.set.cases.size(), {"samples", 0});
    for (const Subtask& subtask : package.subtasks)
        for (const std::size_t index : subtask.cases)
            grouping[index] = {subtask.label, index == subtask.cases.front() ? subtask.group.points : 0};
    for (const std::size_t index : package.all_cases()) {
        const TestCase& test = package.set.cases[index];
        XmlAttributes attributes{{"method", "manual"}};
        if (test.sample) attributes.emplace_back("sample", "true");
        if (!package.subtasks.empty()) {
            attributes.emplace_back("group", grouping[index].first);
            attributes.emplace_back("points", std::to_string(grouping[index].second));
        }
        if (!test.purpose.empty()) attributes.emplace_back("description", test.purpose);
        add_element(tests, "test", attributes);
    }
}

void add_polygon_groups(pugi::xml_node groups, const Package& package) {
    const auto add = [&](const std::string& label, int points) {
        return add_element(groups, "group",
                           {{"name", label}, {"points", std::to_string(points)}, {"points-policy", "complete-group"}});
    };
    if (!package.samples.empty()) add("samples", 0);
    for (const Subtask& subtask : package.subtasks) {
        const pugi::xml_node group = add(subtask.label, subtask.group.points);
        if (subtask.required.empty() && !subtask.requires_samples) continue;
        const pugi::xml_node dependencies = add_element(group, "dependencies");
        if (subtask.requires_samples) add_element(dependencies, "dependency", {{"group", "samples"}});
        for (const std::size_t earlier : subtask.required)
            add_element(dependencies, "dependency", {{"group", package.subtasks[earlier].label}});
    }
}

void add_polygon_testset(pugi::xml_node testset, const Package& package) {
    const auto add = [&](const char* name, const auto& value) {
        add_text_element(testset, name, fmt::to_string(value));
    };
    add("time-limit", package.set.limits.time_ms);
    add("memory-limit", std::int64_t{package.set.limits.memory_mib} << 20);
    add("test-count", package.set.cases.size());
    add("input-path-pattern", "tests/%02d");
    add("answer-path-pattern", "tests/%02d.a");
    add_polygon_tests(add_element(testset, "tests"), package);
    if (!package.subtasks.empty()) add_polygon_groups(add_element(testset, "groups"), package);
}

/// Adds their files too.
void add_polygon_programs(pugi::xml_node assets, Package& package) {
    package.files["check.cpp"] = checker_source(package, Protocol::polygon);

    for (const Submission& each : package.submissions) package.files["solutions/" + each.file_name] = each.source;
    XmlAttributes checker{{"type", "testlib"}};
    // Importers use their own comparison of tokens in place of this standard checker, which check.cpp agrees with.
    if (!allows_other_tokens(package.problem())) checker.insert(checker.begin(), {"name", "std::wcmp.cpp"});
    add_polygon_source(add_element(assets, "checker", checker), package, "check.cpp",
                       setter_checker(package.problem()).file.empty());
    const pugi::xml_node validators = add_element(assets, "validators");
    if (add_validator(package, "files/validator.cpp", Protocol::polygon))
        add_polygon_source(add_element(validators, "validator"), package, "files/validator.cpp", /*is_ours=*/true);
    for (const std::string& path : add_setter_validators(package, "files/", Protocol::polygon))
        add_polygon_source(add_element(validators, "validator"), package, path, /*is_ours=*/false);
    const pugi::xml_node solutions = add_element(assets, "solutions");
    const auto main_solution = std::ranges::find_if(package.submissions, &Submission::passes_all);
    for (auto each = package.submissions.begin(); each != package.submissions.end(); ++each)
        add_polygon_source(
            add_element(solutions, "solution", {{"tag", each == main_solution ? "main" : polygon_tag(*each)}}), package,
            "solutions/" + each->file_name, each->is_ours());
}

std::string polygon_problem(Package& package) {
    const std::string language = polygon_language(package);
    pugi::xml_document document;
    const pugi::xml_node problem =
        add_element(document.root(), "problem", {{"revision", "1"}, {"short-name", package.name}});
    add_element(add_element(problem, "names"), "name", {{"language", language}, {"value", package.set.title}});
    add_element(add_element(problem, "statements"), "statement",
                {{"charset", "UTF-8"},
                 {"language", language},
                 {"path", fmt::format("statements/{}/problem.tex", language)},
                 {"type", "application/x-tex"}});
    const pugi::xml_node judging = add_element(problem, "judging", {{"input-file", ""}, {"output-file", ""}});
    add_polygon_testset(add_element(judging, "testset", {{"name", "tests"}}), package);
    add_polygon_programs(add_element(problem, "assets"), package);
    return xml_text(document);
}

std::string polygon_statement(const Package& package) {
    const Statement statement(package, Markup::tex);
    std::string tex = fmt::format(
        "\\begin{{problem}}{{{}}}{{standard input}}{{standard output}}{{{} s}}{{{} megabytes}}\n\n{}\n\\InputFile\n{}\n"
        "\\OutputFile\n{}",
        statement.title(), package.seconds(), package.set.limits.memory_mib, statement.passage("story"),
        statement.passage("input"), statement.passage("output"));
    if (!package.subtasks.empty()) tex += "\n\\Scoring\n" + statement.passage("scoring");
    std::string examples;
    for (const std::size_t index : package.samples)
        examples += fmt::format("\\exmp{{{}}}{{{}}}%\n", escape_lines(package.input_text(index), Markup::tex),
                                escape_lines(package.answer_text(index), Markup::tex));
    if (!examples.empty()) tex += "\n\\Examples\n\\begin{example}\n" + examples + "\\end{example}\n";
    if (const std::string notes = statement.notes(); !notes.empty()) tex += "\n\\Note\n" + notes;
    return tex + "\n\\end{problem}\n";
}

/// The statement in parts, which importers such as VNOJ's read in place of problem.tex.
std::string polygon_properties(const Package& package) {
    const Statement statement(package, Markup::tex);
    const Json properties{{"name", package.set.title},
                          {"language", polygon_language(package)},
                          {"timeLimit", package.set.limits.time_ms},
                          {"memoryLimit", std::int64_t{package.set.limits.memory_mib} << 20},
                          {"inputFile", "stdin"},
                          {"outputFile", "stdout"},
                          {"legend", statement.passage("story")},
                          {"input", statement.passage("input")},
                          {"output", statement.passage("output")},
                          {"interaction", nullptr},
                          {"scoring", package.subtasks.empty() ? Json() : Json(statement.passage("scoring"))},
                          {"sampleTests", package.samples_json()},
                          {"notes", statement.notes()},
                          {"tutorial", nullptr}};
    return dump_json(properties, 2) + '\n';
}

std::string polygon_inputs_zip(const Package& package) {
    Files inputs;
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        (inputs[package.case_number(index)] = package.input_text(index)).shrink_to_fit();
    });
    return zip_bytes(std::move(inputs), package.task);
}

std::string write_polygon(Package& package) {
    package.files["inputs.zip"] = polygon_inputs_zip(package);
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        const std::string test = fmt::format("tests/{:02}", index + 1);
        package.add_case(index, {test, test + ".a"});
    });
    package.files[fmt::format("statements/{}/problem.tex", polygon_language(package))] = polygon_statement(package);
    package.files[fmt::format("statements/{}/problem-properties.json", polygon_language(package))] =
        polygon_properties(package);
    package.files["problem.xml"] = polygon_problem(package);

    const Limits& limits = package.set.limits;
    constexpr Range times_ms{250, 15'000};
    constexpr int time_step_ms = 50;
    constexpr Range memories_mib{4, 1024};
    if (!times_ms.contains(limits.time_ms) || limits.time_ms % time_step_ms != 0)
        package.warn("Polygon takes time limits from {} to {} ms in steps of {}, not {} ms", times_ms.lo, times_ms.hi,
                     time_step_ms, limits.time_ms);
    if (!memories_mib.contains(limits.memory_mib))
        package.warn("Polygon takes memory limits from {} to {} MiB, not {}", memories_mib.lo, memories_mib.hi,
                     limits.memory_mib);
    const auto main_solution = std::ranges::find_if(package.submissions, &Submission::passes_all);
    return fmt::format(
        "Polygon takes inputs only, so add inputs.zip as the tests, with {} as the main solution, and enter the rest "
        "as problem.xml lists it",
        main_solution == package.submissions.end() ? "a program of yours" : "solutions/" + main_solution->file_name);
}

}  // namespace

Format polygon_format() {
    return {.name = "polygon", .holds_solutions = true, .write = write_polygon};
}

}  // namespace tilesmith
