#include "tools/views/listing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "solver/base/text.hpp"

namespace tilesmith {
namespace {

/// CSV has the columns of every game that the selection covers. A table has none for a game that is not there.
std::vector<const Problem*> games_to_list(const db::Catalog& catalog, const db::Selection& selection,
                                          PrintFormat format) {
    if (selection.set) return {catalog.set_head(*selection.set).problem};
    std::vector<const Problem*> games(selection.games.size());
    std::ranges::transform(selection.games, games.begin(), &db::GameFilter::game);
    if (format == PrintFormat::table && games.size() > 1)
        std::erase_if(games,
                      [&](const Problem* problem) { return catalog.count({.games = {{problem}}, .limit = 1}) == 0; });
    return games;
}

}  // namespace

bool list_boards(const db::Catalog& catalog, const db::Selection& selection, PrintFormat format, RecordDetail detail,
                 const Output& output, const Task& task) {
    RecordPrinter printer(output, format, games_to_list(catalog, selection, format), detail);
    Progress progress(task, "boards");
    bool any = false;
    catalog.for_each(selection, [&](const TestCase& each) {
        printer.print(each);
        progress.advance();
        any = true;
    });
    printer.finish();
    return any;
}

void list_sets(const db::Catalog& catalog, const std::vector<db::SetSummary>& sets, PrintFormat format,
               const Output& output) {
    RowPrinter printer(output, format, {"name", "game", "cases", "samples", "groups", "title"});
    for (const auto& [head, cases, samples] : sets)
        printer.print(
            {head.name, catalog.label_of(*head.problem), cases, samples, std::ssize(head.groups), head.title});
    printer.finish();
}

std::string describe_sets_and_tags(const db::Catalog& catalog, bool colour) {
    Table sets({"set", "game", "cases"});
    for (const db::SetSummary& set : catalog.sets())
        sets.add({set.head.name, catalog.label_of(*set.head.problem), fmt::to_string(set.cases)});
    Table tags({"tag", "boards"});
    for (const db::TagCount& tag : catalog.tags()) tags.add({tag.tag, fmt::to_string(tag.boards)});
    std::string text;
    for (Table* table : {&sets, &tags})
        if (table->size() > 0) text += '\n' + table->render(colour);
    return text;
}

std::string describe_set_head(const db::Catalog& catalog, const TestSet& head, bool colour) {
    const Size largest = head.largest_size();
    std::string text = fmt::format(
        "{}: {}\n{}{}, {} s, {} MiB{}\n\n", printable(head.name), printable(head.title),
        catalog.label_of(*head.problem),
        head.problem->input.grid ? fmt::format(", up to {}×{}", largest.rows, largest.cols) : "",
        head.limits.time_ms / 1000.0, head.limits.memory_mib, head.seed ? fmt::format(", seed {}", *head.seed) : "");
    if (head.groups.empty()) return text;
    const bool has_depends = std::ranges::any_of(head.groups, [](const Group& each) { return !each.depends.empty(); });
    Table groups({"group", "points", "constraints", has_depends ? "depends on" : ""});
    for (const Group& group : head.groups)
        groups.add({group.name, std::to_string(group.points), group.constraints.to_flags(),
                    fmt::to_string(fmt::join(group.depends, ", "))});
    return text + groups.render(colour) + '\n';
}

}  // namespace tilesmith
