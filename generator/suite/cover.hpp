#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "solver/model/exposure.hpp"
#include "solver/model/limit_goals.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith {

/// A few cases that do all that many do.
struct Cover {
    const Problem* problem = nullptr;
    std::int64_t cases_seen = 0;
    std::vector<std::int64_t> places;
    int faults_caught = 0;
    /// What none of the many does either. A fault that the limits leave no room for is not among these.
    std::vector<std::string> faults_missed;
    std::vector<std::string> limits_missed;
    /// Those that no case is known to catch, but that were not run to the end on some.
    std::vector<std::string> faults_not_tried;
};

/// Takes the cases of one problem one at a time, and keeps of each only what it catches and reaches.
class CoverFinder {
public:
    /// `head` has the limits, which are raised to fit the boards, and the groups.
    explicit CoverFinder(TestSet head) : head_(std::move(head)) {}

    void add(std::int64_t place, const TestCase& test, const FaultFindings& findings);

    /// No case can be left out of it. A group keeps its own faults and its own smallest and largest sides, since it is
    /// scored on its own.
    Cover find() const;

private:
    /// All that tells one case from another here.
    struct Profile {
        std::string group;
        std::set<std::pair<int, int>> sizes;
        Catches catches;
        std::set<std::string> ends;  ///< The names of those that it reaches, in a described input.

        bool reaches(const LimitGoal& goal) const;
        bool operator<(const Profile& other) const {
            return std::tie(group, sizes, catches, ends) <
                   std::tie(other.group, other.sizes, other.catches, other.ends);
        }
    };

    std::vector<LimitGoal> size_goals(const std::string& group) const;
    void name_misses(Cover& cover) const;

    TestSet head_;
    std::int64_t cases_seen_ = 0;
    std::map<Profile, std::int64_t> first_places_;
    std::set<int> not_tried_;
};

}  // namespace tilesmith
