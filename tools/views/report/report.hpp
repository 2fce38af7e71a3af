#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "generator/suite/witnesses.hpp"
#include "solver/model/limit_goals.hpp"
#include "solver/model/test_set.hpp"
#include "solver/run/judge.hpp"
#include "tools/views/tally.hpp"

namespace tilesmith {

/// How one of the setter's solutions did on a section's listed cases.
struct SolutionRow {
    run::Judgement judgement;
    std::string expect;  ///< As for a ListedSolution. Empty if it is not listed.
};

/// What a report knows of a listed case beyond what its set does.
struct CaseNotes {
    std::vector<std::string> tags;
    /// Nothing if they are not stored, and the problem may not run.
    std::optional<FaultFindings> findings = FaultFindings{};
};

/// The boards of one game under one set of rules: counts over all of them, and the first few whole.
class ReportSection {
public:
    /// `head` gives the game and the limits; its cases are not taken.
    ReportSection(TestSet head, int most_listed);

    /// Counts the case, and lists it if there is still room.
    void add(const TestCase& each);

    const Tally& tally() const { return tally_; }
    const std::vector<LimitCheck>& limits() const { return limits_; }
    const TestSet& listed() const { return listed_; }
    bool lists_all() const { return std::ssize(listed_.cases) == tally_.total(); }

    /// One for each listed case.
    std::vector<CaseNotes> notes;
    /// One for each fault model that is caught.
    std::vector<FaultWitness> witnesses;
    /// By each fault model that is not: the id of a case elsewhere in the catalog that catches it, if there is one.
    std::map<int, std::string> other_catchers;
    std::vector<SolutionRow> solutions;
    /// The warnings that `suite` gives of the set.
    std::vector<std::string> holes;

private:
    void note_reached_limits(const TestCase& each);

    TestSet listed_;
    int most_listed_;
    std::int64_t listed_cells_ = 0;
    Tally tally_;
    std::vector<LimitCheck> limits_;
    std::set<std::pair<int, int>> sizes_;
};

struct Report {
    std::string title;
    std::string scope;  ///< Which boards these are, in words.
    std::vector<ReportSection> sections;
};

}  // namespace tilesmith
