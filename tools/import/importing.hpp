#pragma once

#include <functional>
#include <string>
#include <vector>

#include "db/writer.hpp"
#include "solver/base/task.hpp"
#include "tools/import/boards/reader.hpp"

namespace tilesmith {

struct ImportOptions {
    ReadOptions input;
    /// Called once, when there is something to store.
    std::function<db::Catalog()> open_catalog;
    db::SetRequest set;
    std::vector<std::string> tags;
    bool skip_bad = false;
    /// Told of each bad board, in the files' order. Without `skip_bad`, the import then fails.
    std::function<void(const InputError&)> on_bad_board;
};

struct ImportSummary {
    std::int64_t boards = 0;
    std::int64_t new_boards = 0;
    std::int64_t skipped = 0;
    std::optional<db::StoredSet> set;
    /// Set if any answers were taken as a package states them, because this problem cannot run.
    const Problem* unchecked = nullptr;
};

/// Stores the boards of files, folders and zips in one transaction.
ImportSummary import_paths(const std::vector<std::string>& paths, const ImportOptions& options, const Task& task);

}  // namespace tilesmith
