#pragma once

#include <string>

#include "tools/export/format.hpp"
#include "tools/export/yaml_map.hpp"

// What the three formats that descend from the ICPC problem package have in common.

namespace tilesmith {

inline constexpr NameRule icpc_names{"abcdefghijklmnopqrstuvwxyz0123456789", "a-z and 0-9"};

/// "2-large": the number keeps the subtasks in order.
std::string icpc_subtask_name(const Package& package, std::size_t subtask);
/// "data/secret/2-large/"
std::string icpc_subtask_folder(const Package& package, std::size_t subtask);

/// DOMjudge reads the legacy version, but not all of its grader flags.
enum class IcpcVersion { legacy, legacy_for_domjudge, of_2025 };

/// Adds the cases with their purposes, the input validator and the submissions; for the legacy version also
/// problem.yaml, the groups' settings and any checker. Throws an InputError if every case is a sample.
void add_icpc_files(Package& package, IcpcVersion version);

/// The flags with which the default output validator compares as tilesmith does.
std::vector<std::string> icpc_comparison(const Problem& problem);

/// The statement in LaTeX, without the examples, which the judge appends.
std::string icpc_statement(const Package& package);

/// Depends on the problem's name, title, game and rules alone, so it lasts through changes to the cases.
std::string icpc_uuid(const Package& package);

/// Says in problem.yaml where the puzzle comes from, if the statement does not.
void add_icpc_credit(YamlMap& yaml, const Package& package);

}  // namespace tilesmith
