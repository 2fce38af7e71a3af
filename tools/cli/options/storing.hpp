#pragma once

#include <string>
#include <vector>

#include "db/writer.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"

// What the commands that store boards share.

namespace tilesmith {

/// --set SET and --replace. `set_help` says what the set will hold.
std::vector<Option> set_options(const std::string& set_help);

db::SetRequest read_set_request(const Arguments& arguments);

/// Throws an InputError if storing a set with this head is sure to be refused, so that no long run ends that way.
/// A taken name alone is not enough, as running a command again is allowed: the game, rules or seed must differ.
void refuse_taken_name_early(const db::Catalog& catalog, const TestSet& head, db::IfTaken if_taken);

/// "Stored the set 'finals' (30 cases) in tilesmith.db", or what happened instead. Call it after the commit.
void note_stored_set(Console& console, const std::string& catalog, const db::StoredSet& stored);

/// --tag TAG, any number of times, for a db::Writer.
Option tag_option();
std::vector<std::string> read_tags(const Arguments& arguments);

}  // namespace tilesmith
