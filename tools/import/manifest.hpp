#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/exposure.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith {

/// Every format has this file at its top. It describes the set, and lists the files that the export wrote.
inline constexpr std::string_view manifest_name = "manifest.json";

/// The one format whose cases are a function's arguments, not input files.
inline constexpr std::string_view function_style_format = "programmers";

struct CaseFiles {
    std::string input;
    std::string answer;
};

/// The manifest of an exported set. `case_files` and `catches` have an entry for each case; with no `catches`, the
/// cases have no such key. `credit` says where the puzzle comes from.
std::string manifest_text(const TestSet& set, std::string_view format, const Files& files,
                          const std::vector<CaseFiles>& case_files, const std::vector<Catches>& catches,
                          std::string_view credit = {});

/// The files that a manifest accounts for, itself included; none if the text is not a manifest of ours.
std::set<std::string> files_listed_by(std::string_view manifest);

/// Whether two versions of tilesmith wrote these manifests, with one game, rules, format and seed.
bool is_same_export_by_other_version(std::string_view manifest, std::string_view other);

/// The files that appear in the package of this manifest when the user takes the steps that the export names, or when
/// the judge imports it. They can all be made again.
std::set<std::string> files_made_after_export(std::string_view manifest);

}  // namespace tilesmith
