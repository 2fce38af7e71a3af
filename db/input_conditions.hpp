#pragma once

#include <string>
#include <string_view>

#include "solver/model/constraints.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith::db {

// A condition that has no column is checked by reading the stored input, in the SQL function `meets`.

bool has_column(const Condition& condition);

/// SQL that holds where a row of the problem's table, known as `g`, meets such a condition.
std::string input_condition_sql(const Problem& problem, const Condition& condition);

/// The SQL function. `key` stands for a condition that has been through input_condition_sql().
bool meets(std::string_view key, std::string_view text, std::string_view answer);

}  // namespace tilesmith::db
