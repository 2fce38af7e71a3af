#pragma once

#include <string>
#include <vector>

#include "solver/model/test_set.hpp"

namespace tilesmith {

/// One end of the limits, such as "30 rows" or "k = 1".
struct LimitGoal {
    std::string name;
    Range rows;
    Range cols;
    schema::Ends ends;
    /// How many boards a file has. No single board reaches such a goal.
    Range boards;

    bool is_reached_by(Size size) const { return rows.contains(size.rows) && cols.contains(size.cols); }
    bool is_reached_by(const Instance& instance) const;
    bool is_reached_by(const Case& test) const;
};

/// The fewest and the most rows and columns, and the most of both at once.
std::vector<LimitGoal> size_goals(Range rows, Range cols);
/// A goal for each of some ends of the format's numbers.
std::vector<LimitGoal> end_goals(const InputFormat& format, const std::vector<schema::Ends>& all);
/// How many boards a file can have, as far as its totals and its size leave room.
Interval possible_boards(const InputFormat& format);

/// The one or the other, within a set's limits.
std::vector<LimitGoal> limit_goals(const TestSet& head);

/// Whether any case reaches a LimitGoal.
struct LimitCheck {
    std::string limit;
    bool reached = false;
};

std::vector<LimitCheck> check_limits(const TestSet& set);

}  // namespace tilesmith
