#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/settling.hpp"
#include "tools/cli/progress_bar.hpp"
#include "tools/views/report/gathering.hpp"
#include "tools/views/row_printer.hpp"
#include "tools/views/terminal/bar_charts.hpp"

namespace tilesmith {
namespace {

void print_bins(const std::vector<ReportSection>& sections, PrintFormat format, Console& console) {
    RowPrinter printer(console.results(), format, {"game", "quantity", "lo", "hi", "boards"});
    for (const ReportSection& section : sections) {
        const Tally& tally = section.tally();
        const auto print = [&](std::string_view quantity, Range values, std::int64_t boards) {
            printer.print({tally.problem().label(), std::string(quantity), values.lo, values.hi, boards});
        };
        for (const Band& band : bands) print("difficulty", band.scores, tally.count_in(band));
        for (const Histogram& histogram : tally.histograms(terminal_bins))
            for (const Bin& bin : histogram.bins) print(histogram.name, bin.values, bin.count);
    }
    printer.finish();
}

void print_sets_and_tags(const db::Catalog& catalog, Console& console) {
    Table sets({"set", "game", "cases"});
    for (const db::SetSummary& set : catalog.sets())
        sets.add({set.head.name, catalog.label_of(*set.head.problem), fmt::to_string(set.cases)});
    Table tags({"tag", "boards"});
    for (const db::TagCount& tag : catalog.tags()) tags.add({tag.tag, fmt::to_string(tag.boards)});
    for (Table* table : {&sets, &tags})
        if (table->size() > 0) console.print("\n{}", table->render(console.has_colour(Stream::out)));
}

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
        print_bins(sections, format, console);
        return ExitCode::ok;
    }
    for (const ReportSection& section : sections)
        console.print("{}{}", &section == &sections.front() ? "" : "\n",
                      draw_tally(section.tally(), console.has_colour(Stream::out)));
    if (!arguments.game() && selection_options_given(arguments).empty()) print_sets_and_tags(catalog, console);
    return ExitCode::ok;
}

}  // namespace

Command stats_command() {
    const std::vector<OptionGroup> own{
        {"Output", {print_format_option({PrintFormat::table, PrintFormat::jsonl, PrintFormat::csv})}}};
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
