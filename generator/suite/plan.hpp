#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/test_set.hpp"

namespace tilesmith {

inline constexpr int standard_suite_size = 30;
inline constexpr Range suite_sizes{1, 1000};

/// In percent.
inline constexpr int standard_effort = 100;
inline constexpr Range efforts{1, 10'000};

struct PlannedGroup {
    Group group;
    /// Counts the setter's own boards, but not the samples.
    int cases = 0;
    std::vector<TestCase> own_cases;

    /// It takes the place of a case that the suite would choose, if one is left.
    void add_own_case(TestCase test);
};

/// What a suite is to hold.
struct Plan {
    /// The problem, title, limits and seed; its cases are the samples.
    TestSet head;
    /// One with no name stands for a set that has no groups.
    std::vector<PlannedGroup> groups;
    /// How long a search that is guided by a setter's reference goes on.
    int effort = standard_effort;
    /// Whether the time limit is to be measured on the plan's solutions.
    bool derives_time_limit = false;
    /// They join the suite once it is built, so a seed gives the same boards with them as without; see keep_cases().
    std::vector<TestCase> kept_cases;

    /// Whether cases are added beyond those planned, where the setter's own leave a limit or a fault open.
    bool closes_holes = false;

    /// The groups that have names.
    std::vector<Group> subtasks() const;
    /// Whether this is one of the samples or of the setter's own cases.
    bool holds(const Case& test) const;
};

/// What a user has asked of a built-in game's boards, as it was written.
struct WantedLimits {
    std::optional<std::string> rows;
    std::optional<std::string> cols;
    std::optional<std::string> alphabet;
    /// Otherwise the limit on sides follows from the rows and columns.
    bool has_max_side = false;
    /// What messages put before "rows" and "cols".
    std::string label = "--";
    std::string alphabet_label = "--alphabet";
};

/// Throws a UsageError for limits that the game cannot have.
Limits with_wanted_limits(const Problem& game, Limits limits, const WantedLimits& wanted);

/// The statement's examples that fit the limits, and as many further cases as make `cases` in all. Where rows, columns
/// or an alphabet rule out every example, one is made.
Plan standard_plan(const Problem& problem, const Limits& limits, int cases);

/// The plan as a short JSON file that read_plan reads back.
std::string plan_text(const Plan& plan);

/// Reads the boards of a file that a plan names.
using LoadBoards = std::function<std::vector<Record>(const std::string& path, const Problem& problem, int max_side)>;

/// Throws an InputError that names `source` and the place, for an unknown key, a bad value or a contradiction.
/// Its statement and solutions are read from the folder of `source`. A problem.json is a plan too, for `own_problem`.
Plan read_plan(std::string_view text, const std::string& source, const LoadBoards& load,
               const Problem* own_problem = nullptr);

}  // namespace tilesmith
