#pragma once

#include "solver/run/judged_set.hpp"
#include "tools/import/boards/reader.hpp"
#include "tools/import/file_tree.hpp"

namespace tilesmith {

/// A set that has a game, from the `options` or a manifest, for judging. Its boards are solved and checked against its
/// answers, and a file of judge text stays one case whatever it holds.
run::JudgedSet read_set_to_judge(FileTree tree, ReadOptions options);

}  // namespace tilesmith
