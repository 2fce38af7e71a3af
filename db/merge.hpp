#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "db/writer.hpp"

namespace tilesmith::db {

struct MergedSet {
    std::string old_name;
    StoredSet stored;
};

/// What a merge has committed.
struct MergeTally {
    std::int64_t boards = 0;
    std::int64_t new_boards = 0;
    std::vector<MergedSet> sets;
};

/// Copies problems, boards with their tags, origins and findings, and then sets. A set whose name is taken by other
/// contents is renamed, and a problem that is there already keeps its current version.
/// It commits as it goes and keeps `tally` up to date, so a merge that is cut short can be run again.
/// `on_row` is called for each board, tag, origin, finding and case; if it throws, what was copied up to then is kept.
void merge(Catalog& into, const Catalog& from, MergeTally& tally, const std::function<void()>& on_row = {});

/// How often merge() will call `on_row`.
std::int64_t rows_to_merge(const Catalog& from);

}  // namespace tilesmith::db
