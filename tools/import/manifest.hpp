#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/source.hpp"
#include "solver/base/task.hpp"
#include "solver/model/test_set.hpp"
#include "tools/import/file_content.hpp"

namespace tilesmith {

/// Every format has this file at its top. It describes the set, and lists the files that the export wrote.
inline constexpr std::string_view manifest_name = "manifest.json";

inline bool is_manifest_path(std::string_view path) {
    return path.substr(path.rfind('/') + 1) == manifest_name;
}

/// The one format whose cases are a function's arguments, not input files.
inline constexpr std::string_view function_style_format = "programmers";

struct CaseFiles {
    std::string input;
    std::string answer;
};

/// The most values that one case and the rest of a manifest may have together. That much is held in memory.
inline constexpr std::int64_t max_manifest_values = 3'000'000;

struct ManifestSize {
    std::uint64_t bytes = 0;
    std::int64_t cases = 0;
    std::int64_t values = 0;  ///< Of its largest case and the rest.
};

/// Why a manifest of this size is not imported, if it is not.
std::optional<std::string> find_manifest_excess(const ManifestSize& size);

/// The names of the fault models that one case catches.
using CatchNames = std::vector<std::string>;

/// What a manifest is written from.
struct ManifestContents {
    TestSet set;
    std::string_view format;
    const OutputFiles& files;
    std::vector<CaseFiles> case_files;  ///< One for each case.
    std::vector<CatchNames> catches;    ///< One for each case, or none if they are not known.
    std::string credit;                 ///< Where the puzzle comes from.
    Files problem_files;                ///< Those of a problem folder that the manifest is to hold.
};

/// Writes a manifest up to the end of its last value, so that the checksums can follow. Returns how many values its
/// largest case and the rest have.
std::int64_t write_manifest(const ManifestContents& contents, const TextSink& out, const Task& task);

/// What a manifest says of its package's files.
struct ManifestListing {
    /// In order, with the manifest itself.
    std::vector<std::string> files;
    /// The files that appear when the user takes the steps that the export names, or when the judge imports the
    /// package. They can all be made again.
    std::set<std::string> made_later;
    std::optional<std::string> checksums;
    // As JSON: the version of tilesmith that wrote it, and the game, rules, format and seed.
    std::string version;
    std::vector<std::string> request;
};

/// It lists nothing if the text is not a manifest of ours.
ManifestListing read_manifest_listing(const Source& manifest, const Task& task);

}  // namespace tilesmith
