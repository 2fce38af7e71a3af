#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/run/judge.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"

namespace tilesmith {

Option style_option();
std::optional<run::Style> read_style(const Arguments& arguments);

Option io_option();
/// Empty if solutions use the standard streams.
run::IoFiles read_io_files(const Arguments& arguments);

/// The operands from the one at `first` on. A folder stands for the files in it and under it, in the order of their
/// names, apart from hidden files, headers and what compilers leave behind.
std::vector<std::string> read_solution_files(const Arguments& arguments, std::size_t first);

/// Warns of each accepted solution that uses over half of the time limit.
void warn_of_close_times(const std::vector<run::Judgement>& judgements, const run::JudgedSet& set, Console& console);

}  // namespace tilesmith
