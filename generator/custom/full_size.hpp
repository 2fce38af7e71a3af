#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generator/custom/survey.hpp"

namespace tilesmith {

/// Builds up to `count` of the blueprints, in their order, and solves them for good. Where they are very dear or large,
/// it builds fewer. Those that turn out not to be valid are left out.
std::vector<Entry> build_at_full_size(std::span<const Blueprint> blueprints, const Target& scope, const Supply& supply,
                                      int count, std::int64_t budget, Random& random, const Task& task);

}  // namespace tilesmith
