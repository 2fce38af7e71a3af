#pragma once

#include <string>

#include "solver/base/json.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

/// What a manifest holds of a problem folder: its fingerprint, and these of its files.
Json packaged_problem_json(const Problem& problem, const Files& files);

/// The reverse. Its code can run only if it is trusted. It lives as long as the program. Throws an InputError that
/// begins with `source`, the manifest's name.
const Problem& packaged_problem(const std::string& name, const Json& json, const std::string& source, bool is_trusted);

}  // namespace tilesmith
