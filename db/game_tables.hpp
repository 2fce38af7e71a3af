#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "db/sqlite.hpp"
#include "solver/model/constraints.hpp"

// Each game has a narrow table of its own, with one row per board and a column for each rule option and metric.
// So has each version of a setter's problem.
// Filters and counts read only that table, however large the grids are.

namespace tilesmith::db {

std::string table_of(const Problem& problem);

/// The game's rule options, then its metrics.
std::vector<std::string_view> own_columns(const Problem& problem);

/// Whether it is a word of the vocabulary that has a column, a metric or a rule option.
bool has_word(const Problem& problem, std::string_view word);

/// The column behind a word of the vocabulary.
std::string_view column_for(const Problem& problem, std::string_view word);

/// Empty if the column has no index.
std::string index_on(const Problem& problem, std::string_view column);

/// SQL that holds where a row of the game's table, known as `g`, meets the condition.
std::string condition_sql(const Problem& problem, const Condition& condition);

/// What the column `_tokens` of a setter's problem holds: a hash that is the same for answers with the same tokens.
std::string tokens_hash(std::string_view answer);

/// With its indexes, for a version of a setter's problem.
void create_table(Connection& connection, const Problem& problem);

/// The view of each game and of each version of a setter's problem, and `boards`.
void remake_views(Connection& connection);

/// Whether every game's table is as the game declares it. Throws if the catalog knows more than this program.
bool game_tables_are_current(Connection& connection);

/// Adds the tables and columns that are missing, solves again the boards of each game that has a new column, score or
/// revision, and remakes the views.
void update_game_tables(Connection& connection);

}  // namespace tilesmith::db
