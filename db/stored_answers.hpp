#pragma once

#include <string_view>

#include "db/sqlite.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith::db {

/// A catalog has one answer for each board or file of a version. This throws an InputError, which names the board and
/// the remedy, unless the answer that it has is as right as the one that has just arrived.
void require_same_answer(const Connection& connection, FileView file, std::string_view stored,
                         std::string_view arrived);

}  // namespace tilesmith::db
