#include <fmt/format.h>

#include "tools/export/checker_source.hpp"
#include "tools/export/format.hpp"
#include "tools/export/setter_programs.hpp"
#include "tools/export/statement.hpp"
#include "tools/export/submissions.hpp"

namespace tilesmith {
namespace {

/// One file for each field of BOJ Stack's form.
void add_boj_statement(Package& package) {
    const Statement statement(package, Markup::html);
    const Files fields{{"description", statement.passage("story")},
                       {"input", statement.passage("input")},
                       {"output", statement.passage("output")},
                       {"subtasks", statement.passage("scoring")},
                       {"hint", statement.notes()}};
    for (const auto& [field, html] : fields)
        if (!html.empty()) package.files[fmt::format("statement/{}.html", field)] = html;
}

/// What the setter enters by hand. A subtask also lists the data of the subtasks that it requires.
std::string boj_settings(const Package& package) {
    const auto data_files = [&](const CaseList& cases) {
        std::string names;
        for (const std::size_t index : cases) names += fmt::format(" {}.in", package.case_number(index));
        return names;
    };
    std::string text = fmt::format("Title: {}\nTime limit: {} s\nMemory limit: {} MB\nSpecial judge: {}\n",
                                   on_one_line(package.set.title), package.seconds(), package.set.limits.memory_mib,
                                   needs_checker_for_lines(package) ? "checker.cpp" : "none");
    if (!package.samples.empty()) text += fmt::format("Examples:{}\n", data_files(package.samples));
    int number = 0;
    for (const Subtask& subtask : package.subtasks)
        text += fmt::format("Subtask {} ({} points):{}\n", ++number, subtask.group.points,
                            data_files(package.cases_to_pass(subtask)));
    return text;
}

std::string write_boj(Package& package) {
    package.add_cases(package.all_cases(), "data/", ".out");
    add_boj_statement(package);
    package.files["settings.txt"] = boj_settings(package);
    add_validator(package, "validator.cpp", Protocol::polygon);
    add_setter_validators(package, "", Protocol::polygon);
    if (needs_checker_for_lines(package)) package.files["checker.cpp"] = checker_source(package, Protocol::polygon);
    for (const Submission& each : package.submissions)
        package.files[fmt::format("solutions/{}/{}", each.passes_all() ? "accepted" : "rejected", each.file_name)] =
            with_main_class(each);
    return "in BOJ Stack, drop the files of data/ on the problem's data page, paste those of statement/ as HTML "
           "source, and enter settings.txt";
}

}  // namespace

Format boj_format() {
    return {.name = "boj", .holds_solutions = true, .write = write_boj};
}

}  // namespace tilesmith
