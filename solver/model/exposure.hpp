#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

/// The most rows and columns that a set allows, which faults about limits follow. Nothing stands for the standard ones.
using SizeLimit = std::optional<Size>;

/// Whether what a fault model printed on a file is a failure.
bool is_failure(FileView file, std::string_view expected, const Printed& given);
/// What some of their problem's models print on one or more files. `stop` is looked at between models, since all of
/// them together take seconds on a large board.
FaultAnswers answers_of_faults(std::span<const FileView> files, std::span<const int> models, SizeLimit limit = {},
                               const StopToken& stop = {});

/// Whether the model fails on this file: a wrong answer, a crash or a time-out.
bool exposes(FileView file, const FaultModel& model, SizeLimit limit = {});
/// From what each of some models has printed on the file.
FaultFindings findings_in(FileView file, std::string_view expected, std::span<const int> models,
                          std::span<const Printed> printed);

/// Settles the models that were not tried, as far as another trial on the same file did try them.
void fill_in(FaultFindings& findings, const FaultFindings& other);

/// For each of some files of one problem. Each model gets the files in one batch.
std::vector<FaultFindings> try_faults(std::span<const FileView> files, SizeLimit limit = {},
                                      const StopToken& stop = {});
Catches catches_of(FileView file, SizeLimit limit = {}, const StopToken& stop = {});

/// With a suggestion.
UsageError unknown_fault(const Problem& problem, std::string_view name);
/// Throws that if the problem has no such model.
const FaultModel& fault_named(const Problem& problem, std::string_view name);

}  // namespace tilesmith
