#pragma once

#include "db/catalog.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"

namespace tilesmith {

/// Throws an InputError if the GAME is a folder, and --set names a set of another version of its problem.
void refuse_set_of_other_version(const db::Catalog& catalog, const Arguments& arguments);

/// Keeps an export from being behind its problem's folder. If the folder is the GAME, the set follows its title and
/// limits. Otherwise a folder that has changed is an InputError, unless the GAME names a version.
void keep_up_with_folder(TestSet& set, const db::Catalog& catalog, const Arguments& arguments, Console& console);

}  // namespace tilesmith
