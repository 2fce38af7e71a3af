#pragma once

#include <filesystem>
#include <optional>

#include "db/sqlite.hpp"
#include "solver/model/test_set.hpp"

// A setter goes on editing a problem's folder after its sets are stored. Here `stored` is the catalog's copy of the
// problem, and `edited` is the same version as the folder has it now.

namespace tilesmith::db {

/// Gives a set the new title and limits, apart from any that the setter chose for this set alone.
void follow_edits(TestSet& head, const Problem& stored, const Problem& edited);

/// The same for every set of that version in the catalog.
void update_sets(Connection& connection, const Problem& stored, const Problem& edited);

/// Whether problem.json leaves the time limit to be measured.
bool measures_time_limit(const Problem& problem);

/// Whether the samples or the groups have changed, which only a new suite can follow.
bool has_other_plan(const Problem& stored, const Problem& edited);

/// Records where the problem was read from.
void remember_folder(Connection& connection, const Problem& edited);

/// The folder that a stored problem came from, if it is still there and now has other files. Nothing in it is run.
std::optional<std::filesystem::path> find_edited_folder(Connection& connection, const Problem& stored);

}  // namespace tilesmith::db
