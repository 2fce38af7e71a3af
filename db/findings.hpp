#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "db/sqlite.hpp"
#include "solver/model/difference.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith::db {

// What only running a setter's code can tell, kept for those who will not run it. A finding belongs to a board, or to
// a file that begins with that board, so it outlasts any change to a set. The board must be stored before it.

std::optional<std::string> read_file_answer(Connection& connection, FileView file);
/// An answer that is there already stays. Throws an InputError if the two disagree.
void write_file_answer(Connection& connection, FileView file, std::string_view answer);

/// How the fault models do on a file. A model counts as not tried unless it is known to fail or to pass.
std::optional<FaultFindings> read_fault_findings(Connection& connection, FileView file);
/// Only the names of those that fail, which takes none of the problem's code, and no compiler.
std::optional<std::vector<std::string>> read_catch_names(Connection& connection, FileView file);
/// What is known already of the models that were not tried stays.
void write_fault_findings(Connection& connection, FileView file, FaultFindings findings);
/// By the name of each fault model that some stored case of this version catches: the id of one such case.
std::map<std::string, std::string> read_catchers(Connection& connection, const Problem& problem);

std::optional<Difference> read_wrong_answer(Connection& connection, FileView file, const FaultModel& model);
void write_wrong_answer(Connection& connection, FileView file, const FaultModel& model, const Difference& difference);

/// A problem's fault models, without their `answers`.
std::optional<std::vector<FaultModel>> read_faults(Connection& connection, const Problem& problem);
void write_faults(Connection& connection, const Problem& problem);

/// Any text, under a topic of the caller's own.
std::optional<std::string> read_finding(Connection& connection, const Record& record, std::string_view topic);
void write_finding(Connection& connection, const Record& record, std::string_view topic, std::string_view finding);

/// As many of a board's frames as are worth keeping: the first ones and the last. Nothing for a huge board.
std::optional<std::vector<Board>> frames_to_keep(const Record& record);
std::optional<std::vector<Board>> read_frames(Connection& connection, const Record& record);
void write_frames(Connection& connection, const Record& record, const std::vector<Board>& frames);

}  // namespace tilesmith::db
