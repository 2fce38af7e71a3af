#pragma once

#include <vector>

#include "generator/suite/case_search.hpp"

namespace tilesmith {

/// Distinct entries from a designer that knows the rules, those with the most important roles first. They depend on the
/// seed, and not on the number of jobs.
std::vector<Entry> search_designs(const CaseSearch& search, const Coverage& before, const Task& task);

}  // namespace tilesmith
