#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "generator/suite/audit.hpp"
#include "tools/packages/study.hpp"

namespace tilesmith {

struct NewCases {
    /// By their paths in the package.
    Files files;
    int cases = 0;
    /// Inputs on which no answer has a majority. They are in a folder of their own, without answers.
    int disputed = 0;
};

inline constexpr std::string_view disputed_folder = "disputed/";

/// A case for each of the findings' inputs that the validators accept and that is no test yet. Its answer is that of
/// most of the accepted solutions.
NewCases new_cases_for(const Study& study, std::span<const Finding> findings, const Task& task);

/// Throws an Error unless `out` is free, and outside the package.
void check_place_for_new_cases(const std::filesystem::path& out, const std::filesystem::path& package);

/// As a folder, or as a zip if the name says so. It is written whole or not at all.
void write_new_cases(const NewCases& cases, const std::filesystem::path& out, const Task& task);

}  // namespace tilesmith
