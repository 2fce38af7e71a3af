#pragma once

#include <map>
#include <string>
#include <vector>

#include "solver/base/assets.hpp"
#include "solver/base/json.hpp"

namespace tilesmith {

/// A statement in Markdown, as its setter wrote it.
struct WrittenStatement {
    std::string text;
    Files pictures;  ///< By the paths that the text gives.

    bool operator==(const WrittenStatement&) const = default;
};

/// A solution that a plan lists.
struct ListedSolution {
    std::string file;
    /// "AC", "WA", "TLE", "MLE" or "RE"; "FAIL" for any of the last four; or the points that it must earn, as digits.
    std::string expect;
    /// With the headers that it includes from its folder. Empty until the file has been read.
    std::string source;

    bool is_right() const { return expect == "AC"; }
    bool operator==(const ListedSolution&) const = default;
};

/// How the listed solutions did on one case, under these limits.
struct Measurement {
    int time_ms = 0;
    int memory_mib = 0;
    std::map<std::string, std::string> verdicts;  ///< Such as "WA", by file. Empty if nothing was run.
    std::map<std::string, int> ms;                ///< Likewise. Empty if an earlier version measured them.
};

/// What a setter has written to go with a set. It needs no files, so a catalog or a package can carry it.
struct Materials {
    std::map<std::string, WrittenStatement> statements;  ///< By language.
    std::vector<ListedSolution> solutions;

    bool empty() const { return statements.empty() && solutions.empty(); }
    bool operator==(const Materials&) const = default;
};

Json materials_json(const Materials& materials);
/// Throws an InputError that begins with `source`.
Materials materials_from_json(const Json& json, const std::string& source);

}  // namespace tilesmith
