#pragma once

#include <string>

#include "generator/suite/plan.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"

namespace tilesmith {

/// The plan in a problem folder's problem.json.
Plan read_folder_plan(const Problem& problem, Console& console);

Option cases_option();
/// --rows, --cols and --alphabet, as the limits of a whole set.
OptionGroup board_limit_options();
/// The game's limits, as those flags and --max-side, --time-limit and --memory-limit change them.
Limits read_board_limits(const Arguments& arguments, const Problem& game);
Option effort_option();
int read_effort(const Arguments& arguments);

/// The plan that --plan names, or else the game's standard one, as --title, --seed and the limits change it.
/// It has a seed.
Plan read_suite_plan(const Arguments& arguments, Console& console);

/// The command that builds the plan's boards again.
std::string suite_origin(const Arguments& arguments, const Plan& plan);

}  // namespace tilesmith
