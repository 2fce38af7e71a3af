#include "tools/export/setter_programs.hpp"

#include <map>
#include <optional>

#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/run/languages.hpp"
#include "tools/export/joined_source.hpp"

namespace tilesmith {
namespace {

/// Python takes imports from __future__ only at the top of a file.
std::string behind_python_adapter(std::string_view adapter, const std::string& source) {
    std::string top = "#!/usr/bin/env python3\n";
    std::string rest;
    for (const std::string_view line : split_lines(trimmed(source)))
        (line.starts_with("from __future__") ? top : rest).append(line).push_back('\n');
    return fmt::format("{}{}\n{}", top, adapter, rest);
}

/// Nothing if there is no such adapter in the program's language.
std::optional<std::string> behind_adapter(const Problem& problem, const std::string& file, const std::string& adapter) {
    const std::string extension = standard_extension(file);
    const std::string name = "adapters/" + adapter + extension;
    const std::string asset = "tools/export/assets/" + name;
    if (!embedded_files().contains(asset)) return std::nullopt;
    const std::string source = custom::files_of(problem).standalone(file);
    if (extension == ".py") return behind_python_adapter(embedded_file(asset), source);
    return JoinedSource(problem).add_shared(name).render() + '\n' + source;
}

}  // namespace

std::string standard_extension(const std::string& file) {
    const run::Language* const language = run::language_of(file);
    return language ? std::string(language->extensions.front()) : "";
}

std::string setter_checker_file(const Problem& problem) {
    return custom::has_problem_files(problem) ? custom::files_of(problem).description().checker.file : "";
}

std::string setter_checker_source(const Problem& problem, Protocol protocol) {
    const std::string file = setter_checker_file(problem);
    std::string source = custom::files_of(problem).standalone(file);
    if (protocol == Protocol::testlib) return source;
    // The importer's testlib.h comes first, so that its include guard switches off the setter's copy.
    if (protocol == Protocol::polygon && source.find("registerTestlibCmd") != std::string::npos)
        return JoinedSource(problem).add_shared("testlib_if_supplied.hpp").render() + '\n' + source;
    static const std::map<Protocol, std::string> adapters{{Protocol::polygon, "checker_polygon"},
                                                          {Protocol::kattis, "checker_kattis"},
                                                          {Protocol::cms, "checker_cms"},
                                                          {Protocol::hustoj, "checker_hustoj"}};
    return behind_adapter(problem, file, adapters.at(protocol)).value();
}

void add_setter_validator(Package& package, const std::string& stem, Protocol protocol) {
    const Problem& problem = package.problem();
    if (!custom::has_problem_files(problem)) return;
    const auto validators = custom::files_of(problem).description().validators;
    if (validators.empty()) return;
    const std::string& file = validators.front().file;
    const auto source =
        behind_adapter(problem, file, protocol == Protocol::kattis ? "validator_kattis" : "validator_testlib");
    if (!source) return;
    package.files[stem + standard_extension(file)] = *source;
    package.holds_setter_validator = true;
}

}  // namespace tilesmith
