#pragma once

#include <string>

#include "tools/export/package.hpp"
#include "tools/export/statement.hpp"

// What QingdaoU OnlineJudge asks of a problem, in its own format and in FPS.

namespace tilesmith {

void warn_of_qduoj_caps(Package& package);

/// Throws an InputError if it is too large for the site.
std::string qduoj_special_judge(const Package& package);

/// The story, or else the title, because the judge refuses an empty description.
std::string qduoj_description(const Statement& statement);

}  // namespace tilesmith
