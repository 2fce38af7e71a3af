#include <filesystem>

#include "db/user_query.hpp"
#include "solver/base/error.hpp"
#include "solver/builtin_games.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/settling.hpp"

namespace tilesmith {
namespace {

ExitCode run_sql_query(const Arguments& arguments, PrintFormat format, Console& console) {
    arguments.forbid_together("sql", selection_options_given(arguments));
    if (const Problem* const game = arguments.game())
        throw UsageError("--sql takes no GAME; write FROM {}{} in it", find_game(game->name) ? "" : "problem_",
                         game->name);
    if (format == PrintFormat::text) throw UsageError("--sql prints a table, jsonl or csv, not judge text");
    db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    if (!std::filesystem::exists(catalog.path())) console.warn("{}", explain_empty(catalog, {}));

    db::UserQuery query(std::move(catalog), arguments.required("sql"));
    console.end_when_unread();
    RowPrinter printer(console.results(), format, query.columns());
    std::int64_t rows = 0;
    for (; const auto row = query.next_row(); ++rows) printer.print(*row);
    printer.finish();
    if (rows == 0) console.note("The query gave no rows");
    return ExitCode::ok;
}

ExitCode run_query(const Arguments& arguments, Console& console) {
    const PrintFormat format = read_print_format(arguments, PrintFormat::table);
    arguments.forbid_together("count", {"sql"});
    if (arguments.has("sql")) return run_sql_query(arguments, format, console);
    db::Selection selection = read_selection(arguments);
    db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    settle_selection(selection, arguments, catalog, console);
    if (arguments.has("count"))
        console.print("{}\n", catalog.count(selection));
    else
        print_selection(catalog, selection, format, RecordDetail::stored, console);
    return ExitCode::ok;
}

}  // namespace

Command query_command() {
    const std::vector<OptionGroup> output{{"Output",
                                           {record_format_option(PrintFormat::table),
                                            {"count", "", "print only the number of boards"},
                                            {"sql", "SELECT", "run a read-only query instead of a selection"}}}};
    return {
        .name = "query",
        .section = Section::catalog,
        .summary = "list the catalog's boards, by filters or by SQL",
        .game = GameOperand::optional,
        .description =
            "Lists the boards that pass every filter, in the order stored unless sorted. Without a GAME, a filter "
            "covers the games that have its metric or rule option. --sql reads the views: one named after each "
            "game, problem_NAME for each problem folder, and problems, boards, tags, origins, catches, trials, sets, "
            "set_cases and set_groups.",
        .options = output + selection_options() + trial_options(),
        .instead_of_out = "> FILE writes the list to a file, and 'tilesmith export' makes a test set of the boards",
        .examples = {"query block4 --rounds 10.. --sort removed --desc --limit 10", "query --tag keep --format jsonl",
                     "query block4 --kills top-row-copied --sort area --limit 5",
                     "query sichuan --difficulty hard..expert --distinct --shuffle --seed 1 --limit 20",
                     "query --sql 'SELECT rounds, count(*) FROM block4 GROUP BY rounds'"},
        .run = run_query};
}

}  // namespace tilesmith
