#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/test_set.hpp"

// Changes to a set in memory. Positions count from 1, and one that the set lacks is an InputError.
// Whether the result keeps to the set's limits and groups is checked when it is stored.

namespace tilesmith::db {

/// What to change of a case; the rest stays.
struct CaseEdit {
    std::optional<bool> sample;
    std::optional<std::string> purpose;
    std::optional<std::string> group;
};

struct Additions {
    int added = 0;
    int last_position = 0;
    std::vector<BoardId> skipped;  ///< The set had them already; if a group was named, in that group.
};

/// Its index among the set's groups. Throws an InputError, with a suggestion, if there is no such group.
std::size_t place_of_group(const TestSet& set, std::string_view name);

/// Without `at`, a sample goes after the samples and any other case at the end of its group. In a set with groups,
/// a case that is no sample joins the first that it suits, unless `edit` names one.
Additions add_cases(TestSet& set, std::vector<TestCase> cases, const CaseEdit& edit, std::optional<int> at);

void edit_case(TestSet& set, int position, const CaseEdit& edit);
void drop_cases(TestSet& set, const std::vector<int>& positions);
void move_case(TestSet& set, int from, int to);

/// Makes the group if it is new. Constraints, if there are any, replace all the old ones.
void edit_group(TestSet& set, const std::string& name, std::optional<int> points, const Constraints& constraints);
/// Its cases go to the first of the other groups that they suit.
void drop_group(TestSet& set, std::string_view name);

}  // namespace tilesmith::db
