#pragma once

#include <string>
#include <vector>

#include "db/sqlite.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith::db {

/// Every version of every setter's problem, by name, and the current one of a name first. They can run only with the
/// connection's consent. The same rows give the same objects, which live as long as the program.
std::vector<const Problem*> stored_problems(Connection& connection);

/// The built-in games, and then those.
std::vector<const Problem*> stored_games(Connection& connection);

/// Whether the catalog has a table for the game, or for this version of a setter's problem.
bool has_table(Connection& connection, const Problem& problem);

/// Makes room for the boards of a setter's problem. One that was read from a folder also becomes the current version of
/// its name, and has its files and sets brought up to date. A copy changes nothing that was there.
/// Returns what the user should know of that, or an empty text.
std::string store_problem(Connection& connection, const Problem& problem);

}  // namespace tilesmith::db
