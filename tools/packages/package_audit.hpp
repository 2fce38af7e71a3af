#pragma once

#include <cstdint>

#include "generator/suite/audit.hpp"
#include "tools/packages/study.hpp"

namespace tilesmith {

/// What a package's tests get wrong and what they miss. Without trust, it has only what the files themselves show.
Audit audit_package(Study& study, std::uint64_t seed, int effort, const ReadOptions& options, const Task& task);

}  // namespace tilesmith
