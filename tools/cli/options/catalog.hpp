#pragma once

#include <optional>
#include <string>

#include "db/catalog.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"

namespace tilesmith {

/// --trust, for a command that may run the code of a problem from a catalog or a package. Ask for it with
/// `arguments.has("trust")`, and ask a problem with can_run().
Option trust_option();

/// The catalog that --db or the environment names. With --trust, its problems can run.
/// While another program holds it, this one waits, says so, and heeds Ctrl-C.
/// A command that only reads, and is given a package as its GAME, gets a temporary one that holds just that package.
db::Catalog open_catalog(const Arguments& arguments, db::Access access, Console& console);

/// The set of that catalog that such a command is about: the one that --set names, or else the package.
std::optional<std::string> read_set_name(const Arguments& arguments);

/// For reading a catalog that has to be there: one that is not is an InputError.
db::Catalog open_existing_catalog(const std::string& path, Console& console, bool trusted = false);

}  // namespace tilesmith
