#include "tools/cli/options/exporting.hpp"

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/export/formats/all_formats.hpp"
#include "tools/export/markup.hpp"

namespace tilesmith {

Option language_option() {
    return {"language", "CODE", "the statement's language (default: en)", {"en", "ko"}};
}

std::string read_language(const Arguments& arguments) {
    return arguments.text("language").value_or("en");
}

std::vector<OptionGroup> export_options() {
    Option format{"to", "FORMAT", "the judge's layout (default: plain)"};
    for (const Format& each : all_formats()) format.choices.emplace_back(each.name);
    return {
        {"The package",
         {{"out", "PATH", "the folder to write, or an archive if PATH ends in .zip"},
          format,
          {"force", "", "replace PATH if it holds an exported set and nothing else"},
          {"title", "TEXT", "the problem's title (default: the set's, else the game's)"},
          {"statement", "FILE", "your own statement, in Markdown; 'tilesmith statement' prints one to start from"},
          language_option(),
          max_side_option(),
          time_limit_option(),
          memory_limit_option(),
          {"solution", "FILE...", "judge your own solutions, and file each under its verdict"},
          {"with-sources", "", "put all your programs, the seed and the origins in manifest.json, in any format"}}}};
}

ExportOptions read_export_options(const Arguments& arguments, Console& console) {
    return {.destination = {arguments.required("out"), arguments.has("force")},
            .format = &format_named(arguments.text("to").value_or("plain")),
            .language = read_language(arguments),
            .solutions = arguments.list("solution"),
            .on_verdict = [&console](const std::string& solution,
                                     const std::string& verdict) { console.note("{}: {}", solution, verdict); },
            .runs_listed_solutions = arguments.has("trust"),
            .with_sources = arguments.has("with-sources")};
}

void read_title_and_limits(const Arguments& arguments, TestSet& set) {
    if (const auto title = arguments.text("title")) {
        if (trimmed(*title).empty()) throw UsageError("--title cannot be empty");
        set.title = *title;
    }
    if (arguments.has("statement")) {
        const std::filesystem::path file = arguments.required("statement");
        set.materials.statements[read_language(arguments)] =
            custom::read_statement(file.parent_path(), file.filename(), "--statement");
    }
    for (const auto& [language, statement] : custom::materials_of(set).statements)
        check_statement_limits(statement.text);
    set.limits = read_limits(arguments, *set.problem, set.limits);
}

void export_and_tell(TestSet set, const ExportOptions& options, const Task& task, Console& console,
                     std::vector<CatchNames> catches) {
    const InterruptGuard guard;
    const ExportSummary summary = export_set(std::move(set), options, task, std::move(catches));
    for (const std::string& warning : summary.warnings) console.warn("{}", warning);
    const std::string cases = counted(summary.cases, "case");
    const std::string path = options.destination.path().string();
    if (summary.written)
        console.note("Wrote {} to {}; {}", cases, path, summary.next_step);
    else
        console.note("{} already holds exactly these {}; {}", path, cases, summary.next_step);
}

}  // namespace tilesmith
