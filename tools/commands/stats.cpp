#include <algorithm>

#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/settling.hpp"
#include "tools/cli/progress_bar.hpp"
#include "tools/views/report/gathering.hpp"
#include "tools/views/terminal/bar_charts.hpp"

namespace tilesmith {
namespace {

ExitCode run_stats(const Arguments& arguments, Console& console) {
    db::Selection selection = read_selection(arguments);
    const PrintFormat format = read_print_format(arguments, PrintFormat::table);
    db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    settle_selection(selection, arguments, catalog, console);
    std::vector<ReportSection> sections;
    if (catalog.count(selection) == 0)
        console.note("{}", explain_empty(catalog, selection));
    else
        sections = gather_sections(catalog, selection, /*most_listed=*/0, watched_task(console));

    if (format != PrintFormat::table) {
        std::vector<const Tally*> tallies(sections.size());
        std::ranges::transform(sections, tallies.begin(), [](const ReportSection& each) { return &each.tally(); });
        print_bars(tallies, format, console.results());
        return ExitCode::ok;
    }
    for (const ReportSection& section : sections)
        console.print("{}{}", &section == &sections.front() ? "" : "\n",
                      draw_tally(section.tally(), console.has_colour(Stream::out)));
    if (!arguments.game() && selection_options_given(arguments).empty())
        console.write(describe_sets_and_tags(catalog, console.has_colour(Stream::out)));
    return ExitCode::ok;
}

}  // namespace

Command stats_command() {
    const std::vector<OptionGroup> own{{"Output", {row_format_option()}}};
    return {
        .name = "stats",
        .section = Section::catalog,
        .summary = "count the catalog's boards and chart their scores and metrics",
        .game = GameOperand::optional,
        .description =
            "Counts the selected boards of each game and choice of rules, with bar charts of difficulty, score, every "
            "metric and size. With no game and no selection, it also lists the sets and tags. jsonl and csv give a "
            "record for each bar.",
        .options = own + selection_options() + trial_options(),
        .examples = {"stats", "stats block4 --rows 30", "stats --set finals --format csv"},
        .run = run_stats,
    };
}

}  // namespace tilesmith
