#include "tools/import/icpc_programs.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <regex>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/run/languages.hpp"
#include "solver/run/source_code.hpp"

namespace tilesmith {

namespace {

/// A file, or the files of a folder, by the name of that file or folder.
std::map<std::string, std::vector<std::string>> icpc_programs_in(const PackageFiles& files, const std::string& folder) {
    std::map<std::string, std::vector<std::string>> programs;
    for (const std::string& file : files.under(folder))
        programs[file.substr(0, file.find('/', folder.size()))].push_back(file);
    return programs;
}

/// The one of a program's files from which the others are reached. Empty if that cannot be told.
std::string main_file_of(const PackageFiles& files, std::vector<std::string> parts) {
    const auto name_of = [](const std::string& file) { return std::filesystem::path(file).filename().string(); };
    const auto is_script = [&](const std::string& file) { return name_of(file) == "build" || name_of(file) == "run"; };
    if (std::ranges::any_of(parts, is_script)) return "";
    std::erase_if(parts, [](const std::string& file) { return run::language_of(file) == nullptr; });
    if (parts.size() > 1)
        std::erase_if(parts, [&](const std::string& file) {
            if (file.ends_with(".py")) return name_of(file) != "main.py" && name_of(file) != "__main__.py";
            const run::SourceCode source(files.text(file), run::language_of(file)->syntax);
            return !std::regex_search(source.code(), std::regex(R"(\b[mM]ain ?\()"));
        });
    return parts.size() == 1 ? files.path(parts.front()) : "";
}

void read_icpc_checker(const PackageFiles& files, JudgePackage& package) {
    auto programs = icpc_programs_in(files, "output_validators/");
    if (programs.empty() && !files.under("output_validator/").empty())
        programs["output_validator"] = files.under("output_validator/");
    std::erase_if(programs, [](const auto& each) { return each.first.ends_with(".h"); });
    package.refuse_if(programs.empty(), "asks for an output validator, but has none");
    if (programs.empty()) return;
    if (programs.size() > 1)
        package.warnings.push_back("it has several output validators, and as in problemtools only the first is used: " +
                                   programs.begin()->first);
    package.checker = {main_file_of(files, programs.begin()->second), custom::Checker::Style::kattis};
    package.refuse_if(package.checker.file.empty(),
                      "has an output validator with its own scripts, or in an unknown language");
}

void read_icpc_submissions(const PackageFiles& files, JudgePackage& package) {
    static const std::vector<std::pair<std::string, std::string>> verdicts{
        {"accepted", "AC"},       {"wrong_answer", "WA"},        {"time_limit_exceeded", "TLE"},
        {"run_time_error", "RE"}, {"runtime_error", "RE"},       {"rejected", "FAIL"},
        {"brute_force", "FAIL"},  {"partially_accepted", "FAIL"}};
    for (const auto& [folder, verdict] : verdicts) {
        for (const auto& [name, parts] : icpc_programs_in(files, "submissions/" + folder + '/')) {
            const std::string file = main_file_of(files, parts);
            package.submissions.push_back({file.empty() ? files.path(name) : file, verdict});
        }
    }
}

}  // namespace

void read_icpc_programs(const PackageFiles& files, bool has_checker, JudgePackage& package) {
    if (has_checker) read_icpc_checker(files, package);
    for (const char* const folder : {"input_validators/", "input_format_validators/"}) {
        for (const auto& [name, parts] : icpc_programs_in(files, folder)) {
            if (const std::string file = main_file_of(files, parts); !file.empty())
                package.validators.push_back(file);
            else if (!name.ends_with(".h") && !name.ends_with(".md"))
                package.unusable_validators.push_back(files.path(name));
        }
    }
    read_icpc_submissions(files, package);
    if (files.contains("submissions/submissions.yaml"))
        package.warnings.emplace_back(
            "submissions.yaml is not read, so only the standard folders say what a submission should get");
    package.refuse_if(!files.under("include/").empty(), "adds the files of include/ to each submission");
    package.refuse_if(!files.under("static_validator/").empty(), "has a static validator");
}

std::string icpc_validator_name(const std::string& file) {
    constexpr std::string_view folder = "_validators/";
    const std::size_t start = file.find(folder) + folder.size();
    return file.substr(start, file.find_first_of("./", start) - start);
}

}  // namespace tilesmith
