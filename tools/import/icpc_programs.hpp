#pragma once

#include <string>

#include "tools/import/judge_package.hpp"

namespace tilesmith {

/// Gives a package in Kattis's layout its input validators and its submissions, and its output validator if it
/// `has_checker`.
void read_icpc_programs(const PackageFiles& files, bool has_checker, JudgePackage& package);

/// What a group's settings call an input validator: its file or its folder, without an extension.
std::string icpc_validator_name(const std::string& file);

}  // namespace tilesmith
