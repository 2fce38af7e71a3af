#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "solver/model/limit_goals.hpp"
#include "solver/model/test_set.hpp"
#include "tools/views/tally.hpp"

namespace tilesmith {

/// How one of the setter's solutions did on a section's listed cases.
struct SolutionRow {
    std::string name;
    std::string verdict;
    std::vector<std::string> verdicts;
};

/// What a report knows of a listed case beyond what its set does.
struct CaseNotes {
    std::vector<std::string> tags;
    std::vector<int> catches;  ///< Indexes into the game's fault models.
    /// Likewise, the models that were not run to the end on it, so that it may catch them or not.
    std::vector<int> models_not_tried;
    /// Whether its catches are unknown, since they are not stored and the problem may not run.
    bool is_untried = false;
};

/// The listed case with the fewest cells among those that catch a fault model.
struct FaultWitness {
    int model = 0;
    std::size_t case_index = 0;
    /// What the model prints on it. Unknown if the problem may not run, or if the model fails only now and then.
    std::optional<std::string> printed;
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

    /// One for each listed case.
    std::vector<CaseNotes> notes;
    /// One for each fault model that is caught.
    std::vector<FaultWitness> witnesses;
    std::vector<SolutionRow> solutions;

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
