#include "solver/base/text.hpp"
#include "solver/model/trust.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/cli/options/storing.hpp"
#include "tools/import/importing.hpp"

namespace tilesmith {
namespace {

ImportOptions read_import_options(const Arguments& arguments, Console& console) {
    constexpr int most_warnings = 100;
    const bool skip_bad = arguments.has("skip-bad");
    const auto on_bad_board = [&console, skip_bad, warnings = 0](const InputError& error) mutable {
        if (!skip_bad)
            console.error("{}", error.what());
        else if (++warnings <= most_warnings)
            console.warn("skipped {}", error.what());
    };
    return {.input = read_input_options(arguments, *arguments.game(), console),
            .open_catalog = [&] { return open_catalog(arguments, db::Access::create, console); },
            .set = read_set_request(arguments),
            .tags = read_tags(arguments),
            .skip_bad = skip_bad,
            .on_bad_board = on_bad_board};
}

ExitCode run_import(const Arguments& arguments, Console& console) {
    const ImportOptions options = read_import_options(arguments, console);
    const InterruptGuard guard;
    try {
        const ImportSummary done = import_paths(arguments.operands(), options, read_task(arguments, console));
        console.note("Imported {} into {}: {} new, {} already there{}", counted(done.boards, "board"),
                     catalog_path(arguments), done.new_boards, done.boards - done.new_boards,
                     done.skipped > 0 ? fmt::format("; skipped {} bad", done.skipped) : "");
        if (done.unchecked)
            console.note("Took the answers and scores that the package states. Checking them would run its code; {}",
                         how_to_run(*done.unchecked));
        if (done.set) note_stored_set(console, catalog_path(arguments), *done.set);
    } catch (const Interrupted&) {
        console.note("Interrupted; an import is all or nothing, so 0 boards were stored");
        throw;
    }
    return ExitCode::ok;
}

}  // namespace

Command import_command() {
    OptionGroup own{"Options", set_options("also store the boards, in their order, as a set of this name")};
    own.options.insert(own.options.end(), {tag_option(),
                                           {"skip-bad", "", "warn of each bad board, and import the others"},
                                           max_side_option(),
                                           trust_option(),
                                           jobs_option()});
    return {.name = "import",
            .section = Section::catalog,
            .summary = "read existing boards and test sets into the catalog",
            .game = GameOperand::required,
            .usage = "PATH...",
            .operands = Range::at_least(1),
            .operands_are_sets = true,
            .description =
                "A PATH is a file in any form that 'solve' reads, '-' for standard input, or a test set in a folder "
                "or a zip: one that tilesmith exported in any format, another judge's package, or any inputs and "
                "answers that pair by name. Every "
                "board is solved, and every stated answer is checked. One bad board stops the import, and nothing is "
                "stored. If the first PATH is a set that tilesmith exported, GAME may be left out.",
            .options = std::vector{own} + rule_options(),
            .examples = {"import block4 boards.txt", "import sichuan finals.zip --set finals",
                         "import block4 old-cases/ notes.csv --skip-bad --tag inherited"},
            .run = run_import};
}

}  // namespace tilesmith
