#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/model/trust.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/settling.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/export/staged_output.hpp"
#include "tools/views/report/gathering.hpp"
#include "tools/views/report/page.hpp"
#include "tools/views/worksheet/worksheet.hpp"

namespace tilesmith {
namespace {

constexpr int standard_players = 300;
constexpr Range allowed_players{1, 2000};

/// A slip such as `--out tilesmith.db` must not cost a file.
void check_report_target(std::string_view flag, const std::filesystem::path& out) {
    std::error_code unreadable;
    if (std::filesystem::is_directory(out, unreadable) || !out.has_filename())
        throw UsageError("{} takes a file, such as report.html, but '{}' is a folder", flag, out.string());
    const std::string extension = lower_case(out.extension().string());
    if (extension == ".pdf")
        throw UsageError(
            "report writes HTML, not PDF; use {} {}, then open that page in a browser and print it to PDF "
            "(--worksheet makes a page for printing)",
            flag, shell_word(std::filesystem::path(out).replace_extension(".html").string()));
    const bool is_page = extension.starts_with(".htm");
    if (!is_page && std::filesystem::is_regular_file(out, unreadable) && !std::filesystem::is_empty(out, unreadable))
        throw InputError("'{}' is in the way; a report replaces only an .html file", out.string());
    if (!std::filesystem::is_other(out, unreadable)) check_writable(out);
}

/// "set finals · block4 --square 3 · --rounds 10.."
std::string describe_scope(const Arguments& arguments, const std::vector<ReportSection>& sections) {
    std::vector<std::string> parts;
    if (const auto set = read_set_name(arguments)) parts.push_back("Set " + *set);
    if (sections.size() == 1) parts.push_back(sections.front().listed().problem->label());
    const std::vector<std::string> given = selection_options_given(arguments);
    std::vector<std::string> flags;
    for (const std::string& name : std::set(given.begin(), given.end())) {
        if (name == "set") continue;
        flags.push_back("--" + name);
        for (const std::string& value : arguments.list(name)) flags.push_back(shell_word(value));
    }
    if (!flags.empty()) parts.push_back(fmt::to_string(fmt::join(flags, " ")));
    if (given.empty() && !arguments.package()) parts.emplace_back("every board in the catalog");
    return fmt::to_string(fmt::join(parts, " · "));
}

void write_worksheet(const std::vector<ReportSection>& sections, const std::string& out,
                     const std::optional<std::string>& answers, const Task& task, Console& console) {
    const Worksheet sheet = worksheet_page(sections, answers ? AnswerPlace::apart : AnswerPlace::at_the_end);
    const InterruptGuard guard;
    write_whole_file(out, sheet.html, task.stop);
    if (answers) write_whole_file(*answers, sheet.answers_html, task.stop);
    for (const std::string& warning : sheet.warnings) console.warn("{}", warning);
    console.note("Wrote {}: {}, with the answers {}; print it from a browser", out, counted(sheet.puzzles, "puzzle"),
                 answers ? "in " + *answers : "at the end");
}

void write_report(Report report, const db::Catalog& catalog, const Arguments& arguments, const Task& task,
                  Console& console) {
    ReportSection& first = report.sections.front();
    const bool one_game = report.sections.size() == 1;
    report.title = one_game ? first.listed().title : "Catalog";
    report.scope = describe_scope(arguments, report.sections);
    const Limits limits = read_limits(arguments, *first.listed().problem, first.listed().limits);
    if (arguments.has("solution")) {
        if (!one_game)
            throw InputError("--solution needs boards of one game and one choice of rules, but there are {} and {}",
                             first.listed().problem->label(), report.sections[1].listed().problem->label());
        const InterruptGuard guard;
        judge_solutions(first, arguments.list("solution"), limits, task);
    }
    std::int64_t boards = 0;
    std::int64_t untried = 0;
    const Problem* unable = first.listed().problem;
    for (ReportSection& section : report.sections) {
        if (!can_run(*section.listed().problem)) unable = section.listed().problem;
        annotate_cases(section, catalog, task);
        boards += section.tally().total();
        untried += std::ranges::count_if(section.notes, [](const CaseNotes& notes) { return !notes.findings; });
    }

    const Page page = report_page(report);
    const std::string out = arguments.required("out");
    const InterruptGuard guard;
    write_whole_file(out, page.html, task.stop);
    console.note("Wrote {} ({} kB): charts of {}, {} listed, {} with a player", out, page.html.size() / 1000,
                 counted(boards, "board"), page.listed, page.players);
    if (untried + page.unplayed > 0)
        console.warn("skipped the catches of {} and the frames of {}, which are not stored; {}",
                     counted(untried, "case"), page.unplayed, how_to_run(*unable));
}

ExitCode run_report(const Arguments& arguments, Console& console) {
    arguments.forbid_together("worksheet", {"players", "solution", "time-limit", "memory-limit"});
    const std::string out = arguments.required("out");
    db::Selection selection = read_selection(arguments);
    const int players = arguments.number("players", allowed_players).value_or(standard_players);
    const Task task = read_task(arguments, console);
    check_report_target("--out", out);
    const std::optional<std::string> answers = arguments.text("answers");
    if (answers) {
        if (!arguments.has("worksheet")) throw UsageError("--answers needs --worksheet");
        check_report_target("--answers", *answers);
        const auto place = [](const std::string& file) { return weakly_canonical(std::filesystem::absolute(file)); };
        if (place(*answers) == place(out)) throw UsageError("--answers and --out name the same file");
    }
    db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    settle_selection(selection, arguments, catalog, console);
    if (arguments.has("worksheet"))
        write_worksheet(gather_sections(catalog, selection, max_worksheet_cases, task), out, answers, task, console);
    else
        write_report({.sections = gather_sections(catalog, selection, players, task)}, catalog, arguments, task,
                     console);
    return ExitCode::ok;
}

}  // namespace

Command report_command() {
    const std::vector<OptionGroup> own{
        {"Report",
         {{"out", "FILE", "the HTML file to write"},
          {"worksheet", "", "write puzzles to print instead: the rules, numbered boards, and the answers last"},
          {"answers", "FILE", "with --worksheet, write the answers to this HTML file and not on the worksheet"},
          {"players", "N",
           fmt::format("list and play the first N boards of each game, up to {} (default: {})", allowed_players.hi,
                       standard_players)},
          {"solution", "FILE...", "judge these solutions on the listed boards, and add them to the matrix"},
          time_limit_option(),
          memory_limit_option(),
          jobs_option(),
          trust_option()}}};
    return {
        .name = "report",
        .section = Section::share,
        .summary = "write one HTML page with charts, a player for each board, and what each catches",
        .game = GameOperand::optional,
        .usage = "--out FILE.html",
        .description =
            "Writes one page that works offline. It opens with the set's gaps, its limits, its solutions and the "
            "mutants that it misses. Then come a table of cases to sort and filter, a player for each "
            "board, histograms, and the matrix of fault models by cases. The charts cover every selected board and "
            "the rest covers the first ones, so --sort chooses which. The file stays under 5 MB. With --worksheet, "
            "the page holds puzzles for people to solve on paper. For a PDF, print it from a browser. An "
            "exported folder or zip in place of GAME stands for its own cases.",
        .options = own + selection_options(),
        .examples = {"report --set finals --out finals.html",
                     "report --set finals --solution mine.py theirs.cpp --out finals.html",
                     "report block4 --rounds 100.. --sort rounds --desc --out deep.html",
                     "report --worksheet --rows ..8 --cols ..8 --limit 12 --out puzzles.html"},
        .run = run_report,
    };
}

}  // namespace tilesmith
