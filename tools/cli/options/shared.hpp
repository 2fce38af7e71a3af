#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/model/constraints.hpp"
#include "solver/model/test_set.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/progress_bar.hpp"

// Options that several commands take: each one's declaration, and then the function that reads it.

namespace tilesmith {

Option option_for(const RuleOption& declared);
/// 1 for a switch that is given.
std::optional<int> read_option_for(const Arguments& arguments, const RuleOption& declared);

/// A group for each game that has any.
std::vector<OptionGroup> rule_options();
/// The rules that are given, and those of `game` that are not standard, as a package's may be.
Rules read_rules(const Arguments& arguments, const Problem& game);
/// The game under those rules.
const Problem& read_problem(const Arguments& arguments, const Problem& game);
/// What --game names; null without it.
const Problem* read_game_flag(const Arguments& arguments);

OptionGroup metric_options(const Problem& game);
/// The shared words under `title`, and then each game's `own`.
std::vector<OptionGroup> vocabulary_options(const std::string& title, const OptionGroup::OfGame& own = metric_options);
Constraints read_constraints(const Arguments& arguments, const Problem& problem);

Option max_side_option();
int read_max_side(const Arguments& arguments, const Problem& problem);

Option time_limit_option();
std::optional<int> read_time_ms(const Arguments& arguments);
Option memory_limit_option();
/// `limits`, changed by whichever of --max-side, --time-limit and --memory-limit is given.
Limits read_limits(const Arguments& arguments, const Problem& problem, Limits limits);
Limits read_time_and_memory(const Arguments& arguments, Limits limits);

Option seed_option();
/// Without --seed, draws a fresh one and says so.
std::uint64_t read_seed(const Arguments& arguments, Console& console);

Option jobs_option();
int read_jobs(const Arguments& arguments);
/// A watched_task() with that many jobs.
Task read_task(const Arguments& arguments, Console& console);

/// --db, else $TILESMITH_DB, else tilesmith.db.
std::string catalog_path(const Arguments& arguments);

}  // namespace tilesmith
