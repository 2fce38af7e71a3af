#pragma once

#include "db/catalog.hpp"
#include "solver/base/task.hpp"
#include "tools/views/record_printer.hpp"

namespace tilesmith {

/// Prints the selected boards, and returns whether there were any. The selection names a set, or its games.
bool list_boards(const db::Catalog& catalog, const db::Selection& selection, PrintFormat format, RecordDetail detail,
                 const Output& output, const Task& task);

/// A line for each set.
void list_sets(const db::Catalog& catalog, const std::vector<db::SetSummary>& sets, PrintFormat format,
               const Output& output);

/// A table of each, after an empty line; nothing for one that would have no rows.
std::string describe_sets_and_tags(const db::Catalog& catalog, bool colour);

/// A set's game, title, limits, seed and groups, as lines for a terminal.
std::string describe_set_head(const db::Catalog& catalog, const TestSet& head, bool colour);

}  // namespace tilesmith
