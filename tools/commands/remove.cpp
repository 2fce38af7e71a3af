#include "db/writer.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/settling.hpp"

namespace tilesmith {
namespace {

ExitCode run_remove(const Arguments& arguments, Console& console) {
    db::Selection selection = read_selection(arguments, arguments.game(), arguments.operands());
    require_narrowed(arguments, selection);
    if (selection.distinct && !arguments.has("all"))
        throw UsageError(
            "--distinct selects the first of any twins, so this would remove those and keep the others; add --all if "
            "that is meant");
    db::Catalog catalog = open_catalog(arguments, db::Access::write, console);
    settle_selection(selection, arguments, catalog, console);
    const InterruptGuard guard;
    db::Writer writer(catalog);
    const db::Removal removal = writer.remove(selection, arguments.has("skip-held"));
    if (removal.removed + removal.held == 0) throw InputError("{}", explain_empty(catalog, selection));
    writer.commit();
    console.note("Removed {} from {}{}", counted(removal.removed, "board"), catalog.path(),
                 removal.held > 0 ? fmt::format("; kept {} that a set holds", removal.held) : "");
    return ExitCode::ok;
}

}  // namespace

Command remove_command() {
    const std::vector<OptionGroup> own{
        {"Removing",
         {all_boards_option(), {"skip-held", "", "keep the boards that a set holds, and remove the rest"}}}};
    return {.name = "remove",
            .section = Section::catalog,
            .summary = "delete boards from the catalog",
            .game = GameOperand::optional,
            .usage = "[ID...]",
            .operands = Range::at_least(0),
            .description =
                "Deletes the selected boards with their tags and origins. If a set holds one of them, nothing is "
                "deleted. 'query' with the same selection shows what would go.",
            .options = own + selection_options() + trial_options(),
            .examples = {"remove 3f9a 07c2", "remove block4 --difficulty easy --skip-held", "remove sichuan --all"},
            .run = run_remove};
}

}  // namespace tilesmith
