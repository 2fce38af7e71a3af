#include "db/writer.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/printing.hpp"
#include "tools/cli/options/selection.hpp"
#include "tools/cli/options/settling.hpp"
#include "tools/views/row_printer.hpp"

namespace tilesmith {
namespace {

ExitCode list_tags(const Arguments& arguments, Console& console) {
    if (arguments.game() || arguments.has("remove") || arguments.has("all") ||
        !selection_options_given(arguments).empty())
        throw UsageError("tag needs a TAG before the selection, as in: tilesmith tag keep --score 75..");
    const db::Catalog catalog = open_catalog(arguments, db::Access::read, console);
    const std::vector<db::TagCount> tags = catalog.tags();
    RowPrinter printer(console.results(), read_print_format(arguments, PrintFormat::table), {"tag", "boards"});
    for (const auto& [tag, boards] : tags) printer.print({tag, boards});
    printer.finish();
    if (tags.empty()) console.note("{} has no tags", catalog.path());
    return ExitCode::ok;
}

/// Where nothing else selects, the operands after the first tag that look like ids are taken as such.
std::vector<std::string> take_ids(std::vector<std::string>& tags, const Arguments& arguments) {
    if (arguments.has("all") || !selection_options_given(arguments).empty()) return {};
    auto first = tags.end();
    while (first - 1 != tags.begin() && looks_like_id(first[-1])) --first;
    std::vector<std::string> ids(first, tags.end());
    tags.erase(first, tags.end());
    return ids;
}

ExitCode run_tag(const Arguments& arguments, Console& console) {
    std::vector<std::string> tags = arguments.operands();
    if (tags.empty()) return list_tags(arguments, console);
    db::Selection selection = read_selection(arguments, arguments.game(), take_ids(tags, arguments));
    require_narrowed(arguments, selection);
    db::Catalog catalog = open_catalog(arguments, db::Access::write, console);
    settle_selection(selection, arguments, catalog, console);
    const InterruptGuard guard;
    db::Writer writer(catalog);
    writer.begin();
    const std::int64_t boards = catalog.count(selection);
    if (boards == 0) throw InputError("{}", explain_empty(catalog, selection));
    const bool removing = arguments.has("remove");
    const std::vector<std::int64_t> changes = removing ? writer.untag(selection, tags) : writer.tag(selection, tags);
    writer.commit();
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const std::int64_t others = boards - changes[index];
        console.note("{} '{}' {} {}{}", removing ? "Took" : "Put", tags[index], removing ? "off" : "on",
                     counted(changes[index], "board"),
                     others > 0 ? fmt::format("; {} {}", others, removing ? "did not have it" : "had it already") : "");
    }
    return ExitCode::ok;
}

}  // namespace

Command tag_command() {
    const std::vector<OptionGroup> own{
        {"Tagging", {{"remove", "", "take the tags off instead"}, all_boards_option(), row_format_option()}}};
    return {.name = "tag",
            .section = Section::catalog,
            .summary = "label boards, or list the labels",
            .game = GameOperand::optional,
            .usage = "[TAG...] [ID...]",
            .operands = Range::at_least(0),
            .description =
                "Puts each TAG on the selected boards; --tag TAG then selects them in any command. With no TAG, lists "
                "the catalog's tags.",
            .options = own + selection_options() + trial_options(),
            .examples = {"tag block4 deep --rounds 10..", "tag keep 3f9a 07c2", "tag deep --remove --all", "tag"},
            .run = run_tag};
}

}  // namespace tilesmith
