#pragma once

#include "solver/base/task.hpp"

namespace tilesmith::db {

/// Whether the problems that are read from a catalog may run their code.
struct Consent {
    bool trusted = false;
    StopToken stop;  ///< Ends their programs, and work that goes through every board, such as a migration.
};

}  // namespace tilesmith::db
