#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "tools/export/checker_source.hpp"
#include "tools/export/format.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/yaml_map.hpp"
#include "tools/import/boards/words.hpp"

namespace tilesmith {
namespace {

/// Then a subtask is no run of consecutive tests, and must be given by a pattern of test names.
bool cms_subtasks_overlap(const Package& package) {
    return std::ranges::any_of(package.subtasks, [](const Subtask& each) { return !each.required.empty(); });
}

/// CMS names each test by its number, from "000" on.
std::string cms_test_pattern(const Package& package, const CaseList& cases) {
    const CaseList order = package.judging_order();
    const std::set<std::size_t> wanted(cases.begin(), cases.end());
    std::vector<std::size_t> numbers;
    for (std::size_t number = 0; number < order.size(); ++number)
        if (wanted.contains(order[number])) numbers.push_back(number);
    return fmt::format("^({:03})$", fmt::join(numbers, "|"));
}

std::string cms_task(const Package& package) {
    YamlMap yaml;
    yaml.text("name", package.name).text("title", package.set.title).text("primary_language", package.language);
    yaml << "time_limit" << package.seconds() << "memory_limit" << package.set.limits.memory_mib << "n_input"
         << package.set.cases.size();
    yaml.text("infile", "").text("outfile", "");
    yaml.text("public_testcases", fmt::format("{}", fmt::join(package.samples, ",")));
    yaml << "token_mode"
         << "disabled"
         << "score_mode" << (package.total_points() > 0 ? "max_subtask" : "max");
    if (package.total_points() == 0) return yaml.finish();

    const auto add_group = [&](int points, const CaseList& cases) {
        if (cases.empty()) return;
        yaml << YAML::Flow << YAML::BeginSeq << points;
        if (cms_subtasks_overlap(package) || !package.samples.empty())
            yaml << YAML::DoubleQuoted << cms_test_pattern(package, cases);
        else
            yaml << cases.size();
        yaml << YAML::EndSeq;
    };
    yaml << "score_type"
         << "GroupMin"
         << "score_type_parameters" << YAML::BeginSeq;
    add_group(0, package.samples);
    for (const Subtask& subtask : package.subtasks) add_group(subtask.group.points, package.cases_to_pass(subtask));
    return (yaml << YAML::EndSeq).finish();
}

/// Older versions of CMS read subtasks only from here, and only if they add up to 100 points.
std::string cms_test_list(const Package& package) {
    std::string list;
    const auto add_group = [&](int points, const CaseList& cases) {
        if (!cases.empty()) list += fmt::format("# ST: {}\n", points);
        for (const std::size_t index : cases) list += fmt::format("#COPY: {}\n", package.case_files[index].input);
    };
    add_group(0, package.samples);
    for (const Subtask& subtask : package.subtasks) add_group(subtask.group.points, subtask.cases);
    return list;
}

std::string cms_statement(const Package& package) {
    const Statement statement(package, Markup::tex);
    const std::string text = fmt::format("\\section*{{\\Large {}}}\n\n{}", statement.title(), statement.in_full());
    const bool is_ascii = std::ranges::all_of(text, input::is_ascii);
    return fmt::format(
        "\\documentclass{{article}}\n\\usepackage[T1]{{fontenc}}\n\\usepackage{{lmodern,amsmath,amssymb,graphicx}}\n{}"
        "\\begin{{document}}\n{}"
        "\n\\end{{document}}\n",
        is_ascii ? "" : "\\usepackage{kotex}\n", text);
}

std::string write_cms(Package& package) {
    // A subtask is a run of consecutive tests.
    std::size_t number = 0;
    package.for_each_case(package.judging_order(), [&](std::size_t index) {
        package.add_case(index, {fmt::format("input/input{}.txt", number), fmt::format("output/output{}.txt", number)});
        ++number;
    });
    package.files["task.yaml"] = cms_task(package);
    if (package.total_points() == 100 && !cms_subtasks_overlap(package))
        package.files["gen/GEN"] = cms_test_list(package);
    package.files["statement/statement.tex"] = cms_statement(package);
    std::string steps = "CMS wants a PDF statement, so run pdflatex on statement/statement.tex in its folder";
    if (needs_checker_for_lines(package)) {
        package.files["check/checker.cpp"] = checker_source(package, Protocol::cms);
        steps += ", then 'g++ -O2 -static -o check/checker check/checker.cpp'";
    }
    return steps + ", then cmsImportTask on the whole folder";
}

}  // namespace

Format cms_format() {
    return {.name = "cms",
            .names = identifier_names,
            .zip_has_folder = true,
            .takes_cms_checker = true,
            .write = write_cms};
}

}  // namespace tilesmith
