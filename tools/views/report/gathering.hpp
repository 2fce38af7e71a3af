#pragma once

#include <string>
#include <vector>

#include "db/catalog.hpp"
#include "solver/base/task.hpp"
#include "tools/views/report/report.hpp"

// The steps that fill a Report.

namespace tilesmith {

/// One pass over the selected boards: a section for each game and choice of rules, in the order first met.
/// Throws an InputError that says why if there are no boards.
std::vector<ReportSection> gather_sections(const db::Catalog& catalog, const db::Selection& selection, int most_listed,
                                           const Task& task);

/// Notes each listed case's tags, the fault models that it catches, and those that were not run to the end.
/// Then finds each model's witness, the set's holes, and how its listed solutions did when `suite` judged them.
void annotate_cases(ReportSection& section, const db::Catalog& catalog, const Task& task);

/// Judges the files on the listed cases.
void judge_solutions(ReportSection& section, const std::vector<std::string>& files, const Limits& limits,
                     const Task& task);

}  // namespace tilesmith
