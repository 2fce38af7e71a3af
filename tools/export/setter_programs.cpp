#include "tools/export/setter_programs.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/template.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/run/languages.hpp"
#include "tools/export/cpp_code.hpp"
#include "tools/export/joined_source.hpp"

namespace tilesmith {
namespace {

/// Python takes imports from __future__ only at the top of a file.
std::string behind_python_adapter(const std::string& adapter, const Json& values, const std::string& source) {
    std::string top = "#!/usr/bin/env python3\n";
    std::string rest;
    for (const std::string_view line : split_lines(trimmed(source)))
        (line.starts_with("from __future__") ? top : rest).append(line).push_back('\n');
    Json literals;
    for (const auto& [name, value] : values.items()) literals[name] = dump_json(value);
    return fmt::format("{}{}\n{}", top,
                       render_template(embedded_file("tools/export/assets/adapters/" + adapter), literals, string_tags),
                       rest);
}

std::string behind_cpp_adapter(const Problem& problem, const std::string& adapter, const Json& values,
                               const std::string& source) {
    return JoinedSource(problem).add_shared("adapters/" + adapter).render(values) + '\n' + source;
}

/// A group as the judge names it, and the arguments with which the validator may accept a case there.
using ValidatorRun = std::pair<std::string, std::vector<std::string>>;

std::vector<ValidatorRun> validator_runs(const Package& package, const custom::CommandLine& validator) {
    std::vector<ValidatorRun> runs{{"", validator.arguments}, {"samples", validator.arguments}};
    const auto add = [&](const std::string& label, const Group& group) {
        std::vector<std::string>& arguments = runs.emplace_back(label, validator.arguments).second;
        // The subtask of the cases in no group has a name that the setter does not know.
        if (std::ranges::count(package.set.groups, group) > 0)
            arguments.insert(arguments.end(), {"--group", group.name});
    };
    for (const Subtask& subtask : package.subtasks) {
        add(subtask.label, subtask.group);
        for (const std::size_t earlier : subtask.required) add(subtask.label, package.subtasks[earlier].group);
    }
    return runs;
}

std::string adapted_validator(const Package& package, const custom::CommandLine& validator, Protocol protocol) {
    const std::string source = custom::files_of(package.problem()).standalone(validator.file);
    const std::vector<ValidatorRun> runs = validator_runs(package, validator);
    if (standard_extension(validator.file) == ".py") {
        Json pairs = Json::array();
        for (const auto& [group, arguments] : runs) pairs.push_back(Json::array({group, arguments}));
        return behind_python_adapter("validator.py", {{"runs", dump_json(pairs)}}, source);
    }
    CodeList code;
    for (const auto& [group, arguments] : runs)
        code.push_back(fmt::format("{{{}, {{{}}}}}", string_code(group), strings_code(arguments)));
    Json values = validator_statuses(protocol);
    values["runs"] = on_own_lines(code);
    return behind_cpp_adapter(package.problem(), "validator.cpp", values, source);
}

/// Whether Polygon's call of a validator is all that this one needs.
bool suits_polygon_as_it_is(const Package& package, const custom::CommandLine& validator) {
    const auto keeps_its_name = [](const Subtask& each) { return each.label == each.group.name; };
    return validator.arguments.empty() && std::ranges::all_of(package.subtasks, keeps_its_name) &&
           custom::files_of(package.problem()).standalone(validator.file).find("registerValidation") !=
               std::string::npos;
}

/// Its testlib.h stays a file of its own, as it is in Polygon.
void add_testlib_validator(Package& package, const std::string& path, const std::string& file) {
    custom::ProblemFiles files = custom::files_of(package.problem());
    const auto testlib_beside = [](std::filesystem::path source) { return source.replace_filename("testlib.h"); };
    if (auto header = files.files.extract(testlib_beside(file))) package.files[testlib_beside(path)] = header.mapped();
    package.files[path] = files.standalone(file);
}

}  // namespace

std::string standard_extension(const std::string& file) {
    const run::Language* const language = run::language_of(file);
    return language ? std::string(language->extensions.front()) : "";
}

custom::Checker setter_checker(const Problem& problem) {
    return custom::has_problem_files(problem) ? custom::files_of(problem).description().checker : custom::Checker{};
}

std::string setter_checker_source(const Problem& problem, Protocol protocol) {
    const custom::Checker checker = setter_checker(problem);
    const bool is_kattis_style = checker.style == custom::Checker::Style::kattis;
    std::string source = custom::files_of(problem).standalone(checker.file);
    const std::string extension = standard_extension(checker.file);
    if (checker.style == custom::Checker::Style::cms) return source;
    if (extension == ".py")
        return behind_python_adapter("checker.py",
                                     {{"judge", protocol == Protocol::kattis ? "kattis" : "testlib"},
                                      {"style", checker.style_name()},
                                      {"arguments", dump_json(checker.arguments)}},
                                     source);
    if (extension != ".cpp") return source;
    // The importer's testlib.h comes first, so that its include guard switches off the setter's copy.
    if (protocol == Protocol::polygon && !is_kattis_style && checker.arguments.empty() &&
        source.find("registerTestlibCmd") != std::string::npos)
        return JoinedSource(problem).add_shared("testlib_if_supplied.hpp").render() + '\n' + source;
    return behind_cpp_adapter(problem, "checker.cpp",
                              {{"protocol", protocol_code(protocol)},
                               {"is_kattis_style", fmt::to_string(is_kattis_style)},
                               {"arguments", strings_code(checker.arguments)}},
                              source);
}

std::vector<std::string> add_setter_validators(Package& package, const std::string& folder, Protocol protocol) {
    std::vector<std::string> paths;
    if (!custom::has_problem_files(package.problem())) return paths;
    const custom::Description description = custom::files_of(package.problem()).description();
    for (const custom::CommandLine& validator : description.validators) {
        const std::string extension = standard_extension(validator.file);
        if (extension != ".cpp" && (extension != ".py" || protocol != Protocol::kattis)) continue;
        const std::string number = paths.empty() ? "" : fmt::format("_{}", paths.size() + 1);
        const std::string& path = paths.emplace_back(fmt::format("{}setter_validator{}{}", folder, number, extension));
        if (protocol == Protocol::polygon && suits_polygon_as_it_is(package, validator))
            add_testlib_validator(package, path, validator.file);
        else
            package.files[path] = adapted_validator(package, validator, protocol);
        package.held_validators.insert(validator.file);
    }
    return paths;
}

}  // namespace tilesmith
