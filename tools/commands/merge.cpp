#include "db/merge.hpp"

#include <filesystem>

#include "solver/base/text.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/progress_bar.hpp"

namespace tilesmith {
namespace {

void note_merged(const db::MergeTally& tally, const db::Catalog& from, const db::Catalog& into, Console& console) {
    for (const auto& [old_name, stored] : tally.sets)
        if (stored.name != old_name)
            console.warn("{} has another set named '{}', so the one from {} is '{}' there", into.path(), old_name,
                         from.path(), stored.name);
    console.note("Merged {} ({} new) and {} from {} into {}", counted(tally.boards, "board"), tally.new_boards,
                 counted(std::ssize(tally.sets), "set"), from.path(), into.path());
}

void merge_catalog(const db::Catalog& from, db::Catalog& into, Console& console) {
    const InterruptGuard guard;
    Progress progress(watched_task(console), "rows", db::rows_to_merge(from));
    db::MergeTally tally;
    try {
        db::merge(into, from, tally, [&] {
            interruption().throw_if_requested();
            progress.advance();
        });
    } catch (...) {
        note_merged(tally, from, into, console);
        console.note("Stopped before the end; the same command will do the rest");
        throw;
    }
    note_merged(tally, from, into, console);
}

ExitCode run_merge(const Arguments& arguments, Console& console) {
    // Every source is tried first, so that a mistyped last one changes nothing.
    for (const std::string& path : arguments.operands()) open_existing_catalog(path, console);
    db::Catalog into = open_catalog(arguments, db::Access::create, console);
    for (const std::string& path : arguments.operands()) {
        interruption().throw_if_requested();
        if (std::filesystem::equivalent(path, into.path()))
            console.note("Skipped {}, which is the catalog being merged into", path);
        else
            merge_catalog(open_existing_catalog(path, console), into, console);
    }
    return ExitCode::ok;
}

}  // namespace

Command merge_command() {
    return {.name = "merge",
            .section = Section::catalog,
            .summary = "fold other catalogs into this one",
            .usage = "FROM...",
            .operands = Range::at_least(1),
            .description =
                "Copies the boards, tags, origins and sets of each catalog FROM into the one that --db names, and "
                "leaves FROM as it is. If both have a set of one name with different contents, the newcomer gets a "
                "number: finals-2. Merging again adds nothing, so a merge that was cut short can simply be repeated.",
            .examples = {"merge colleague.db", "merge shard-*.db --db all.db"},
            .run = run_merge};
}

}  // namespace tilesmith
