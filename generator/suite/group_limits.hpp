#pragma once

#include <span>
#include <string>
#include <vector>

#include "generator/search/target.hpp"
#include "solver/model/test_set.hpp"

// What a group's own limits are, and what lies beyond those of the group before it.
namespace tilesmith {

/// What any board of a set must meet, or of one of its groups.
Target scope_of(const TestSet& head, const Designer& designer, const Constraints& of_group = {});

/// Parts of the scope whose boards all break `narrower`, and mostly by far. None if it has no such boards.
std::vector<Target> parts_beyond(const Target& scope, const Constraints& narrower);

}  // namespace tilesmith
