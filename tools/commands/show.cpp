#include <nlohmann/json.hpp>

#include "db/twins.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/model/input_text.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/views/record_printer.hpp"
#include "tools/views/replay.hpp"
#include "tools/views/svg.hpp"
#include "tools/views/terminal/board_details.hpp"

namespace tilesmith {
namespace {

TestCase case_of_set(const db::Catalog& catalog, const std::string& set, int number) {
    TestSet found = catalog.load({.set = set, .places = {{number}}});
    if (found.cases.empty())
        throw InputError("the set '{}' has {}, so there is no case {}", set,
                         counted(catalog.count(db::Selection::of_set(set)), "case"), number);
    return std::move(found.cases.front());
}

void describe_boards(const TestCase& test, bool steps, db::Catalog& catalog, Console& console) {
    const FileView records = test.records();
    for (std::size_t index = 0; index < records.size(); ++index) {
        if (records.size() > 1) console.print("{}Board {} of {}\n\n", index > 0 ? "\n" : "", index + 1, records.size());
        db::BoardDetails details = catalog.find(id_text(records[index].id()));
        details.record = records[index];  // A set's may be of an earlier version of its problem.
        console.write(
            describe_board(details, steps, console.has_colour(Stream::out), db::twins_of(catalog, records[index])));
    }
}

ExitCode run_show(const Arguments& arguments, Console& console) {
    const std::string format = arguments.text("format").value_or("table");
    const bool steps = arguments.has("steps");
    if (steps && (format == "text" || format == "csv"))
        throw UsageError("--format {} has no place for --steps; table, jsonl and svg do", format);
    const std::string& operand = arguments.operands().front();
    const std::optional<std::string> set = arguments.text("set");
    const int number = set ? parse_number(operand, Range::at_least(1), "a case's number") : 0;

    db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    const TestCase test = set ? case_of_set(catalog, *set, number) : TestCase{catalog.find(operand).record};
    if (format == "table") {
        describe_boards(test, steps, catalog, console);
    } else if (format == "text") {
        console.write(input_text(test.records()));
    } else if (format == "svg") {
        if (test.records().size() > 1) console.note("This is the first of the case's {} boards", test.records().size());
        console.write(steps ? play_svg(test.first(), play_of(test.first())) : board_svg(test.first()));
    } else if (steps) {
        for (const Record& record : test.records())
            console.print("{}\n", dump_json(played_record_json(record, /*with_steps=*/true)));
    } else {
        RecordPrinter printer(console.results(), read_print_format(arguments, PrintFormat::table), {&test.problem()},
                              RecordDetail::stored);
        for (const Record& record : test.records()) printer.print(record);
        printer.finish();
    }
    return ExitCode::ok;
}

}  // namespace

Command show_command() {
    Option format = record_format_option(PrintFormat::table);
    format.choices.emplace_back("svg");
    return {
        .name = "show",
        .section = Section::catalog,
        .summary = "show one board, its play, why it has its score, and where it came from",
        .usage = "ID | --set SET CASE",
        .operands = Range::exactly(1),
        .description =
            "Shows the board whose id begins with ID: its answer and metrics, the command that makes it again, its "
            "twins, its play, and its score term by term. As svg it is a picture for a statement.",
        .options = {{"Choice",
                     {{"set", "SET", "show a case of this set, by its number as 'judge' and 'set show' give it"}}},
                    {"Output", {format, {"steps", "", "the whole play; as svg, a strip of pictures"}, trust_option()}}},
        .examples = {"show 3fa9", "show --set finals 7", "show 3fa9 --steps",
                     "show 3fa9 --format svg --steps > play.svg"},
        .run = run_show,
    };
}

}  // namespace tilesmith
