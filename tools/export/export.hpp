#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "solver/run/judge.hpp"
#include "tools/export/destination.hpp"
#include "tools/export/format.hpp"

namespace tilesmith {

struct ExportOptions {
    Destination destination;
    const Format* format = nullptr;
    std::string language = "en";
    /// The setter's own solutions, to be judged and filed.
    std::vector<std::string> solutions;
    /// Told how each of them did: "AC", or "WA on case 07: expected 14, got 12".
    std::function<void(const std::string& solution, const std::string& verdict)> on_verdict;
    /// Whether the solutions that a set of a built-in game lists may be run. They may have come in a catalog.
    bool runs_listed_solutions = false;
    /// How listed solutions did on these very cases, where that is known already.
    std::vector<run::Judgement> judged;
    /// Whether one of the plan's expectations is known not to hold.
    bool has_unmet_expectation = false;
    /// Whether the cases are all those of a set, and not a selection.
    bool is_whole_set = true;
    /// Whether the manifest is to hold every program, the seed and the origins, whatever the package is for.
    bool with_sources = false;
};

struct ExportSummary {
    std::int64_t cases = 0;
    bool written = false;   ///< False if exactly these bytes were there already.
    std::string next_step;  ///< Where the package goes, with any step that remains.
    std::vector<std::string> warnings;
};

/// The limit of `import` that a package of these files and this manifest is over, if any.
std::optional<std::string> find_import_excess(const OutputFiles& files, const ManifestSize& manifest, bool is_zip);

std::vector<CatchNames> catch_names(const Problem& problem, const std::vector<Catches>& catches);

/// Refuses now what export_set would refuse whatever the cases are: the name, the format, the destination, a missing
/// solution. A destination that holds an exported set passes, because it may turn out to be this very one.
void check_export(const ExportOptions& options, const Problem& problem, const Task& task = {});

/// Writes the set, samples first, whole or not at all.
/// `catches` is in the order of the set's cases; if it is empty and the set is small, it is worked out here.
ExportSummary export_set(TestSet set, const ExportOptions& options, const Task& task,
                         std::vector<CatchNames> catches = {});

}  // namespace tilesmith
