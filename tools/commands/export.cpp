#include "db/findings.hpp"
#include "generator/suite/stored_answers.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/exporting.hpp"
#include "tools/cli/options/freshness.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/settling.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {
namespace {

struct Selected {
    TestSet set;
    bool is_whole_set = false;
    std::vector<CatchNames> catches;
};

/// What `suite` has found that each case catches; nothing unless the catalog has that for all of them.
std::vector<CatchNames> stored_catches(const TestSet& set, const db::Catalog& catalog) {
    std::vector<CatchNames> catches;
    for (const TestCase& test : set.cases) {
        std::optional<CatchNames> names = db::read_catch_names(catalog.connection(), test.records());
        if (!names) return {};
        catches.push_back(std::move(*names));
    }
    return catches;
}

/// The catalog is closed afterwards, which frees its cache.
Selected load_set_to_export(const Arguments& arguments, Console& console) {
    db::Selection selection = read_selection(arguments);
    db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    refuse_set_of_other_version(catalog, arguments);
    settle_selection(selection, arguments, catalog, console);
    TestSet set = load_selection(catalog, selection);
    keep_up_with_folder(set, catalog, arguments, console);
    const bool is_whole =
        selection.set && catalog.count(db::Selection::of_set(*selection.set)) == std::ssize(set.cases);
    std::vector<CatchNames> catches = stored_catches(set, catalog);
    return {std::move(set), is_whole, std::move(catches)};
}

ExitCode run_export(const Arguments& arguments, Console& console) {
    ExportOptions options = read_export_options(arguments, console);
    const Task task = read_task(arguments, console);
    auto [set, is_whole_set, catches] = load_set_to_export(arguments, console);
    options.is_whole_set = is_whole_set;
    read_title_and_limits(arguments, set);
    check_stored_answers(set, task);
    export_and_tell(std::move(set), options, task, console, std::move(catches));
    return ExitCode::ok;
}

}  // namespace

Command export_command() {
    return {
        .name = "export",
        .section = Section::share,
        .summary = "write chosen boards as a test set that a judge imports",
        .game = GameOperand::optional,
        .usage = "[selection] --out PATH [--to FORMAT]",
        .description =
            "Writes a named set, or the boards that pass the filters, samples first. Where the format has a place for "
            "them, the package also gets the groups and points, a statement, an input validator, a checker and "
            "accepted solutions, all under the boards' rules. The boards must be of one game and one set of rules.\n\n"
            "The same command gives the same bytes, and they appear whole or not at all. A PATH that holds anything "
            "else is refused; --force replaces it only if all of it came from an export, and keeps a copy of any file "
            "that was edited since.",
        .options = export_options() + selection_options() +
                   std::vector<OptionGroup>{{"Running", {trust_option(), jobs_option()}}},
        .examples = {"export --set block4-7 --out tests", "export block4 --rounds 140.. --to kattis --out deep",
                     "export block4 --cover --out smallest",
                     "export --set final --to domjudge --title 'Falling Tiles' --time-limit 1.5 --out tiles.zip",
                     "export --set final --to kattis --solution slow.py wrong.cpp --out tiles"},
        .run = run_export,
    };
}

}  // namespace tilesmith
