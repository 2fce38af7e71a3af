#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "solver/base/task.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith {

/// A twin is no failure: it may be there for the letters that it has, or for the side on which something happens.
enum class Defect {
    invalid_input,
    wrong_answer,
    duplicate,
    accepted_fails,
    undefined_behaviour,
    rejected_passes,
    unreached_limit,
    surviving_fault,
    twin
};

struct Finding {
    Defect defect = Defect::invalid_input;
    std::string subject;  ///< A file, a limit or a fault model.
    std::string detail;   ///< A sentence that names the subject too.
    std::string input;    ///< One that shows it or closes the gap, if one is known.
};

struct Audit {
    /// The distinct boards that could be read, with their right answers.
    TestSet set;
    std::int64_t cases = 0;
    std::vector<Finding> findings;
    /// The kinds of defect that an audit of this set is about. Each has what to say in place of "none", if it could not
    /// be looked for in full.
    std::map<Defect, std::string> checks;
    /// How many fault models there are, if they were tried.
    std::optional<std::size_t> fault_models;
    /// "120 of 146 mutants", if there are any.
    std::string mutants_caught;

    /// Whether more cases would make the set stronger.
    bool has_holes() const;
    std::int64_t failures() const;
};

/// Takes the cases of someone's set one at a time, and then finds its holes.
class Auditor {
public:
    /// `head` gives the problem, the limits and the groups.
    explicit Auditor(TestSet head) : audit_{.set = std::move(head)} {}

    const Problem& problem() const { return *audit_.set.problem; }
    /// Whether or not it could be read.
    void count_case() { ++audit_.cases; }
    void report(Defect defect, std::string subject, std::string detail);
    /// Checks a case against its group and the cases before it. `name` is what findings call it.
    void review(Case test, const std::string& name, const std::string& group);
    Audit finish(const Task& task) &&;

private:
    void find_survivors(const Task& task);
    void find_surviving_mutants(const Task& task);

    Audit audit_;
    std::map<std::vector<BoardId>, std::string> first_with_ids_;
    std::set<std::pair<std::string, std::vector<BoardId>>> ids_in_groups_;
    std::map<std::vector<std::uint64_t>, std::string> first_with_twin_keys_;
};

}  // namespace tilesmith
