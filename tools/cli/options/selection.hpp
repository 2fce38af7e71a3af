#pragma once

#include <string>
#include <vector>

#include "db/catalog.hpp"
#include "db/empty_selection.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/views/listing.hpp"

namespace tilesmith {

/// --set, --sort, --limit and the like, and the vocabulary and rule options as filters.
std::vector<OptionGroup> selection_options();
/// --trust and --jobs, for a command that runs nothing but the fault models.
std::vector<OptionGroup> trial_options();

/// Without a GAME, it covers the games that have every metric and rule option that was given.
/// It is for the catalog that open_catalog() gives a reader, and is complete only after settle_selection().
db::Selection read_selection(const Arguments& arguments);
/// For a command that learns its game, if any, in another way, or takes ids as operands.
db::Selection read_selection(const Arguments& arguments, const Problem* game,
                             const std::vector<std::string>& more_ids = {});

/// For such a command: throws a UsageError for a metric or rule option that only other games have.
void require_options_of_game(const Arguments& arguments, const Problem& problem);

bool looks_like_id(std::string_view word);

/// The names of the selection's options that were given.
std::vector<std::string> selection_options_given(const Arguments& arguments);

/// --all, for a command that changes boards.
Option all_boards_option();
/// Throws a UsageError if nothing narrows the selection and --all is not given: a forgotten filter must cost nothing.
void require_narrowed(const Arguments& arguments, const db::Selection& selection);

/// Prints the selected boards, or says why there are none.
void print_selection(const db::Catalog& catalog, const db::Selection& selection, PrintFormat format,
                     RecordDetail detail, Console& console);

}  // namespace tilesmith
